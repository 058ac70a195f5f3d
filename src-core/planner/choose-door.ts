import { clamp, distance } from '../geometry/point'
import { noise } from '../geometry/random'
import { type Doorway, doorwayOf } from '../route/doorways'
import { sharesOf } from '../show/areas'
import type { Aim, Why } from '../show/move'
import { doorsFor, narrowed } from './composition/aims'
import { criteriaOf, explain, type Measures, ranked } from './composition/choose'
import { gapToNearest } from './measures/grouping'
import type { View } from './composition/view'

/** Seconds for which a door is busy after an exit. */
const CLEARING = 7
/** A door that leads farther into the house, by which nobody arrives unless the script says so. */
const INNER_ROOM = /room|study|kitchen|library|cellar|pantry|nursery|office/i

export const DOOR_MEASURES: Measures<View, Doorway> = {
  same_door({ picture, who }) {
    const last = picture.lastDoor.get(who)
    return last === undefined ? undefined : ({ door }) => +(door.name !== last)
  },
  nearest_door: ({ from }) => from && (({ inside }) => distance(from, inside) / 5),
  quiet_door:
    ({ picture, cue }) =>
    ({ door }) =>
      +(cue.time - (picture.leftByAt.get(door.name) ?? -Infinity) < CLEARING),
  unblocked_door:
    ({ others }) =>
    ({ inside }) =>
      clamp(1.5 - gapToNearest(inside, others) / 1.5, 0, 1),
  upstage_door:
    ({ ground }) =>
    ({ inside }) =>
      1 - sharesOf(inside, ground.bounds)[1],
  proper_door: ({ ground }) =>
    ground.set.doors.some(({ kind }) => kind === 'door')
      ? ({ door }) => (door.kind === 'wing' ? 1 : INNER_ROOM.test(door.name) ? 0.7 : 0)
      : undefined,
}

/** The best of the doors that answer to an aim. Nothing where none of them can be used. */
export function chooseDoor(view: View, aim: Aim): { doorway: Doorway; why: Why } | undefined {
  const { ground, character, from, seed, variation, cue } = view
  const finder = ground.finder(character.radius)
  const doorways = narrowed(
    doorsFor(aim, ground.set).flatMap((door) => doorwayOf(door, ground, character.radius) ?? []),
    ({ inside }) => !from || !!finder.find(from, inside),
  )
  const criteria = criteriaOf(view.advice.seeks, DOOR_MEASURES, view)
  const taste = ({ door }: Doorway) =>
    (variation === 0 ? 0.5 : 2.5) *
    noise(seed, variation, cue.index, ground.set.doors.indexOf(door))
  const field = ranked(doorways, criteria, taste)
  const [best] = field
  if (!best) return undefined
  const why = explain(best, field, criteria, ({ door }) => ({
    place: `the ${door.name}`,
    at: door.at,
  }))
  return { doorway: best.candidate, why }
}
