// When the rules leave two marks level, that is an impasse, in Soar's sense. Its sub-goal is to look further ahead
// than they do, and what settles it is kept as a rule for the rest of the scene.
import { distance, type Point } from '../geometry/point'
import type { Want } from '../knowledge/advice'
import type { Criterion, Scored } from './composition/choose'
import { beatAt } from './composition/dramatic-facts'
import type { Spot } from './composition/picture'
import type { View } from './composition/view'
import { exitsOf, nextPlace } from './measures/placing'
import { gapToNearest } from './measures/grouping'
import { leaves } from '../actions/catalogue'

/** Of cost, within which two marks are level; and metres, by which looking ahead must tell them apart. */
export const LEVEL = 0.08
const TELLING = 0.6
/** Enough to break a tie, and too little to outweigh a rule. */
const LEARNT_WEIGHT = 0.6

/** Each is one thing that may be known of what is to come, as a rule's name, and how far a mark would be from it. */
const PROSPECTS: [rule: string, gapFor: (view: View) => ((at: Point) => number) | undefined][] = [
  [
    'Learnt: when next to leave, lean towards that door',
    (view) =>
      view.next && leaves(view.next) && exitsOf(view).length > 0
        ? (at) => gapToNearest(at, exitsOf(view))
        : undefined,
  ],
  [
    'Learnt: when next to be sent somewhere, lean towards it',
    (view) => {
      const place = nextPlace(view)
      return place && ((at) => distance(at, place))
    },
  ],
  [
    'Learnt: when the next beat is with someone, lean towards them',
    ({ drama, cue, who, others }) => {
      const want = drama.beats[beatAt(drama, cue.index) + 1]?.wants.find(
        (each) => each.who === who && each.wish !== 'refuse' && each.wish !== 'evade',
      )
      const other = others.find((each) => each.who === want?.of)
      return other && ((at) => distance(at, other.at))
    },
  ],
]

const wantOf = (rule: string): Want => ({
  name: 'look_ahead',
  rule,
  weight: LEARNT_WEIGHT,
  options: {},
})

/** What earlier impasses have taught, where its one condition holds now. */
export const learntCriteria = (view: View): Criterion<Spot>[] =>
  PROSPECTS.flatMap(([rule, gapFor]) => {
    const gap = view.learnt.has(rule) && gapFor(view)
    return gap ? { want: wantOf(rule), shortfall: ({ at }: Spot) => gap(at) / 5 } : []
  })

/** The better of two level marks by looking ahead, and the rule that is learnt. Nothing where it is left to the director. */
export function settled(view: View, level: [Scored<Spot>, Scored<Spot>]) {
  for (const [rule, gapFor] of PROSPECTS) {
    const gap = gapFor(view)
    const [first, second] = level.map(({ candidate }) => gap?.(candidate.at) ?? 0) as [
      number,
      number,
    ]
    if (Math.abs(first - second) < TELLING) continue
    view.learnt.add(rule)
    return {
      winner: level[first < second ? 0 : 1],
      loser: level[first < second ? 1 : 0],
      want: wantOf(rule),
    }
  }
  return undefined
}
