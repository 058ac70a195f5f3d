import { between, centreOf, distance, type Point } from '../geometry/point'
import { nearestOnOutline, type Polygon } from '../geometry/polygon'
import type { Ground } from '../route/ground'

interface Gap {
  at: Point
  width: number
}

/** Metres. Narrower is no way through, and wider is no gap. */
const WIDTHS = { least: 0.3, most: 2 }

/** Where two outlines run side by side, the middle of that stretch. */
function gapBetween(a: Polygon, b: Polygon): Gap {
  const spans = [
    ...a.map((at) => [at, nearestOnOutline(at, b)]),
    ...b.map((at) => [at, nearestOnOutline(at, a)]),
  ] as [Point, Point][]
  const width = Math.min(...spans.map((span) => distance(...span)))
  const narrowest = spans.filter((span) => distance(...span) < width + 0.05)
  return { at: centreOf(narrowest.map((span) => between(...span, 0.5))), width }
}

const known = new WeakMap<Ground, Gap[]>()

export function gapsOf(ground: Ground): Gap[] {
  if (!known.has(ground)) {
    const outlines = ground.obstacles.map(({ outline }) => outline)
    const gaps = outlines.flatMap((a, index) =>
      outlines.slice(index + 1).map((b) => gapBetween(a, b)),
    )
    known.set(
      ground,
      gaps.filter(({ width }) => width > WIDTHS.least && width < WIDTHS.most),
    )
  }
  return known.get(ground)!
}
