import type { Point } from './point'
import { boundsOf } from './polygon'
import type { Segment } from './segment'

/** The squared distance from (x, y) to the segment from the origin to (dx, dy). */
function squaredGap(x: number, y: number, dx: number, dy: number): number {
  const along = (x * dx + y * dy) / (dx * dx + dy * dy)
  const share = along > 0 ? (along < 1 ? along : 1) : 0
  return (x - share * dx) ** 2 + (y - share * dy) ** 2
}

/** Whether the wall whose ends are stored from `at` comes within `radius` of a→b. */
function comesWithin(
  ends: Float64Array,
  at: number,
  ax: number,
  ay: number,
  bx: number,
  by: number,
  radius: number,
) {
  const cx = ends[at]! - ax
  const cy = ends[at + 1]! - ay
  const dx = ends[at + 2]! - ax
  const dy = ends[at + 3]! - ay
  const x = bx - ax
  const y = by - ay
  const limit = radius * radius
  const sideOfC = x * cy - y * cx
  const sideOfD = x * dy - y * dx
  const isOneSided = sideOfC * sideOfD >= 0
  if (isOneSided && Math.min(sideOfC ** 2, sideOfD ** 2) > limit * (x * x + y * y)) return false
  const wallX = dx - cx
  const wallY = dy - cy
  return (
    (!isOneSided && (wallY * cx - wallX * cy) * (wallX * (y - cy) - wallY * (x - cx)) < 0) ||
    squaredGap(cx, cy, x, y) < limit ||
    squaredGap(dx, dy, x, y) < limit ||
    squaredGap(-cx, -cy, wallX, wallY) < limit ||
    squaredGap(x - cx, y - cy, wallX, wallY) < limit
  )
}

/** Wall segments filed in a uniform grid, so that a long sight line tests only the cells it passes. */
export class Walls {
  private readonly cells: number[][]
  private readonly origin: Point
  private readonly cellSize: number
  private readonly columns: number
  private readonly rows: number
  /** The query in which each wall was last met, so that no query meets one twice. */
  private readonly metIn: Uint32Array
  /** Four numbers a wall. Routing spends most of its time here, so no point is unpacked. */
  private readonly ends: Float64Array
  private query = 0

  constructor(readonly segments: Segment[]) {
    const { minX, maxX, minY, maxY } = boundsOf(segments.flat())
    const span = Math.max(maxX - minX, maxY - minY, 1e-3)
    this.origin = [minX, minY]
    this.cellSize = span / Math.ceil(Math.sqrt(segments.length))
    this.columns = Math.floor((maxX - minX) / this.cellSize) + 1
    this.rows = Math.floor((maxY - minY) / this.cellSize) + 1
    this.cells = Array.from({ length: this.columns * this.rows }, () => [])
    this.metIn = new Uint32Array(segments.length)
    this.ends = Float64Array.from(segments.flat(2))
    segments.forEach(([a, b], index) =>
      this.someCell(a, b, 1e-9, (cell) => {
        cell.push(index)
        return false
      }),
    )
  }

  /** Whether a→b keeps at least `radius` from every wall. */
  isClear(a: Point, b: Point, radius: number): boolean {
    return !this.someWithin(a, b, radius, () => true)
  }

  within(point: Point, radius: number): Segment[] {
    const found: Segment[] = []
    this.someWithin(point, point, radius, (wall) => {
      found.push(wall)
      return false
    })
    return found
  }

  private someWithin(a: Point, b: Point, radius: number, test: (wall: Segment) => boolean) {
    const query = ++this.query
    const { ends } = this
    const ax = a[0]
    const ay = a[1]
    const bx = b[0]
    const by = b[1]
    return this.someCell(a, b, radius, (cell) => {
      for (const index of cell) {
        if (this.metIn[index] === query) continue
        this.metIn[index] = query
        if (comesWithin(ends, 4 * index, ax, ay, bx, by, radius) && test(this.segments[index]!))
          return true
      }
      return false
    })
  }

  /** Visits the cells within `margin` of a→b, starting at a's end, where a blocked line most often stops. */
  private someCell(a: Point, b: Point, margin: number, test: (cell: number[]) => boolean) {
    const { cellSize, origin, columns, rows } = this
    const ax = (a[0] - origin[0]) / cellSize
    const ay = (a[1] - origin[1]) / cellSize
    const dx = (b[0] - a[0]) / cellSize
    const dy = (b[1] - a[1]) / cellSize
    const pad = margin / cellSize + 1e-9
    const first = Math.max(0, Math.floor(Math.min(ax, ax + dx) - pad))
    const last = Math.min(columns - 1, Math.floor(Math.max(ax, ax + dx) + pad))
    for (let step = 0; step <= last - first; step++) {
      const column = dx >= 0 ? first + step : last - step
      const enters = dx === 0 ? 0 : Math.max(0, Math.min(1, (column - pad - ax) / dx))
      const leaves = dx === 0 ? 1 : Math.max(0, Math.min(1, (column + 1 + pad - ax) / dx))
      const low = Math.max(0, Math.floor(ay + Math.min(enters * dy, leaves * dy) - pad))
      const high = Math.min(rows - 1, Math.floor(ay + Math.max(enters * dy, leaves * dy) + pad))
      for (let row = low; row <= high; row++)
        if (test(this.cells[row * columns + column]!)) return true
    }
    return false
  }
}
