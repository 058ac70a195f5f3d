import { TAU } from '../geometry/angle'
import { bearing, distance, type Point } from '../geometry/point'
import { nearestOnSegment, type Segment } from '../geometry/segment'
import type { Walls } from '../geometry/walls'

/** Something that a taut path can wrap round: a wall's corner, or a person. */
export interface Circle {
  at: Point
  radius: number
  /** Unit vectors along the walls that leave a corner, as x, y pairs. A path touches only on their far side. */
  spokes: number[]
}

/** Lets a path run along a wall that is parallel but for rounding. */
const PARALLEL = 1e-9

export function canTouch({ spokes }: Circle, normalX: number, normalY: number): boolean {
  for (let i = 0; i < spokes.length; i += 2)
    if (spokes[i]! * normalX + spokes[i + 1]! * normalY > PARALLEL) return false
  return true
}

/** Whether some half-plane is free of the walls that meet here. If not, no path can touch the corner. */
function juts(circle: Circle): boolean {
  const { spokes } = circle
  for (let i = 0; i < spokes.length; i += 2)
    if (
      canTouch(circle, -spokes[i + 1]!, spokes[i]!) ||
      canTouch(circle, spokes[i + 1]!, -spokes[i]!)
    )
      return true
  return false
}

export function cornersOf(walls: Segment[], radius: number): Circle[] {
  const corners = new Map<string, Circle>()
  const addSpoke = (at: Point, to: Point) => {
    const length = distance(at, to)
    if (length === 0) return
    const key = at.join()
    if (!corners.has(key)) corners.set(key, { at, radius, spokes: [] })
    corners.get(key)!.spokes.push((to[0] - at[0]) / length, (to[1] - at[1]) / length)
  }
  for (const [a, b] of walls) {
    addSpoke(a, b)
    addSpoke(b, a)
  }
  return [...corners.values()].filter(juts)
}

/**
 * One direction inside each stretch of a corner's circle that some wall makes impassable.
 * An arc whose ends are clear is blocked exactly when it passes one of them.
 */
export function blockedBearings({ at, radius }: Circle, walls: Walls): number[] {
  return walls.within(at, 2 * radius * (1 - 1e-6)).flatMap(([a, b]) => {
    const nearest = nearestOnSegment(at, a, b)
    const towards =
      distance(at, nearest) > radius * 1e-3
        ? [nearest]
        : [a, b].filter((end) => distance(at, end) > radius * 1e-3)
    return towards.map((point) => bearing(at, point))
  })
}

/** The angle swept from one bearing to another, turning one way only. */
export function sweep(from: number, to: number, way: number): number {
  const angle = ((((to - from) * way) % TAU) + TAU) % TAU
  return angle > TAU - 1e-7 ? 0 : angle
}
