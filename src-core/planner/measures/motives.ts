import { distance, type Point } from '../../geometry/point'
import { areaAt } from '../../show/areas'
import type { Measures } from '../composition/choose'
import type { Spot } from '../composition/picture'
import type { View } from '../composition/view'
import { gapToNearest, gapToTarget, gapToTheMiddle, rowShare, tilt } from './grouping'
import { doorsAboutToOpen, exitsOf, nextPlace, strengthIn } from './placing'
import { hiddenShare, maskedShare } from './sight'

/** Of the talk ahead. */
const PASSING = 0.15

/** The share of the house that must lose the speaker before anyone stirs. More is forgiven in an arena. */
function tolerance({ ground, shares, glosses, cue }: View): number {
  // A few words are not worth a move, unless most of the house would lose them.
  const isPassing = (shares.get(glosses[cue.index]!.speakers[0]!) ?? 0) < PASSING
  return isPassing ? 0.4 : ground.set.audience === 'proscenium' ? 0.1 : 0.14
}

const upstages = (above: Point, below: Point) =>
  above[1] - below[1] > 0.9 + 0.9 * Math.abs(above[0] - below[0])

export const partnerIn = ({ others, outlook, cue }: View) =>
  others.find(({ who }) => who === outlook.partnerAt(cue.index))

/** Each gives 1 for a spot on which its motive would hold, and 0 for one that would answer it. */
export const MOTIVES: Measures<View, Spot> = {
  masking(view) {
    const { speaker, ground } = view
    return speaker && ((spot) => +(maskedShare(spot, speaker, ground.set) > tolerance(view)))
  },

  hidden(view) {
    const { self, others, ground } = view
    // It is for the downstage actor to mend a mask, unless several would have to.
    const maskers = others.filter(
      (other) => maskedShare(other, self!, ground.set) > tolerance(view),
    )
    if (!view.isLastResort && maskers.length < 2) return undefined
    return (spot) => +(hiddenShare(spot, view.others, view.ground.set) > tolerance(view))
  },

  far_from_company(view, { options: { beyond = 3.4 } }) {
    const others = view.others.filter(({ posture }) => posture !== 'lying')
    const [partner, shares] = [partnerIn(view), view.partners]
    if (others.length === 0 || !partner) return undefined
    return ({ at }) =>
      +(
        gapToNearest(at, others) > beyond ||
        distance(at, partner.at) > ((shares.get(partner.who) ?? 0) > 0.3 ? 1 : 1.5) * beyond
      )
  },

  in_the_group:
    ({ others }, { options: { within = 1.6 } }) =>
    ({ at }) =>
      +(gapToNearest(at, others) < within),

  weakly_placed(view, { options: { within = 0.5 } }) {
    const strength = strengthIn(view)
    return ({ at }) => +(strength(at) < within)
  },

  upstaged(view) {
    const partner = partnerIn(view)
    return partner && (({ at }) => +upstages(partner.at, at))
  },

  upstaging({ speaker, who, outlook, cue }) {
    if (!speaker || outlook.partnerAt(cue.index) !== who) return undefined
    return ({ at }) => +upstages(at, speaker.at)
  },

  in_a_row(view) {
    const share = rowShare(view)
    return view.ground.set.audience === 'proscenium' ? (spot) => +(share(spot) > 0.6) : undefined
  },

  crossed(view) {
    const { speaker, cue, partners } = view
    if (speaker?.movedAt !== cue.time || speaker.earlier.length === 0) return undefined
    const lean = (partners.get(speaker.who) ?? 0) > 0.3 ? tilt(view) : () => 0
    return (spot) => +(distance(spot.at, speaker.at) < 0.8 || lean(spot) > 0.65)
  },

  in_a_doorway(view, { options: { within = 1.3 } }) {
    const doors = doorsAboutToOpen(view)
    return ({ at }) => +(gapToNearest(at, doors) < within)
  },

  far_from_exit(view, { options: { beyond = 5 } }) {
    const doors = exitsOf(view)
    return doors.length > 0 ? ({ at }) => +(gapToNearest(at, doors) > beyond) : undefined
  },

  far_from_next(view, { options: { beyond = 2.5 } }) {
    const place = nextPlace(view)
    return place && (({ at }) => +(distance(at, place) > beyond))
  },

  sitting:
    ({ self }) =>
    (spot) =>
      +(spot === self && !!spot.seat),

  not_between(view, want) {
    const gap = gapToTheMiddle(view, want)
    return gap && (({ at }) => +(gap(at) > 0.8))
  },

  on_their_feet: () => (spot) => +!spot.seat,

  too_far(view, want) {
    const gap = gapToTarget(view, want)
    return gap && (({ at }) => +(gap(at) > (want.options.beyond ?? 1.5)))
  },

  outside:
    ({ ground }, { target = '' }) =>
    ({ at }) =>
      +(areaAt(at, ground.bounds) !== target.toUpperCase()),

  too_near(view, want) {
    const gap = gapToTarget(view, want)
    return gap && (({ at }) => +(gap(at) < (want.options.within ?? 1.5)))
  },
}
