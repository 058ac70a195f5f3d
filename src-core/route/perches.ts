import { actionOf } from '../actions/catalogue'
import { FULL_FRONT } from '../geometry/angle'
import { ahead, between, distance, type Point, roundedPoint } from '../geometry/point'
import { frameOf, nearestOnOutline, rectangle } from '../geometry/polygon'
import type { Move } from '../show/move'
import type { Door, Piece } from '../show/set'
import { ARM, isUpholstered, surfaceOf } from '../show/surfaces'
import { DOOR_WIDTH, isInWall } from '../stagecraft/walls'
import { doorwayOf, inwardAt } from './doorways'
import type { Ground } from './ground'
import { placeAt, type SeatPlace, seatPlaces } from './seating'
import { sidesOf } from './standing-by'

/** Metres in from an edge: to sit on it, and to stand. */
const INSET = { edge: 0.1, top: 0.25 }
/** Metres by which someone on the arm of a chair makes room for whoever is in it. */
const MAKING_ROOM = 0.17
/** Metres. Nobody gets on to anything higher. */
const HIGHEST = 1.1

type Spot = { at: Point; from: number; facing?: number; level?: number }

function spotsOn(piece: Piece, on: 'edge' | 'length' | 'top'): Spot[] {
  const front = piece.facing ?? FULL_FRONT
  const { centre, width, depth } = frameOf(piece.outline, front)
  const isSeat = piece.use === 'seat'
  if (on === 'length') {
    const [along, from] =
      width >= depth ? [front + Math.PI / 2, front] : [front, front + Math.PI / 2]
    return [{ at: ahead(centre, from, 0.05), from, facing: along }]
  }
  if (on === 'top' && isSeat) return [{ at: ahead(centre, front, 0.05), from: front }]
  if (isSeat && isUpholstered(width, depth) && piece.height > surfaceOf(piece))
    return [0, MAKING_ROOM].flatMap((room) =>
      [1, -1].map((side) => ({
        at: ahead(
          ahead(centre, front, depth / 4),
          front + Math.PI / 2,
          side * ((width - ARM.width) / 2 + room),
        ),
        from: front + side * 0.7,
        level: surfaceOf(piece) + ARM.rise,
      })),
    )
  return sidesOf(piece).map(({ at, outward }) => ({
    at: ahead(at, outward, -Math.min(INSET[on], width / 2, depth / 2)),
    from: outward,
  }))
}

function inDoorway(door: Door, ground: Ground, radius: number): SeatPlace[] {
  const { set } = ground
  const doorway = isInWall(door, set) && doorwayOf(door, ground, radius)
  if (!doorway) return []
  const [sill, facing] = [nearestOnOutline(door.at, set.floor), inwardAt(door.at, set)]
  const outline = rectangle(sill, DOOR_WIDTH, 0.2, facing)
  const at = roundedPoint(between(sill, doorway.inside, 0.06 / distance(sill, doorway.inside)))
  const piece: Piece = { name: door.name, outline, height: 0, use: 'floor' }
  return [{ piece, at, facing, approach: doorway.inside, uses: [], posture: 'standing' }]
}

/** Where a move can settle on the piece or in the door that it names. */
export function placesFor(
  move: Pick<Move, 'kind' | 'seat' | 'door'>,
  ground: Ground,
  radius: number,
): SeatPlace[] {
  const { placement, effects } = actionOf(move)
  const on = placement?.on
  if (on === 'sill')
    return ground.set.doors.flatMap((door) =>
      door.name === move.door ? inDoorway(door, ground, radius) : [],
    )
  if (!move.seat) return []
  if (!on) return seatPlaces(ground, radius).filter(({ piece }) => piece.name === move.seat)
  const piece = ground.obstacles.find(({ name }) => name === move.seat)
  if (!piece || piece.height === 0 || surfaceOf(piece) > HIGHEST) return []
  return spotsOn(piece, on).flatMap(({ at, from, facing = from, level = surfaceOf(piece) }) => {
    const place = placeAt(piece, roundedPoint(at), from, ground, radius)
    return place ? { ...place, facing, level, posture: effects?.posture } : []
  })
}

/** Whether someone at rest leaves no room in a place. Whoever lies on a piece has all of it. */
export const fills = (
  other: { at: Point; radius: number; seat?: SeatPlace },
  place: SeatPlace,
  radius: number,
) =>
  distance(other.at, place.at) < other.radius + radius ||
  (other.seat?.piece === place.piece && [other.seat.posture, place.posture].includes('reclining'))
