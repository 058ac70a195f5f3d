import type { Posture } from '../actions/postures'
import { distance, type Point } from '../geometry/point'
import { noise } from '../geometry/random'
import { type SeatPlace, seatPlaces } from '../route/seating'
import { areaInWords, finerAreaAt } from '../show/areas'
import type { Why } from '../show/move'
import { criteriaOf, explain, ranked, type Scored, scored } from './composition/choose'
import { learntCriteria, LEVEL, settled } from './impasse'
import { GROUPING } from './measures/grouping'
import { PLACING } from './measures/placing'
import { SECRETS } from './measures/secrets'
import { SIGHT } from './measures/sight'
import { type Spot, spotAt, spotOn } from './composition/picture'
import type { View } from './composition/view'

export const MARK_MEASURES = { ...SIGHT, ...GROUPING, ...PLACING, ...SECRETS }

/** Metres of air round anyone's mark. */
const AIR = 0.15
/** How much a seed can sway a choice: slightly at first, and a little more in a variation. */
const TASTE = { first: 0.15, varied: 0.6 }
const MOST_TRIES = 40
/** Seconds for which a seat is kept for someone whom the script will put on it. */
const SEAT_KEPT = 120

/** Others' marks, present and to come, with the room that each needs. */
function takenMarks({ others, outlook, cue, next, who, picture }: View) {
  const until = Math.min(next?.time ?? Infinity, cue.time + 60)
  const coming = outlook.comings.filter(
    (each) => each.to && each.who !== who && each.time >= cue.time && each.time < until,
  )
  return [
    ...others,
    ...others.flatMap(({ seat, radius }) => (seat ? [{ at: seat.approach, radius }] : [])),
    ...coming.map((each) => ({ at: each.to!, radius: picture.characterOf(each.who).radius })),
  ]
}

export function vacantSpots(view: View, marks: Point[], posture?: Posture): Spot[] {
  const { character, ground } = view
  const taken = takenMarks(view)
  return marks
    .filter((mark) =>
      taken.every(({ at, radius }) => distance(at, mark) >= radius + character.radius + AIR),
    )
    .map((mark) => spotAt(mark, character, ground, posture))
}

/** Where someone stands just in front of a seat it is still vacant, if only the script wants it. */
export function vacantSeats(view: View, isScripted: boolean): SeatPlace[] {
  const { character, ground, others } = view
  const taken = isScripted
    ? others.filter(({ posture }) => posture !== 'standing')
    : takenMarks(view)
  const isClear = (point: Point, among: { at: Point; radius: number }[]) =>
    among.every(({ at, radius }) => distance(at, point) >= radius + character.radius + 0.02)
  const promised = view.outlook.comings
    .filter(({ time }) => !isScripted && time >= view.cue.time && time < view.cue.time + SEAT_KEPT)
    .flatMap(({ seats }) => seats)
  return seatPlaces(ground, character.radius).filter(
    ({ at, approach, piece }) =>
      !promised.includes(piece.name) &&
      others.every(({ seat }) => seat?.piece !== piece || seat.posture !== 'reclining') &&
      isClear(at, taken) &&
      isClear(approach, isScripted ? taken : others),
  )
}

/** An author who says when someone sits has said when they stand, and needs seats for those who do. */
export function isLeftToSit({ glosses, who, cue, ground, character, others }: View): boolean {
  if (glosses.some(({ low }) => low.includes(who))) return false
  const leaving = glosses.findIndex(({ onstage }, at) => at > cue.index && !onstage.includes(who))
  const stay = glosses.slice(cue.index, leaving < 0 ? undefined : leaving)
  const needed = stay.reduce((most, { low }) => Math.max(most, low.length), 0)
  const idlers = others.filter((other) => other.seat && !stay[0]!.low.includes(other.who))
  const places: Point[] = []
  for (const { at } of seatPlaces(ground, character.radius))
    if (places.every((each) => distance(each, at) >= 2 * character.radius)) places.push(at)
  return places.length > needed + idlers.length
}

export const seatSpots = (view: View, seats: SeatPlace[]) =>
  seats.map((seat) => spotOn(seat, view.character, view.ground))

function tasteOf({ seed, variation, cue, who }: View): (spot: Spot) => number {
  const strength = variation === 0 ? TASTE.first : TASTE.varied
  const phase = (axis: number) => 7 * noise(seed, variation, cue.index, who.length, axis)
  const [across, up] = [phase(0), phase(1)]
  return ({ at: [x, y] }) => (strength * (Math.sin(0.8 * x + across) + Math.sin(0.9 * y + up))) / 2
}

export interface ChosenMark {
  spot: Spot
  why: Why
  cost: number
  /** How much worse it is than staying put; negative where it is better. */
  loss: number
}

const criteriaIn = (view: View) => [
  ...criteriaOf(view.advice.seeks, MARK_MEASURES, view),
  ...learntCriteria(view),
]

/** Best first, whether or not they can be reached. */
export const bestMarks = (view: View, spots: Spot[]) =>
  ranked(spots, criteriaIn(view), tasteOf(view))

/** The best of some spots that can be reached. */
export function chooseMark(view: View, spots: Spot[]): ChosenMark | undefined {
  const { ground, from, self, character } = view
  if (spots.length === 0) return undefined
  const criteria = criteriaIn(view)
  const field = ranked(spots, criteria, tasteOf(view))
  const finder = ground.finder(character.radius)
  const isReached = ({ candidate: { at, seat } }: Scored<Spot>) =>
    !from || finder.find(from, seat?.approach ?? at)
  const best = field.slice(0, MOST_TRIES).find(isReached)
  if (!best) return undefined
  const placeOf = ({ at, seat }: Spot) =>
    seat ? `the ${seat.piece.name}` : areaInWords(finerAreaAt(at, ground.bounds))
  const rivalTo =
    ({ candidate: spot }: Scored<Spot>) =>
    (rival: Spot) =>
      distance(rival.at, spot.at) > 0.9 && placeOf(rival) !== placeOf(spot)
        ? { place: placeOf(rival), at: rival.at }
        : undefined
  const tied = field
    .slice(field.indexOf(best) + 1, MOST_TRIES)
    .find(
      (each) => each.total - best.total < LEVEL && rivalTo(best)(each.candidate) && isReached(each),
    )
  const { winner: chosen = best, loser = tied, want } = (tied && settled(view, [best, tied])) ?? {}
  const why = explain(chosen, field, criteria, rivalTo(chosen))
  if (loser) why.runnerUp = { ...rivalTo(chosen)(loser.candidate)!, lostOn: want?.rule }
  return {
    spot: chosen.candidate,
    why,
    cost: chosen.total,
    loss: self ? chosen.total - scored<Spot>(self, criteria).total : 0,
  }
}
