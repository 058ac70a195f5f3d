import { between, distance, type Point } from './point'
import { gapToSegment } from './segment'

export function lengthOf(path: Point[]): number {
  let length = 0
  for (let i = 1; i < path.length; i++) length += distance(path[i - 1]!, path[i]!)
  return length
}

/** The path cut in two, that many metres along it. Both halves hold the cut. */
export function splitAt(path: Point[], metres: number): [Point[], Point[]] {
  let left = metres
  for (let i = 1; i < path.length; i++) {
    const span = distance(path[i - 1]!, path[i]!)
    if (left < span) {
      const cut = between(path[i - 1]!, path[i]!, Math.max(0, left) / span)
      return [
        [...path.slice(0, i), cut],
        [cut, ...path.slice(i)],
      ]
    }
    left -= span
  }
  return [path, path.slice(-1)]
}

export const pointAlong = (path: Point[], metres: number) => splitAt(path, metres)[1][0]!

/** The same path, with points added so that no step is longer than `step`. */
export function subdivided(path: Point[], step: number): Point[] {
  const points = path.slice(0, 1)
  for (let i = 1; i < path.length; i++) {
    const parts = Math.ceil(distance(path[i - 1]!, path[i]!) / step)
    for (let part = 1; part < parts; part++)
      points.push(between(path[i - 1]!, path[i]!, part / parts))
    if (parts > 0) points.push(path[i]!)
  }
  return points
}

export function gapToPath(point: Point, path: Point[]): number {
  let gap = distance(point, path[0]!)
  for (let i = 1; i < path.length; i++)
    gap = Math.min(gap, gapToSegment(point, path[i - 1]!, path[i]!))
  return gap
}
