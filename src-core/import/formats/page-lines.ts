import { type Run, textOf } from '../text/manuscript'
import { tally } from '../text/words'

/** A run of type on a page. `y` is its baseline, in points down from the top. */
export interface Scrap extends Run {
  x: number
  y: number
  width: number
  size: number
}

/** Type with no wide space in it. Lengths are in points from the page's left edge. */
interface Cell {
  runs: Run[]
  text: string
  x: number
  right: number
}

export interface Line extends Cell {
  y: number
  size: number
  cells: Cell[]
  /** Whether blank space lies above it. */
  isParted: boolean
}

/** In sizes of type: the space that makes a word, that which may be a tab, and that which must be. */
const [WORD_SPACE, TAB_SPACE, COLUMN_SPACE] = [0.17, 0.65, 1.5]

/** The places at which a line's first wide space often ends. */
function tabStopsOf(levels: Scrap[][]): number[] {
  const stops = levels.flatMap((level) => {
    const second = level.find(
      ({ x, size }, at) => at > 0 && x - level[at - 1]!.x - level[at - 1]!.width > TAB_SPACE * size,
    )
    return second ? Math.round(second.x) : []
  })
  const often = Math.max(3, levels.length / 12)
  return [...tally(stops)].flatMap(([stop, times]) => (times >= often ? stop : []))
}

function cellsOf(level: Scrap[], tabStops: number[]): Cell[] {
  const cells: Cell[] = []
  for (const { text, x, y, width, size, ...face } of level) {
    const cell = cells.at(-1)
    const gap = cell ? (x - cell.right) / size : Infinity
    // Bold is often the same words printed twice.
    if (gap < -0.5 && cell!.text.endsWith(text)) continue
    if (gap > (tabStops.some((stop) => Math.abs(x - stop) < 1) ? TAB_SPACE : COLUMN_SPACE))
      cells.push({
        runs: [{ ...face, text: text.trimStart() }],
        text: text.trim(),
        x,
        right: x + width,
      })
    else {
      const isSpaced = gap > WORD_SPACE && !/\s$/.test(cell!.runs.at(-1)!.text) && !/^\s/.test(text)
      cell!.runs.push({ ...face, text: isSpaced ? ` ${text}` : text })
      Object.assign(cell!, { text: textOf(cell!).trim(), right: x + width })
    }
  }
  return cells
}

/** Without a revision's asterisk or a line's number in the right margin, or a scene's number in either. */
function withoutMargins(cells: Cell[]): Cell[] {
  const [first, last] = [cells[0]!, cells.at(-1)!]
  if (cells.length > 1 && /^(\*+|\d+)$/.test(last.text) && first.text !== last.text && last.x > 400)
    return withoutMargins(cells.slice(0, -1))
  const isNumbered = cells.length > 1 && /^\w{0,2}\d[\w.-]{0,4}$/.test(first.text)
  if (isNumbered && last.text === first.text && cells.length > 2) return cells.slice(1, -1)
  return isNumbered && /^(INT|EXT|I\/E)\b/.test(cells[1]!.text) ? cells.slice(1) : cells
}

function lineOf(cells: Cell[], { y, size }: Pick<Line, 'y' | 'size'>): Line {
  const runs = cells.flatMap((cell, at) => (at > 0 ? [{ text: '\t' }, ...cell.runs] : cell.runs))
  const text = cells.map((cell) => cell.text).join('  ')
  return { runs, text, x: cells[0]!.x, right: cells.at(-1)!.right, y, size, cells, isParted: false }
}

export function linesOn(scraps: Scrap[]): Line[] {
  const levels: Scrap[][] = []
  for (const scrap of scraps.filter(({ text }) => text.trim()).sort((a, b) => a.y - b.y))
    if (levels.length > 0 && scrap.y - levels.at(-1)![0]!.y < 0.45 * scrap.size)
      levels.at(-1)!.push(scrap)
    else levels.push([scrap])
  for (const level of levels) level.sort((a, b) => a.x - b.x)
  const tabStops = tabStopsOf(levels)
  return levels.map((level) => lineOf(withoutMargins(cellsOf(level, tabStops)), level[0]!))
}

/** Two speeches printed side by side go one after the other. */
export function inOneColumn(lines: Line[]): Line[] {
  const single: Line[] = []
  for (let at = 0; at < lines.length; at++) {
    const { cells, isParted } = lines[at]!
    const next = lines[at + 1]
    const isDual =
      cells.length === 2 &&
      cells.every(({ text }) => /^[^\p{Ll}\d?!]{2,40}$/u.test(text.replace(/\(.*/, ''))) &&
      next?.isParted === false &&
      next.cells.length === 2 &&
      // In a column of names, the next row starts under this one.
      Math.abs(next.x - cells[0]!.x) > 3
    if (!isDual) {
      single.push(lines[at]!)
      continue
    }
    const [first, divide] = [at, (next.cells[1]!.x + next.cells[0]!.right) / 2]
    while (lines[at + 1]?.isParted === false) at++
    for (const isRight of [false, true])
      lines.slice(first, at + 1).forEach((line, row) => {
        const own =
          row === 0
            ? [cells[Number(isRight)]!]
            : line.cells.filter(({ x }) => x > divide === isRight)
        if (own.length > 0)
          single.push({ ...lineOf(own, line), isParted: row === 0 && (isRight || isParted) })
      })
  }
  return single
}
