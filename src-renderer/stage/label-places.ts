import type { Point } from '#core/geometry/point'
import type { Label } from './drawing/snapshot'
import { toPixels, type Viewport } from './drawing/viewport'

/** By its middle and its half sizes, in pixels. */
export interface Box {
  at: Point
  reach: Point
}

/** Those that matter most choose their places first. */
const ORDER: Label['style'][] = ['handle', 'number', 'name', 'tag', 'thing', 'area']
const LETTER_WIDTH = 6.4

export function overlap(a: Box, b: Box): number {
  const along = (axis: 0 | 1) =>
    Math.max(
      0,
      Math.min(a.at[axis] + a.reach[axis], b.at[axis] + b.reach[axis]) -
        Math.max(a.at[axis] - a.reach[axis], b.at[axis] - b.reach[axis]),
    )
  return along(0) * along(1)
}

function reachOf({ style, text }: Label): Point {
  const half = (text.length * LETTER_WIDTH) / 2
  if (style === 'name' || style === 'tag') return [half + 8, 10]
  return style === 'number' ? [Math.max(10, half + 4), 10] : style === 'handle' ? [7, 7] : [half, 6]
}

/** Where a label may go, beside its point, the best first. */
function offsetsFor({ style, lift = 0 }: Label, [wide, high]: Point): Point[] {
  const [row, column] = [2 * high + 1, 2 * wide + 1]
  if (style === 'handle') return [[0, -lift]]
  if (style === 'number')
    return [
      [0, 0],
      [column, 0],
      [-column, 0],
      [0, -row],
      [0, row],
    ].map(([x, y]) => [x!, y! - lift])
  if (style === 'thing' || style === 'area')
    return [0, row, -row, 2 * row, -2 * row].map((y) => [0, y - lift])
  const aside = Math.abs(lift) + wide - high
  return [0, 1, 2].flatMap((step): Point[] => [
    [0, -lift - step * row],
    [0, lift + step * row],
    [aside, -step * row],
    [-aside, -step * row],
  ])
}

/** Each label's box, where it covers no other and as little of any figure as can be. One with no such place is `isHidden`. */
export function placesFor(labels: Label[], view: Viewport): (Box & { isHidden?: boolean })[] {
  const bodies = labels.flatMap(({ style, at, lift = 0 }): Box[] =>
    style === 'name' ? [{ at: toPixels(view, at), reach: [0.55 * lift, 0.55 * lift] }] : [],
  )
  const middle: Point = [view.size[0] / 2, view.size[1] / 2]
  const screen = { at: middle, reach: middle }
  const taken: Box[] = []

  function place(label: Label) {
    const [[x, y], reach] = [toPixels(view, label.at), reachOf(label)]
    const boxes = offsetsFor(label, reach).map(([right, down]): Box => ({
      at: [x + right, y + down],
      reach,
    }))
    const isFixed = label.style === 'handle' || label.style === 'number'
    let [best, least] = [undefined as Box | undefined, Infinity]
    for (const box of boxes) {
      if (label.style !== 'handle' && taken.some((other) => overlap(box, other) > 0)) continue
      const outside = 4 * reach[0] * reach[1] - overlap(box, screen)
      const covered = isFixed
        ? 0
        : Math.round(bodies.reduce((sum, body) => sum + overlap(box, body), outside))
      if (covered < least) [best, least] = [box, covered]
      if (covered === 0) break
    }
    if (best) taken.push(best)
    return best ?? { ...boxes[0]!, isHidden: true }
  }

  const inTurn = labels.toSorted((a, b) => ORDER.indexOf(a.style) - ORDER.indexOf(b.style))
  const places = new Map(inTurn.map((label) => [label, place(label)]))
  return labels.map((label) => places.get(label)!)
}
