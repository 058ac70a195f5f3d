/** Metres on the ground plan: +x is stage left, +y is upstage. */
export type Point = [x: number, y: number]

export const add = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]]

export const subtract = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]]

export function distance(a: Point, b: Point): number {
  const dx = a[0] - b[0]
  const dy = a[1] - b[1]
  return Math.sqrt(dx * dx + dy * dy)
}

export const mix = (a: number, b: number, share: number) => a + (b - a) * share

export const between = (a: Point, b: Point, share: number): Point => [
  mix(a[0], b[0], share),
  mix(a[1], b[1], share),
]

/** Radians from +x towards +y. */
export const bearing = (from: Point, to: Point) => Math.atan2(to[1] - from[1], to[0] - from[0])

export const ahead = (from: Point, angle: number, metres: number): Point => [
  from[0] + Math.cos(angle) * metres,
  from[1] + Math.sin(angle) * metres,
]

export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(high, value))

/** Rounds to thousandths. Never gives -0, which would not survive a trip through JSON. */
export const rounded = (value: number) => Math.round(value * 1000) / 1000 + 0

export const roundedPoint = ([x, y]: Point): Point => [rounded(x), rounded(y)]

export const centreOf = (points: Point[]): Point => [
  points.reduce((sum, point) => sum + point[0], 0) / points.length,
  points.reduce((sum, point) => sum + point[1], 0) / points.length,
]
