import { ahead, bearing, centreOf, distance, type Point, roundedPoint } from '../geometry/point'
import { boundsOf, contains, nearestEdge, nearestOnOutline, signedArea } from '../geometry/polygon'
import { atShares } from '../show/areas'
import type { Door, StageSet } from '../show/set'
import type { Ground } from './ground'

/** The way through a door for one body. */
export interface Doorway {
  door: Door
  /** Where the body appears and vanishes. */
  outside: Point
  /** The first place on stage where it fits. */
  inside: Point
}

const BEYOND_THE_DOOR = 0.5
/** A door farther than this from the floor's edge is a trap or a stairhead, with no outside to walk from. */
const IN_THE_WALL = 0.4

/** The direction into the room, square to the wall nearest a point. */
export function inwardAt(point: Point, set: StageSet): number {
  const [a, b] = nearestEdge(point, set.floor)
  return bearing(a, b) + (Math.sign(signedArea(set.floor)) * Math.PI) / 2
}

/** Nothing where furniture blocks the door, or where it does not open on the floor. */
export function doorwayOf(door: Door, ground: Ground, radius: number): Doorway | undefined {
  const { set } = ground
  const sill = nearestOnOutline(door.at, set.floor)
  const isInWall = distance(sill, door.at) <= IN_THE_WALL || !contains(set.floor, door.at)
  const inward = inwardAt(door.at, set)
  const wanted = isInWall ? ahead(sill, inward, radius + 0.1) : door.at
  for (const inside of ground.freeAround(wanted, radius + 0.02, 0.6)) {
    const outside = isInWall ? ahead(sill, inward, -BEYOND_THE_DOOR) : inside
    const isBlocked =
      ground.piecesInTheWay(inside, outside, radius).some(({ use }) => use !== 'floor') ||
      ground.isSteep(inside, outside)
    if (!isBlocked && distance(sill, door.at) < (isInWall ? 0.95 : Infinity))
      return { door, outside, inside }
  }
  return undefined
}

/** The set with a wing each side, if it has no door and someone has to come or go. */
export function withWayIn(set: StageSet, isNeeded: boolean): StageSet {
  if (set.doors.length > 0 || !isNeeded) return set
  const wing = (name: string, across: number): Door => ({
    name,
    at: roundedPoint(nearestOnOutline(atShares([across, 0.7], boundsOf(set.floor)), set.floor)),
    kind: 'wing',
  })
  return { ...set, doors: [wing('wing R', 0), wing('wing L', 1)] }
}

/** Whoever leaves while a trap has them down goes by it, so a take has a door on each. */
export function withTrapDoors(set: StageSet): StageSet {
  const traps = set.pieces
    .filter(({ use, keys }) => use === 'floor' && keys?.some((key) => key[3] < 0))
    .filter(({ outline }) => !set.doors.some(({ at }) => contains(outline, at)))
    .map(({ name, outline }) => ({ name, at: roundedPoint(centreOf(outline)) }))
  return traps.length > 0 ? { ...set, doors: [...set.doors, ...traps] } : set
}
