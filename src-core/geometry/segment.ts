import { between, type Point } from './point'

export type Segment = [from: Point, to: Point]

/** Positive where p lies to the left of a→b. */
export const sideOf = (a: Point, b: Point, p: Point) =>
  (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])

/** How far along a→b, from 0 to 1, its nearest point to p lies. */
export function shareAlong(p: Point, a: Point, b: Point): number {
  const dx = b[0] - a[0]
  const dy = b[1] - a[1]
  const share = ((p[0] - a[0]) * dx + (p[1] - a[1]) * dy) / (dx * dx + dy * dy)
  return share > 0 ? (share < 1 ? share : 1) : 0
}

export const nearestOnSegment = (p: Point, a: Point, b: Point) => between(a, b, shareAlong(p, a, b))

export function gapToSegment(p: Point, a: Point, b: Point): number {
  const share = shareAlong(p, a, b)
  const dx = p[0] - a[0] - share * (b[0] - a[0])
  const dy = p[1] - a[1] - share * (b[1] - a[1])
  return Math.sqrt(dx * dx + dy * dy)
}

/** How far along a→b the segment c→d crosses it, if it does. */
export function crossing(a: Point, b: Point, c: Point, d: Point): number | undefined {
  const before = sideOf(c, d, a)
  const after = sideOf(c, d, b)
  if (before * after >= 0 || sideOf(a, b, c) * sideOf(a, b, d) >= 0) return undefined
  return before / (before - after)
}

export function gapBetweenSegments(a: Point, b: Point, c: Point, d: Point): number {
  if (crossing(a, b, c, d) !== undefined) return 0
  return Math.min(
    gapToSegment(a, c, d),
    gapToSegment(b, c, d),
    gapToSegment(c, a, b),
    gapToSegment(d, a, b),
  )
}
