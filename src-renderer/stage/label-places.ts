import type { Point } from '#core/geometry/point'
import type { Label } from './drawing/snapshot'
import { toPixels, type Viewport } from './drawing/viewport'

/** By its middle and its half sizes, in pixels. */
interface Box {
  at: Point
  reach: Point
}

const HALF_HEIGHT = 10
const LETTER_WIDTH = 6.4

function overlap(a: Box, b: Box): number {
  const along = (axis: 0 | 1) =>
    Math.max(
      0,
      Math.min(a.at[axis] + a.reach[axis], b.at[axis] + b.reach[axis]) -
        Math.max(a.at[axis] - a.reach[axis], b.at[axis] - b.reach[axis]),
    )
  return along(0) * along(1)
}

/** Each label's pixel. A name or a tag goes on whichever side of its point covers least. */
export function placesFor(labels: Label[], view: Viewport): Point[] {
  const taken = labels.flatMap(({ style, at, lift = 0 }): Box[] => {
    const size = style === 'name' ? 0.55 * lift : style === 'number' || style === 'handle' ? 9 : 0
    return size > 0 ? [{ at: toPixels(view, at), reach: [size, size] }] : []
  })
  const middle: Point = [view.size[0] / 2, view.size[1] / 2]
  const screen = { at: middle, reach: middle }
  return labels.map(({ style, text, at, lift = 0 }) => {
    const [x, y] = toPixels(view, at)
    if (style !== 'name' && style !== 'tag') return [x, y - lift]
    const reach: Point = [(text.length * LETTER_WIDTH) / 2 + 6, HALF_HEIGHT]
    const aside = Math.abs(lift) + reach[0] - HALF_HEIGHT
    const sides: Point[] = [
      [x, y - lift],
      [x, y + lift],
      [x + aside, y],
      [x - aside, y],
      [x, y - lift - 2 * HALF_HEIGHT],
    ]
    let [best, least] = [sides[0]!, Infinity]
    for (const side of sides) {
      const outside = 4 * reach[0] * reach[1] - overlap({ at: side, reach }, screen)
      const covered = Math.round(
        taken.reduce((sum, box) => sum + overlap({ at: side, reach }, box), outside),
      )
      if (covered < least) [best, least] = [side, covered]
      if (covered === 0) break
    }
    taken.push({ at: best, reach })
    return best
  })
}
