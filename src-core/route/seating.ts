import type { Posture } from '../actions/postures'
import { apart, FULL_FRONT } from '../geometry/angle'
import { least } from '../geometry/least'
import { ahead, bearing, distance, type Point, rounded, roundedPoint } from '../geometry/point'
import { contains, frameOf } from '../geometry/polygon'
import type { Piece } from '../show/set'
import { surfaceOf } from '../show/surfaces'
import type { Ground } from './ground'

/** Room for one on a seat. */
export interface SeatPlace {
  piece: Piece
  at: Point
  facing: number
  /** Where one stands just before sitting and just after rising. */
  approach: Point
  /** The seat, and any piece that the sitter brushes, such as a table that the chair is drawn up to. */
  uses: string[]
  /** Where it is no plain seat: the posture on it, and how high it is. */
  posture?: Posture
  level?: number
}

const WIDTH_EACH = 0.62
/** From the seat's front edge back to the sitter's centre. */
const SIT_BACK = 0.28
const FARTHEST_APPROACH = 1.3

export function placeAt(
  piece: Piece,
  at: Point,
  facing: number,
  ground: Ground,
  radius: number,
): SeatPlace | undefined {
  if (!contains(ground.set.floor, at)) return undefined
  const others = (approach: Point, room: number) =>
    ground.piecesInTheWay(approach, at, room).filter((other) => other !== piece)
  const isStraightIn = (approach: Point) => others(approach, 0.08).length === 0
  const inFront = ahead(at, facing, SIT_BACK + radius + 0.08)
  const approach =
    ground.isFree(inFront, radius + 0.02) && isStraightIn(inFront)
      ? inFront
      : least(
          [...ground.freeAround(at, radius + 0.02, FARTHEST_APPROACH)].filter(isStraightIn),
          (point) => distance(point, at) + 0.3 * apart(facing, bearing(at, point)),
        )
  return (
    approach && {
      piece,
      at,
      facing,
      approach,
      uses: [piece, ...others(approach, radius + 0.02)].map(({ name }) => name),
    }
  )
}

function placesOn(piece: Piece, ground: Ground, radius: number): SeatPlace[] {
  const facing = piece.facing ?? FULL_FRONT
  const { centre, width, depth } = frameOf(piece.outline, facing)
  const count = Math.max(1, Math.floor(width / Math.max(WIDTH_EACH, 2 * radius + 0.1)))
  return Array.from({ length: count }, (_, index) => {
    const column = ahead(centre, facing + Math.PI / 2, ((index + 0.5) / count - 0.5) * width)
    // On a curved or angled seat the front edge is not the frame's, so feel back for it.
    for (let forward = depth / 2; forward > -depth / 2; forward -= 0.05) {
      if (!contains(piece.outline, ahead(column, facing, forward - 0.01))) continue
      const at = [SIT_BACK, SIT_BACK / 2, 0.03]
        .map((back) => roundedPoint(ahead(column, facing, forward - back)))
        .find((point) => contains(piece.outline, point))
      return (at && placeAt(piece, at, facing, ground, radius)) ?? []
    }
    return []
  }).flat()
}

const placesByGround = new WeakMap<Ground, Map<number, SeatPlace[]>>()

/** Every place on the set where a body of this size can sit. */
export function seatPlaces(ground: Ground, radius: number): SeatPlace[] {
  const byRadius = placesByGround.get(ground) ?? placesByGround.set(ground, new Map()).get(ground)!
  if (!byRadius.has(radius))
    byRadius.set(
      radius,
      ground.obstacles
        .filter(({ use }) => use === 'seat')
        .flatMap((piece) => placesOn(piece, ground, radius)),
    )
  return byRadius.get(radius)!
}

export const postureOn = ({
  posture = 'seated',
  piece,
  level = surfaceOf(piece),
  facing,
}: SeatPlace) => ({
  posture,
  level: rounded(level),
  facing: rounded(facing),
})
