import { HOT } from '../breakdown/drama/beats'
import { distance } from '../geometry/point'
import { isLibraryRule } from '../knowledge/knowledge'
import type { Move } from '../show/move'
import { marksFor, seekerOf } from './composition/aims'
import { type Criterion, criteriaOf, reasonOf } from './composition/choose'
import { chooseMark, isLeftToSit, seatSpots, vacantSeats, vacantSpots } from './choose-mark'
import { lengthOfWay } from './clear-paths'
import { beatAt } from './composition/dramatic-facts'
import type { Impulse } from './composition/impulses'
import { MOTIVES, partnerIn } from './measures/motives'
import type { Spot } from './composition/picture'
import { ringAround, STANDING_AIR, standingMarks } from './composition/spots'
import type { Choice, View } from './composition/view'
import { motiveInWords } from './reasons'

/** Metres. Less would look like a stumble; more, on another's line, would steal it. */
const LEAST_STEP = { mending: 0.45, meant: 1 }
const [LISTENERS_REACH, LONGEST_MEND] = [2.6, 4]
/** Metres. Nobody crosses the room to sit on an impulse. */
const NEAR_A_SEAT = 3.5
/** Metres by which going to someone must bring them nearer. */
const LEAST_GAIN = 0.8
/** Seconds before a move that is bound to come, in which there is no time for another. */
const NO_TIME = 4
/** Seconds since their last, within which another move that is not needed would be fidgeting. */
const REST = 10
/** Seconds before a cross of the script's, and before they must be up. */
const [FORESTALLS, EARLY_RISE] = [15, 90]
const OF_PLACE = /^(too_far|too_near|far_from_company|weakly_placed|upstag)/
const OF_CRAFT = /^(masking|hidden|upstag|in_a_|crossed|in_the_group)/
/** These cannot wait. */
const OF_SIGHT = /^(masking|hidden|in_a_doorway|in_the_group|sitting|outside)$/

/** The story may have them seated only for want of a word on when they get up. */
function mayRise(
  { next, glosses, cue, who, isFullyDirected, self, drama, isResting }: View,
  motive: Criterion<Spot>,
  impulse?: Impulse,
): boolean {
  if (impulse?.isSettled) return self!.posture === 'seated'
  if (!glosses[cue.index]!.low.includes(who)) return !isResting
  const isHot = drama.beats[beatAt(drama, cue.index)]!.heat >= HOT
  const isMoved =
    motive.want.name === 'sitting' ? (impulse?.isStrong ?? true) : isHot && !!impulse?.isNeeded
  // With no word to show it, they only get up a little before they would have had to.
  const isTimely =
    !impulse || impulse.strength >= 1 || (next?.time ?? Infinity) - cue.time < EARLY_RISE
  return (
    isMoved &&
    isTimely &&
    self!.posture === 'seated' &&
    !isFullyDirected &&
    !(next?.kind === 'rise' && !next.isUnwritten)
  )
}

function spotsFor(view: View, { want }: Criterion<Spot>, impulse?: Impulse): Spot[] {
  const { self, who, ground, character, cue, speaks, picture, others } = view
  if (want.name === 'sitting') return vacantSpots(view, [self!.seat!.approach])
  // The director's own rules and wants outrank where the script last left them.
  const tie =
    isLibraryRule(want.rule) && !impulse?.isSettled
      ? picture.tieOf(who, cue.time, !!impulse || want.name === 'far_from_company')
      : undefined
  const kept = tie && marksFor(tie, seekerOf(view, { aim: tie }))
  const target =
    want.name === 'too_far' &&
    others.find((other) => other.who.toLowerCase() === want.target?.toLowerCase())
  const partner = want.name === 'far_from_company' && partnerIn(view)
  const goal = impulse?.isNeeded ? undefined : target || partner
  const beside = (target ? [0.75, 0.9] : [])
    .flatMap((gap) => ringAround((target as Spot).at, gap))
    .filter((at) => ground.isFree(at, character.radius + STANDING_AIR))
  return [
    ...(want.name === 'on_their_feet'
      ? []
      : vacantSpots(view, kept ?? [...standingMarks(ground, character.radius), ...beside])),
    ...(!kept &&
    speaks &&
    isLeftToSit(view) &&
    (want.name === 'on_their_feet' || (target && target.seat && impulse?.occasion !== 'burst_out'))
      ? seatSpots(view, vacantSeats(view, false)).filter(
          ({ at }) => !!target || distance(at, self!.at) < NEAR_A_SEAT,
        )
      : []),
  ].filter(
    ({ at }) =>
      (!goal || distance(at, goal.at) < distance(self!.at, goal.at) - LEAST_GAIN) &&
      distance(at, self!.at) >=
        LEAST_STEP[impulse?.isNeeded || OF_CRAFT.test(want.name) ? 'mending' : 'meant'] &&
      (speaks || distance(at, self!.at) <= LISTENERS_REACH),
  )
}

/** The author's own cross, by either of two who talk, is not to be made for them beforehand. */
const isAuthorAboutToMove = ({ outlook, who, cue }: View) =>
  [who, outlook.partnerAt(cue.index)].some((each) => {
    const next = each && outlook.next(each, cue.time)
    return next && next.kind === 'cross' && next.time - cue.time < FORESTALLS
  })

function isPeakNear({ peakMarks, who, cue }: View): boolean {
  const wait = (peakMarks.get(who)?.time ?? Infinity) - cue.time
  return wait > 0 && wait < FORESTALLS
}

/** A move that the script does not ask for, if someone has a motive and it is worth what it costs. */
export function ownMove(view: View, impulse?: Impulse): Choice | undefined {
  const { self, cue, advice } = view
  if (!self || (view.next?.time ?? Infinity) - cue.time < NO_TIME) return undefined
  const isFresh = !impulse?.isNeeded && cue.time - self.movedAt < REST && self.earlier.length > 0
  if (isFresh && impulse) return undefined
  const isForestalling = !impulse?.isNeeded && (isAuthorAboutToMove(view) || isPeakNear(view))
  const motives = criteriaOf(advice.motives, MOTIVES, view)
    .filter(
      ({ want, shortfall }) =>
        (!(view.isResting || isFresh) || OF_SIGHT.test(want.name)) &&
        !(isForestalling && OF_PLACE.test(want.name) && isLibraryRule(want.rule)) &&
        shortfall(self) > 0,
    )
    .sort(
      (a, b) =>
        b.want.weight - a.want.weight ||
        Number(a.want.name === 'sitting') - Number(b.want.name === 'sitting'),
    )
  for (const motive of motives.slice(0, impulse ? 2 : 1)) {
    const choice = answering(view, motive, motives, impulse)
    if (choice) return choice
  }
  return undefined
}

function answering(
  view: View,
  strongest: Criterion<Spot>,
  motives: Criterion<Spot>[],
  impulse?: Impulse,
): Choice | undefined {
  const { self, who, cue, glosses } = view
  if (self!.posture !== 'standing' && !mayRise(view, strongest, impulse)) return undefined
  const isRising = strongest.want.name === 'sitting'
  const chosen = chooseMark(
    view,
    spotsFor(view, strongest, impulse).filter((spot) => strongest.shortfall(spot) === 0),
  )
  if (!chosen) return undefined
  const { spot, why, loss } = chosen
  const answered = motives.filter(({ shortfall }) => shortfall(spot) === 0).map(({ want }) => want)
  if (loss >= answered.reduce((sum, { weight }) => sum + weight, 0)) return undefined

  const reasons = [...answered.map((want) => reasonOf(want)), ...(isRising ? [] : why.reasons)]
  const move: Move = {
    id: '',
    who,
    kind: spot.seat ? 'sit' : isRising ? 'rise' : 'cross',
    source: 'planner',
    line: glosses[cue.index]!.line.id,
    word: cue.word,
    to: isRising ? undefined : spot.at,
    seat: spot.seat?.piece.name,
    why: {
      ...(!isRising && why),
      motive: motiveInWords(view, strongest.want, impulse),
      reasons: reasons
        .filter(({ rule }, at) => reasons.findIndex((each) => each.rule === rule) === at)
        .slice(0, 5),
    },
  }
  const reach = !view.speaks
    ? LISTENERS_REACH
    : OF_CRAFT.test(strongest.want.name)
      ? LONGEST_MEND
      : Infinity
  return reach < Infinity && lengthOfWay({ move, view }) > reach ? undefined : { move, view }
}
