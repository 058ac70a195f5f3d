import { least } from './least'
import { ahead, between, centreOf, distance, type Point } from './point'
import { crossing, gapToSegment, nearestOnSegment, type Segment, sideOf } from './segment'

export type Polygon = Point[]

export interface Bounds {
  minX: number
  maxX: number
  minY: number
  maxY: number
}

export const edgesOf = (polygon: Polygon): Segment[] =>
  polygon.map((point, i) => [point, polygon[(i + 1) % polygon.length]!])

export function contains(polygon: Polygon, point: Point): boolean {
  let inside = false
  let a = polygon[polygon.length - 1]!
  for (const b of polygon) {
    if (a[1] > point[1] !== b[1] > point[1] && sideOf(a, b, point) > 0 === b[1] > a[1])
      inside = !inside
    a = b
  }
  return inside
}

export function gapToOutline(point: Point, polygon: Polygon): number {
  let gap = Infinity
  let a = polygon[polygon.length - 1]!
  for (const b of polygon) {
    gap = Math.min(gap, gapToSegment(point, a, b))
    a = b
  }
  return gap
}

/** Distance to the polygon, and 0 inside it. */
export const clearance = (point: Point, polygon: Polygon) =>
  contains(polygon, point) ? 0 : gapToOutline(point, polygon)

export const nearestEdge = (point: Point, polygon: Polygon): Segment =>
  least(edgesOf(polygon), ([a, b]) => gapToSegment(point, a, b))!

export const nearestOnOutline = (point: Point, polygon: Polygon) =>
  nearestOnSegment(point, ...nearestEdge(point, polygon))

export function boundsOf(points: Point[]): Bounds {
  const bounds = { minX: Infinity, maxX: -Infinity, minY: Infinity, maxY: -Infinity }
  for (const [x, y] of points) {
    bounds.minX = Math.min(bounds.minX, x)
    bounds.maxX = Math.max(bounds.maxX, x)
    bounds.minY = Math.min(bounds.minY, y)
    bounds.maxY = Math.max(bounds.maxY, y)
  }
  return bounds
}

export function middleOf(points: Point[]): Point {
  const { minX, maxX, minY, maxY } = boundsOf(points)
  return [(minX + maxX) / 2, (minY + maxY) / 2]
}

/** Positive for an anticlockwise outline. */
export const signedArea = (polygon: Polygon) =>
  edgesOf(polygon).reduce((sum, [a, b]) => sum + (a[0] * b[1] - b[0] * a[1]) / 2, 0)

export function crossesItself(polygon: Polygon): boolean {
  const edges = edgesOf(polygon)
  return edges.some(([a, b], i) =>
    edges.slice(i + 1).some(([c, d]) => crossing(a, b, c, d) !== undefined),
  )
}

/** A rectangle whose depth runs along `facing`. */
export function rectangle(centre: Point, width: number, depth: number, facing: number): Polygon {
  const corner = (across: number, forward: number) =>
    ahead(ahead(centre, facing, (forward * depth) / 2), facing + Math.PI / 2, (across * width) / 2)
  return [corner(-1, 1), corner(1, 1), corner(1, -1), corner(-1, -1)]
}

/** The smallest rectangle along `facing` that holds the polygon. */
export function frameOf(polygon: Polygon, facing: number) {
  const [cos, sin] = [Math.cos(facing), Math.sin(facing)]
  const turned = polygon.map(([x, y]): Point => [x * cos + y * sin, y * cos - x * sin])
  const { minX, maxX, minY, maxY } = boundsOf(turned)
  const [forward, across] = middleOf(turned)
  const centre: Point = [forward * cos - across * sin, forward * sin + across * cos]
  return { centre, width: maxY - minY, depth: maxX - minX }
}

export const reachOf = (polygon: Polygon, from: Point) =>
  Math.max(...polygon.map((point) => distance(point, from)))

export const overlaps = (a: Polygon, b: Polygon) =>
  contains(b, a[0]!) ||
  contains(a, b[0]!) ||
  edgesOf(a).some((edge) => edgesOf(b).some((other) => crossing(...edge, ...other) !== undefined))

/** With each corner drawn in towards the middle, so that what only touches it is clear of it. */
export function drawnIn(polygon: Polygon, metres: number): Polygon {
  const centre = centreOf(polygon)
  return polygon.map((at) => between(at, centre, Math.min(0.5, metres / distance(at, centre))))
}

export const circleOf = (centre: Point, radius: number, corners = 32): Polygon =>
  Array.from({ length: corners }, (_, corner) =>
    ahead(centre, (2 * Math.PI * corner) / corners, radius),
  )
