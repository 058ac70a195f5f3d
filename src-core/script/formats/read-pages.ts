import { draftOfBlocks } from '../blocks'
import { readText } from '../read-draft'
import { type Read, tidy } from '../script'
import { isBadInput } from '../../show/bad-input'
import { withoutFurniture } from './page-furniture'
import { blocksOfRows, type Row, screenplayIn } from './screenplay-layout'

/** A run of type on a page. `y` is its baseline, in points down from the top. */
export interface Scrap {
  text: string
  x: number
  y: number
  width: number
  size: number
}

interface Line extends Row {
  y: number
  size: number
  /** Its parts, where wide spaces divide it. */
  cells: Row[]
}

/** In sizes of type: the space that makes a word, and that which makes a column. */
const [WORD_SPACE, COLUMN_SPACE] = [0.17, 2.2]

function linesOn(scraps: Scrap[]): Line[] {
  const levels: Scrap[][] = []
  for (const scrap of scraps.filter(({ text }) => text.trim()).sort((a, b) => a.y - b.y))
    if (levels.length > 0 && scrap.y - levels.at(-1)![0]!.y < 0.45 * scrap.size)
      levels.at(-1)!.push(scrap)
    else levels.push([scrap])
  return levels.map((level) => {
    const cells: Row[] = []
    for (const { text, x, width, size } of level.sort((a, b) => a.x - b.x)) {
      const cell = cells.at(-1)
      const gap = cell ? (x - cell.right) / size : Infinity
      // Bold is often the same words printed twice.
      if (gap < -0.5 && cell!.text.endsWith(text)) continue
      if (gap > COLUMN_SPACE) cells.push({ text, x, right: x + width, isParted: false })
      else
        Object.assign(cell!, {
          text: `${cell!.text}${gap > WORD_SPACE ? ' ' : ''}${text}`,
          right: x + width,
        })
    }
    return lineOf(
      withoutMargins(cells.map((cell) => ({ ...cell, text: tidy(cell.text) }))),
      level[0]!,
    )
  })
}

/** A scene's number in both margins, and a revision's asterisk or a line's number in the right one. */
function withoutMargins(cells: Row[]): Row[] {
  if (
    cells.length > 1 &&
    /^(\*+|\d+)$/.test(cells.at(-1)!.text) &&
    cells[0]!.text !== cells.at(-1)!.text &&
    cells.at(-1)!.x > 400
  )
    return withoutMargins(cells.slice(0, -1))
  const isNumbered = cells.length > 1 && /^\w{0,2}\d[\w.-]{0,4}$/.test(cells[0]!.text)
  if (isNumbered && cells.at(-1)!.text === cells[0]!.text && cells.length > 2)
    return cells.slice(1, -1)
  return isNumbered && /^(INT|EXT|I\/E)\b/.test(cells[1]!.text) ? cells.slice(1) : cells
}

const lineOf = (cells: Row[], { y, size }: Pick<Line, 'y' | 'size'>): Line => ({
  ...{ text: cells.map(({ text }) => text).join('  '), x: cells[0]!.x, right: cells.at(-1)!.right },
  ...{ y, size, cells, isParted: false },
})

/** Two speeches printed side by side go one after the other. */
function inOneColumn(lines: Line[]): Line[] {
  const single: Line[] = []
  for (let at = 0; at < lines.length; at++) {
    const { cells, isParted } = lines[at]!
    const isDual =
      cells.length === 2 &&
      cells.every(({ text }) => /^[^\p{Ll}\d]{2,40}$/u.test(text.replace(/\(.*/, ''))) &&
      lines[at + 1]?.isParted === false &&
      lines[at + 1]!.cells.length === 2
    if (!isDual) {
      single.push(lines[at]!)
      continue
    }
    const [first, divide] = [at, (lines[at + 1]!.cells[1]!.x + lines[at + 1]!.cells[0]!.right) / 2]
    while (lines[at + 1]?.isParted === false) at++
    for (const isRight of [false, true])
      single.push(
        ...lines.slice(first, at + 1).flatMap((line, row) => {
          const own =
            row === 0
              ? [cells[Number(isRight)]!]
              : line.cells.filter(({ x }) => x > divide === isRight)
          return own.length > 0
            ? { ...lineOf(own, line), isParted: row === 0 && (isRight || isParted) }
            : []
        }),
      )
  }
  return single
}

/** A word that a line's end has broken is made whole, and keeps its hyphen only if it has one elsewhere. */
function mendBrokenWords(rows: Row[]) {
  const hyphenated = new Set(
    rows.flatMap(({ text }) => text.toLowerCase().match(/\p{L}+-\p{L}+/gu) ?? []),
  )
  const isTypeset = rows.filter(({ text }) => /\p{Ll}-$/u.test(text)).length > 2
  rows.forEach((row, at) => {
    const [head, next] = [/(\p{L}+)-$/u.exec(row.text.slice(-40))?.[1], rows[at + 1]]
    const tail = head && next && /^(\p{Ll}+)\S*/u.exec(next.text)
    if (!tail) return
    const keepsHyphen = !isTypeset || hyphenated.has(`${head}-${tail[1]}`.toLowerCase())
    row.text = row.text.slice(0, keepsHyphen ? undefined : -1) + tail[0]
    next.text = next.text.slice(tail[0].length).trim()
  })
}

/** A short first page with no speech or heading on it. */
function titleOn(pages: Line[][]): string | undefined {
  const [first = []] = pages
  const isCover =
    pages.length > 1 &&
    first.length < 20 &&
    blocksOfRows(first).every(({ type }) => !/heading|act$/.test(type)) &&
    first[0] &&
    first[0].y > 130
  return isCover ? first[0]!.text : undefined
}

/** A script from the type on its pages, as a PDF gives it. */
export function readPages(scraps: Scrap[][]): Read {
  const printed = scraps.map(linesOn)
  const steps = printed
    .flatMap((lines) => lines.slice(1).map(({ y, size }, at) => (y - lines[at]!.y) / size))
    .filter((step) => step > 0.8)
    .sort((a, b) => a - b)
  const leading = Math.min(1.7, steps[Math.floor(steps.length / 5)] ?? 1)
  const usual = steps.every((step) => step > 1.9) ? 1 : leading
  for (const lines of printed)
    lines.forEach(
      (line, at) =>
        (line.isParted = at > 0 && line.y - lines[at - 1]!.y > 1.35 * usual * line.size),
    )
  const all = printed.map(inOneColumn)
  const title = titleOn(all)
  const pages = withoutFurniture(all.slice(title ? 1 : 0))
  pages.forEach(([first], page) => {
    const last = pages[page - 1]?.at(-1)
    if (!first || !last) return
    const mayBeName = last.text.split(' ').length <= 3 && !/[)\]?!]$/.test(last.text)
    const isShifted = Math.abs(first.x - last.x) > 3 && first.text === first.text.toUpperCase()
    first.isParted = isShifted || (!mayBeName && /[.?!)\]]["’”]?$/.test(last.text))
  })
  mendBrokenWords(pages.flat())
  const rows = pages.flat().filter(({ text }) => text)
  const text = all
    .flat()
    .map((row) => row.text)
    .join('\n')
  const read = (draft: Read['draft']): Read => ({
    text,
    draft: { ...draft, title: title ?? draft.title },
  })
  const laidOut = screenplayIn(rows)
  if (laidOut) return read(laidOut)
  try {
    return read(
      readText(rows.map(({ text, isParted }) => (isParted ? `\n${text}` : text)).join('\n'), false)
        .draft,
    )
  } catch (error) {
    if (!isBadInput(error)) throw error
    return read(draftOfBlocks(blocksOfRows(rows)))
  }
}
