import { ahead, type Point, roundedPoint } from '../../geometry/point'
import { TAU } from '../../geometry/angle'
import type { Bounds } from '../../geometry/polygon'
import { noise } from '../../geometry/random'
import type { Ground } from '../../route/ground'

/** Metres between the marks that are tried. A large stage gets a coarser grid, not more of them. */
const SPACING = 0.5
const MOST_MARKS = 320
/** Metres of air that a standing body keeps from walls and furniture. */
export const STANDING_AIR = 0.1

export function gridIn({ minX, maxX, minY, maxY }: Bounds, spacing: number): Point[] {
  const points: Point[] = []
  for (let row = 0; minY + row * spacing <= maxY; row++)
    for (let column = 0; minX + column * spacing <= maxX; column++) {
      // A true grid would stand people in rows and files.
      const stray = (axis: number) => (noise(row, column, axis) - 0.5) * 0.5 * spacing
      points.push(
        roundedPoint([minX + column * spacing + stray(0), minY + row * spacing + stray(1)]),
      )
    }
  return points
}

export const ringAround = (centre: Point, metres: number, count = 20): Point[] =>
  Array.from({ length: count }, (_, i) => roundedPoint(ahead(centre, (TAU * i) / count, metres)))

const marksByGround = new WeakMap<Ground, Map<number, Point[]>>()

/** Places all over the floor where a body of this size can stand. */
export function standingMarks(ground: Ground, radius: number): Point[] {
  const byRadius = marksByGround.get(ground) ?? marksByGround.set(ground, new Map()).get(ground)!
  if (!byRadius.has(radius)) {
    const { minX, maxX, minY, maxY } = ground.bounds
    const spacing = Math.max(SPACING, Math.sqrt(((maxX - minX) * (maxY - minY)) / MOST_MARKS))
    const fitting = (step: number, air: number) =>
      gridIn(ground.bounds, step).filter((at) => ground.isFree(at, radius + air))
    const roomy = fitting(spacing, STANDING_AIR)
    byRadius.set(radius, roomy.length > 30 ? roomy : fitting(spacing / 3, 0.01))
  }
  return byRadius.get(radius)!
}
