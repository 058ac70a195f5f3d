import { enters } from '../../actions/catalogue'
import { least } from '../../geometry/least'
import { bearing, clamp, distance, type Point } from '../../geometry/point'
import { gapToOutline, middleOf, reachOf } from '../../geometry/polygon'
import { areaAt, middleOfArea, sharesOf } from '../../show/areas'
import { actualLine } from '../../stagecraft/focus'
import { areaStrength, moveStrength } from '../../stagecraft/strength'
import type { Measures } from '../composition/choose'
import type { Spot } from '../composition/picture'
import type { View } from '../composition/view'
import { gapToNearest } from './grouping'

/** Seconds before an entrance from which its door should be clear. */
const DOOR_WARNING = 9
/** Metres. */
const ONE_MOVE = 1.6

export const strengthIn =
  ({ ground, situation }: View) =>
  (at: Point) =>
    areaStrength(at, ground.set, situation.strengths)

export const doorsAboutToOpen = ({ outlook, cue, who }: View) =>
  outlook.comings
    .filter(
      ({ time, kind }) => enters({ kind }) && time > cue.time && time < cue.time + DOOR_WARNING,
    )
    .flatMap((coming) => (coming.who !== who && coming.doors.length === 1 ? coming.doors : []))

export function exitsOf({ next, picture, who, ground: { set } }: View) {
  if (next?.doors.length) return next.doors
  const cameBy = set.doors.filter(({ name }) => name === picture.lastDoor.get(who))
  return cameBy.length > 0 ? cameBy : set.doors
}

/** Where the script next sends them, if that is known. */
export function nextPlace({ next, ground: { set }, others }: View): Point | undefined {
  const { piece, door, person } = next?.aim ?? {}
  const outline = set.pieces.find(({ name }) => name === piece)?.outline
  return (
    next?.to ??
    (outline && middleOf(outline)) ??
    set.doors.find(({ name }) => name === door)?.at ??
    others.find(({ who }) => who === person)?.at
  )
}

const stays = ({ self }: View, spot: Spot) => spot === self

function gain(view: View, sign: number) {
  const { from, ground, situation } = view
  return (
    from &&
    (({ at }: Spot) => (1 - sign * moveStrength(from, at, ground.set, situation.strengths)) / 2)
  )
}

export const PLACING: Measures<View, Spot> = {
  strong_area(view) {
    const [strength, claim] = [strengthIn(view), 0.25 + (view.shares.get(view.who) ?? 0)]
    return ({ at }) => claim * (1 - strength(at))
  },

  the_stage(view) {
    const strength = strengthIn(view)
    return ({ at }) => 1 - strength(at)
  },

  short_of_the_strongest(view) {
    const strength = strengthIn(view)
    return ({ at }) => clamp((strength(at) - 0.82) / 0.15, 0, 1)
  },

  near_next(view) {
    const place = nextPlace(view)
    return place && (({ at }) => clamp((distance(at, place) - 2) / 3, 0, 1.5))
  },

  peak_mark({ peakMarks, who, cue }) {
    const mark = peakMarks.get(who)
    if (!mark || cue.time > mark.time) return undefined
    const short = mark.isMover && cue.time < mark.time ? ONE_MOVE : 0
    return ({ at }) => clamp((Math.abs(distance(at, mark.at) - short) - 0.3) / 1.5, 0, 1)
  },

  by_their_door: ({ from }) => from && (({ at }) => clamp((distance(at, from) - 1.4) / 1.5, 0, 3)),

  giving_focus(view) {
    const share = (who: string) => view.shares.get(who) ?? 0
    const focus = least(view.others, ({ who }) => -share(who))
    if (!focus || share(focus.who) <= share(view.who)) return undefined
    const strength = strengthIn(view)
    const rest = view.others.filter((other) => other !== focus).slice(0, 4)
    const lead = share(focus.who) - share(view.who)
    return ({ at }) => {
      const pointing = Math.max(0, ...rest.map((other) => actualLine(at, other.at, focus.at)))
      return lead * (clamp(0.2 + strength(at) - strength(focus.at), 0, 1) + 0.25 * (1 - pointing))
    }
  },

  strong_move: (view) => gain(view, 1),

  weak_move: (view) => gain(view, -1),

  the_edge({ ground: { set, bounds } }) {
    const middle = middleOf(set.floor)
    const reach = reachOf(set.floor, middle)
    if (set.audience !== 'proscenium') return ({ at }) => 1 - distance(at, middle) / reach
    return ({ at }) => {
      const [across, up] = sharesOf(at, bounds)
      return 1.3 * Math.max(0, 0.75 - up) + 2 * Math.max(0, 0.33 - Math.abs(across - 0.5))
    }
  },

  area({ ground: { bounds } }, { target = '' }) {
    const area = target.toUpperCase()
    return ({ at }) =>
      areaAt(at, bounds) === area
        ? 0
        : clamp(distance(at, middleOfArea(area, bounds)) / 4, 0.3, 1.5)
  },

  centre_and_height({ ground }) {
    const highest = Math.max(0, ...ground.platforms.map(({ height }) => height))
    return ({ at }) =>
      Math.abs(sharesOf(at, ground.bounds)[0] - 0.5) * 2 +
      (highest > 0 ? 1 - ground.levelAt(at) / highest : 0)
  },

  back_to_aisle({ ground: { set } }) {
    const middle = middleOf(set.floor)
    return ({ at }) => Math.cos(2 * bearing(middle, at)) ** 2
  },

  clear_of_doors(view, { options: { beyond = 1.6 } }) {
    const opening = doorsAboutToOpen(view)
    const nearness = (at: Point, doors: { at: Point }[], reach: number) =>
      clamp(2 * (1 - gapToNearest(at, doors) / reach), 0, 1)
    return ({ at, seat }) =>
      seat ? 0 : nearness(at, view.ground.set.doors, beyond) + nearness(at, opening, beyond + 0.8)
  },

  clear_of_edges({ ground: { set, bounds } }, { options: { beyond = 1.2 } }) {
    // The back wall is the deadest place to play, so it counts from farther off.
    const gapOf = (at: Point) =>
      Math.min(
        gapToOutline(at, set.floor),
        set.audience === 'proscenium' ? (bounds.maxY - at[1]) / 1.7 : Infinity,
      )
    return ({ at, seat }) => (seat ? 0 : clamp(1.4 * (1 - gapOf(at) / beyond), 0, 1))
  },

  near_exit(view) {
    const doors = exitsOf(view)
    if (doors.length === 0) return undefined
    return ({ at, seat }) => clamp((gapToNearest(at, doors) - 2) / 4, 0, 1.5) + (seat ? 0.5 : 0)
  },

  furniture({ ground, self, next, cue }) {
    if (ground.obstacles.length === 0) return undefined
    // Nobody gets up only to sit elsewhere, or sits when they must soon be off.
    const wouldSit = !self?.seat && (!next || next.kind === 'rise' || next.time - cue.time > 25)
    return (spot) => (spot.seat ? (wouldSit || spot === self ? 0 : 3) : 1)
  },

  keeping_seat: (view) => (view.self?.seat ? (spot) => Number(!stays(view, spot)) : undefined),

  standing: () => (spot) => Number(!!spot.seat),

  short_way({ from }) {
    return from && (({ at }) => (distance(from, at) / 5) ** 1.5)
  },

  within_the_line(view) {
    const { from, cue, outlook, character } = view
    const seconds = outlook.cue(cue.index, Infinity).time - cue.time
    const overrun = ({ at, seat }: Spot) =>
      0.6 + distance(from!, at) / character.pace + (seat ? 1 : 0) - seconds
    return from && ((spot) => (stays(view, spot) ? 0 : clamp(overrun(spot) / 2, 0, 2)))
  },

  fresh_area(view) {
    const use = view.areaUse.useOfAreas()
    return ({ at }) => use(at)
  },

  new_ground(view, { options: { beyond = 1.3 } }) {
    const earlier = view.self?.earlier ?? []
    return (spot) =>
      stays(view, spot)
        ? 0
        : earlier.reduce(
            (sum, mark, age) =>
              sum + clamp(1.5 * (1 - distance(spot.at, mark) / beyond), 0, 1) / (age + 1),
            0,
          )
  },

  stillness(view, { options }) {
    const { self, cue, next } = view
    if (!self) return undefined
    const rest = Math.min(cue.time - self.movedAt, (next?.time ?? Infinity) - cue.time)
    const unrest = clamp(1 - rest / (options.for ?? 14), 0, 1)
    return (spot) => (stays(view, spot) ? 0 : unrest)
  },

  keeping_still: (view) => view.self && ((spot) => Number(!stays(view, spot))),

  rehearsed_mark: ({ rehearsed }) => rehearsed && (({ at }) => distance(at, rehearsed) / 2),
}
