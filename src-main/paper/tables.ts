import type { Table } from '#core/export/charts'
import { withQuotesIsolated } from './direction'
import { GREY, HEADING, MARGIN, type Sheets, SMALL } from './sheets'
import { extraLeading, type Style } from './type'

const PADDING = 4
const LATIN_LEADING = 10.5
/** Rows of type. A deeper cell fills its page, and runs on to the next. */
const UNBROKEN = 8

/** Narrow columns get what they need, and wide ones share the rest. */
function widthsFor(sheets: Sheets, { heads, rows }: Table): number[] {
  const needs = heads.map((head, column) => {
    const longestWord = Math.max(
      ...head.split(' ').map((word) => sheets.type.widthOf(word, { ...SMALL, face: 'bold' })),
    )
    const widest = rows.reduce(
      (most, row) => Math.max(most, sheets.type.widthOf(`${row[column]}`, SMALL)),
      longestWord,
    )
    return widest + 2 * PADDING + 1
  })
  let [room, left] = [sheets.measure, needs.length]
  const widths = [...needs]
  for (const column of [...needs.keys()].sort((a, b) => needs[a]! - needs[b]!))
    room -= widths[column] = Math.min(needs[column]!, room / left--)
  return widths.map((width) => width + room / widths.length)
}

/** Draws from `y`, with its heads again on each new page. Gives where it ended. */
export function drawTable(sheets: Sheets, table: Table, y: number, head: string): number {
  const widths = widthsFor(sheets, table)
  const wrapped = (cells: Table['rows'][0], style: Style) =>
    cells.map((cell, column) =>
      sheets.type.paragraphs(withQuotesIsolated(`${cell}`), style, widths[column]! - 2 * PADDING),
    )
  const heads = wrapped(table.heads, { ...SMALL, face: 'bold' })
  const body = table.rows.map((row) => wrapped(row, SMALL))
  const leading = [heads, ...body]
    .flat()
    .reduce(
      (most, rows) =>
        rows.reduce(
          (deepest, row, at) =>
            Math.max(deepest, LATIN_LEADING + extraLeading(rows[at - 1], row, LATIN_LEADING)),
          most,
        ),
      LATIN_LEADING,
    )
  const depthOf = (cells: typeof heads) => Math.max(...cells.map(({ length }) => length))
  let level = y
  const draw = (cells: typeof heads, shade?: string) => {
    const height = depthOf(cells) * leading + 6
    if (shade) sheets.shade({ x: MARGIN, y: level, width: sheets.measure, height }, shade)
    let x = MARGIN
    cells.forEach((rows, column) => {
      // A right-to-left cell is flush right in itself, but stays under its column's head.
      const slack = Math.min(...rows.filter(({ width }) => width > 0).map(({ left }) => left))
      rows.forEach((row, at) => sheets.row(row, x + PADDING - slack, level + leading * (at + 1)))
      x += widths[column]!
    })
    sheets.line([MARGIN, (level += height)], [MARGIN + sheets.measure, level])
  }
  if (level + 60 + depthOf(heads) * leading > sheets.foot) level = sheets.turn(head)
  level = sheets.paragraph(table.title, level, HEADING, head) + 4
  if (table.rows.length === 0)
    return sheets.paragraph('There are none.', level, { ...SMALL, colour: GREY }, head) + 14
  draw(heads, '#ececec')
  const rowsLeft = () => Math.floor((sheets.foot - level - 6) / leading)
  for (let cells of body)
    while (depthOf(cells) > 0) {
      if (rowsLeft() < Math.min(depthOf(cells), UNBROKEN)) {
        level = sheets.turn(head)
        draw(heads, '#ececec')
      }
      const taken = Math.max(1, rowsLeft())
      draw(cells.map((rows) => rows.slice(0, taken)))
      cells = cells.map((rows) => rows.slice(taken))
    }
  for (const note of table.notes ?? [])
    level = sheets.paragraph(`⚠ ${note}`, level + 3, SMALL, head)
  return level + 14
}
