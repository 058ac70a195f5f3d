import { TAU } from './angle'
import { least } from './least'
import { ahead, clamp, distance, mix, type Point, roundedPoint, subtract } from './point'
import { boundsOf, middleOf } from './polygon'
import { lengthOf, pointAlong } from './polyline'

export const FORMATIONS = {
  line: 'Line',
  rows: 'Staggered rows',
  wedge: 'Wedge',
  arc: 'Arc',
  circle: 'Circle',
  block: 'Block',
}

export interface Layout {
  shape: keyof typeof FORMATIONS
  /** Metres between the outermost. */
  width: number
  depth: number
  rows: number
}

/** As far from each other along a curve, from one end of it to the other. */
export const spacedAlong = (curve: Point[], count: number): Point[] => {
  const length = lengthOf(curve)
  return Array.from({ length: count }, (_, at) =>
    at === 0
      ? curve[0]!
      : at === count - 1
        ? curve.at(-1)!
        : pointAlong(curve, (length * at) / (count - 1)),
  )
}

/** Each row is centred, but that a staggered one moves over where it would stand behind the row in front. */
function inRows(
  count: number,
  { width, depth, rows: wanted }: Layout,
  isStaggered: boolean,
): Point[] {
  const rows = clamp(Math.round(wanted), 1, count)
  const sizes = Array.from({ length: rows }, (_, row) =>
    Math.floor((count + rows - 1 - row) / rows),
  )
  const points = sizes.flatMap((size, row) => {
    const isWindowed = isStaggered && row % 2 === 1
    const shift = ((sizes[0]! - size + +isWindowed) % 2) / 2
    const y = rows > 1 ? depth * (row / (rows - 1) - 0.5) : 0
    return Array.from({ length: size }, (_, at): Point => [at - (size - 1) / 2 + shift, y])
  })
  const { minX, maxX } = boundsOf(points)
  return points.map(([x, y]) => [(width * (x - (minX + maxX) / 2)) / (maxX - minX || 1), y])
}

/** About the origin, opening to the house. */
export function laidOut(layout: Layout, count: number): Point[] {
  const { shape } = layout
  const [x, y] = [layout.width / 2, layout.depth / 2]
  const oval = (from: number, to: number, rise: number, middle: number) =>
    Array.from({ length: 97 }, (_, at): Point => {
      const angle = mix(from, to, at / 96)
      return [x * Math.cos(angle), middle + rise * Math.sin(angle)]
    })
  if (shape === 'rows' || shape === 'block') return inRows(count, layout, shape === 'rows')
  if (shape === 'circle')
    return spacedAlong(oval(-TAU / 4, (3 * TAU) / 4, y, 0), count + 1).slice(0, -1)
  if (shape === 'arc') return spacedAlong(oval(TAU / 2, 0, 2 * y, -y), count)
  return spacedAlong(
    shape === 'line'
      ? [
          [-x, 0],
          [x, 0],
        ]
      : [
          [-x, y],
          [0, -y],
          [x, y],
        ],
    count,
  )
}

/** Some places in the order of a line through them, from the one that is farthest out. */
export function threaded(places: Point[]): Point[] {
  const [left, middle] = [new Set(places), middleOf(places)]
  const line = [least(places, (at) => -distance(at, middle))!]
  while (left.delete(line.at(-1)!) && left.size > 0)
    line.push(least([...left], (at) => distance(at, line.at(-1)!))!)
  return line
}

/** Mirrored, then turned about their middle, which is put at `centre`. */
export function setOut(
  places: Point[],
  centre: Point,
  angle: number,
  isMirrored: boolean,
): Point[] {
  const middle = middleOf(places)
  return places.map((place) => {
    const [x, y] = subtract(place, middle)
    return roundedPoint(ahead(ahead(centre, angle, isMirrored ? -x : x), angle + TAU / 4, y))
  })
}
