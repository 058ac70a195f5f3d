// From a drawing's loose lines to the outlines of things.
import { polygonHull } from 'd3-polygon'
import { distance, type Point } from '../../geometry/point'
import { boundsOf, contains, crossesItself, type Polygon, signedArea } from '../../geometry/polygon'
import { gapToSegment } from '../../geometry/segment'
import type { Shape } from './drawing'

/** Metres within which two lines meet, and by which a curve may be straightened. */
const TOUCH = 0.015

export const isClosed = (line: Point[]) =>
  line.length > 3 && distance(line[0]!, line.at(-1)!) < TOUCH

export const areaOf = (outline: Polygon) => Math.abs(signedArea(outline))

/** Without the points that make no difference to it. */
export function straightened(line: Point[]): Point[] {
  const gaps = line.map((at) => gapToSegment(at, line[0]!, line.at(-1)!))
  const farthest = gaps.reduce((best, gap, at) => (gap > gaps[best]! ? at : best), 0)
  if (gaps[farthest]! < TOUCH) return [line[0]!, line.at(-1)!]
  return [
    ...straightened(line.slice(0, farthest + 1)).slice(0, -1),
    ...straightened(line.slice(farthest)),
  ]
}

function hullOf(points: Point[]): Polygon {
  const hull = polygonHull(points) ?? []
  return hull.length < 3 ? [] : straightened([...hull, hull[0]!]).slice(0, -1)
}

/** The one closed line that holds all the rest, or else the hull of them all. */
export function outlineOf(lines: Point[][]): Polygon {
  const [largest] = lines
    .filter(isClosed)
    .map((line) => straightened(line).slice(0, -1))
    .filter((outline) => outline.length > 2 && outline.length <= 500 && !crossesItself(outline))
    .sort((a, b) => areaOf(b) - areaOf(a))
  const hull = hullOf(lines.flat())
  return largest && areaOf(hullOf(largest)) > 0.95 * areaOf(hull) ? largest : hull
}

/** A block is one thing. So are loose lines that meet at their ends, with whatever is drawn inside them. */
export function thingsIn(shapes: Shape[]): Shape[] {
  const ends = new Map<string, Shape>()
  const merged = new Map<Shape, Shape>()
  const groupOf = (shape: Shape): Shape => {
    let group = shape
    while (merged.has(group)) group = merged.get(group)!
    return group
  }
  for (const shape of shapes.filter(({ name, lines }) => !name && !isClosed(lines[0]!)))
    for (const end of [shape.lines[0]![0]!, shape.lines[0]!.at(-1)!]) {
      const key = end.map((value) => Math.round(value / TOUCH)).join()
      const [own, other] = [groupOf(shape), groupOf(ends.get(key) ?? shape)]
      if (own !== other) merged.set(own, other)
      ends.set(key, other)
    }
  const things = [...Map.groupBy(shapes, groupOf)]
    .map(([{ name }, own]) => ({ name, lines: own.flatMap(({ lines }) => lines) }))
    .map((thing) => ({
      thing,
      hull: hullOf(thing.lines.flat()),
      box: boundsOf(thing.lines.flat()),
    }))
  const isDetailOf = (inner: (typeof things)[0], outer: (typeof things)[0]) =>
    !inner.thing.name &&
    areaOf(outer.hull) > areaOf(inner.hull) &&
    inner.box.minX > outer.box.minX - TOUCH &&
    inner.box.maxX < outer.box.maxX + TOUCH &&
    inner.box.minY > outer.box.minY - TOUCH &&
    inner.box.maxY < outer.box.maxY + TOUCH &&
    contains(outer.hull, [
      (inner.box.minX + inner.box.maxX) / 2,
      (inner.box.minY + inner.box.maxY) / 2,
    ])
  return things
    .filter((inner) => !things.some((outer) => isDetailOf(inner, outer)))
    .map(({ thing }) => thing)
}
