// The sides of a piece or a person, and the two ends of a flight of stairs.
import { apart, degrees, FULL_FRONT } from '../../geometry/angle'
import { ahead, bearing, distance, type Point, roundedPoint } from '../../geometry/point'
import { boundsOf, frameOf, middleOf, reachOf } from '../../geometry/polygon'
import type { Ground } from '../../route/ground'
import type { Side } from '../../show/move'
import type { Piece } from '../../show/set'

/** How far off a side a mark may be. */
export const [SQUARELY, LOOSELY] = [degrees(18), degrees(50)]
/** Metres that are added to a thing's size, so that a thin one has ends. */
const GIRTH = 0.4

/** The direction in which a side lies. */
const wayOf = (side: Side, facing = FULL_FRONT) =>
  side === 'front'
    ? facing
    : Math.atan2(
        +side.includes('above') - +side.includes('below'),
        +side.includes('left') - +side.includes('right'),
      )

/** The angle by which a point is off one side of something, as it would be if that were square. */
export function offSide(
  at: Point,
  side: Side | undefined,
  { outline, facing }: Pick<Piece, 'outline' | 'facing'>,
): number {
  if (!side) return 0
  const [middle, { minX, maxX, minY, maxY }] = [middleOf(outline), boundsOf(outline)]
  if (side === 'middle')
    return (Math.PI * distance(at, middle)) / Math.max(GIRTH, reachOf(outline, middle))
  if (side === 'end') {
    const ends: Side[] = maxX - minX >= maxY - minY ? ['left', 'right'] : ['above', 'below']
    return Math.min(...ends.map((end) => offSide(at, end, { outline })))
  }
  const squared = Math.atan2(
    (at[1] - middle[1]) / (maxY - minY + GIRTH),
    (at[0] - middle[0]) / (maxX - minX + GIRTH),
  )
  return apart(side === 'front' ? bearing(middle, at) : squared, wayOf(side, facing))
}

/** On the level, just off its head or else its foot. To sit, or in its middle, it is on a step. */
export function atTheEndOf(
  flight: Piece,
  side: Side | undefined,
  ground: Ground,
  radius: number,
  isToSit: boolean,
): Point[] {
  const { centre, depth } = frameOf(flight.outline, flight.facing!)
  if (side === 'middle') return [roundedPoint(centre)]
  const way = flight.facing! + (side === 'above' ? Math.PI : 0)
  // With no platform at its head, that is its top tread.
  const marks = (isToSit ? [-0.12] : [radius + 0.1, radius + 0.35, 0.1, -radius - 0.03]).map(
    (past) => roundedPoint(ahead(centre, way, depth / 2 + past)),
  )
  const highest = Math.max(...marks.map((at) => ground.levelAt(at)), ground.levelAt(centre))
  const isAtThatEnd = (at: Point) => side !== 'above' || ground.levelAt(at) > highest - 0.4
  return marks.filter((at) => ground.isFree(at, radius) && isAtThatEnd(at)).slice(0, 2)
}
