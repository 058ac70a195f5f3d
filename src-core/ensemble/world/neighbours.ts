import type { Bounds } from '../../geometry/polygon'
import type { Individual } from './individual'

/** Everyone, sorted into the cells of a grid as a tick begins. A row's cells lie end to end, so it is read in one run. */
export class Neighbours {
  /** What the last search found. */
  readonly found: Individual[] = []
  private readonly sorted: Individual[] = []
  private readonly places: Float64Array
  private readonly starts: Int32Array
  private readonly cell: number
  private readonly columns: number
  private readonly rows: number

  constructor(
    private readonly bounds: Bounds,
    most: number,
  ) {
    const [width, depth] = [bounds.maxX - bounds.minX, bounds.maxY - bounds.minY]
    this.cell = Math.max(0.5, Math.sqrt((width * depth) / (2 * most + 1)), (width + depth) / 2000)
    this.columns = Math.floor(width / this.cell) + 1
    this.rows = Math.floor(depth / this.cell) + 1
    this.starts = new Int32Array(this.columns * this.rows + 1)
    this.places = new Float64Array(2 * most)
  }

  file(everyone: Individual[]) {
    const { starts, sorted, places } = this
    starts.fill(0)
    for (const { x, y } of everyone) starts[this.rowOf(y) * this.columns + this.columnOf(x)]!++
    for (let at = 1; at < starts.length; at++) starts[at]! += starts[at - 1]!
    while (sorted.length < everyone.length) sorted.push(everyone[0]!)
    for (const each of everyone) {
      const at = --starts[this.rowOf(each.y) * this.columns + this.columnOf(each.x)]!
      sorted[at] = each
      places[2 * at] = each.x
      places[2 * at + 1] = each.y
    }
  }

  /** Puts the others who were within reach in `found`, and gives how many. */
  near(self: Individual, reach: number): number {
    const { starts, sorted, places, found, columns } = this
    const { x, y, original } = self
    const first = this.columnOf(x - reach)
    const last = this.columnOf(x + reach)
    let count = 0
    for (let row = this.rowOf(y - reach), top = this.rowOf(y + reach); row <= top; row++)
      for (
        let at = starts[row * columns + first]!, end = starts[row * columns + last + 1]!;
        at < end;
        at++
      ) {
        const dx = places[2 * at]! - x
        const dy = places[2 * at + 1]! - y
        if (dx * dx + dy * dy <= reach * reach && sorted[at] !== original)
          found[count++] = sorted[at]!
      }
    return count
  }

  private columnOf(x: number): number {
    return (
      Math.max(0, Math.min(this.columns - 1, Math.floor((x - this.bounds.minX) / this.cell))) | 0
    )
  }

  private rowOf(y: number): number {
    return Math.max(0, Math.min(this.rows - 1, Math.floor((y - this.bounds.minY) / this.cell))) | 0
  }
}
