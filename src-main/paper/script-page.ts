import type { PaperOrder } from '#core/export/paperwork'
import type { Inks } from '#core/export/plan-drawing'
import { cueName } from '#core/show/remark'
import { CUE_COLOURS } from './facing-list'
import { liftOver, type ScriptRow } from './script-rows'
import { GREY, INK, MARGIN, type Sheets } from './sheets'
import { CUES, type Spread } from './spreads'

type Placed = ScriptRow & { y: number }

const SONG_SIGN = { face: 'plain', size: 10, colour: GREY } as const

/** Beside speeches that are said at once. An end is left open where they run over the page. */
function drawBracket(sheets: Sheets, rows: Placed[], left: number, { before, after }: Spread) {
  const [{ lead, row, y: first }, last] = [rows[0]!, rows.at(-1)!.y]
  const [x, arm] = row.isRtl ? [left + sheets.measure - CUES + 7, -4] : [left - 7, 4]
  const [top, foot] = [first - 10, last + 5]
  sheets.line([x, top], [x, foot], INK, 1)
  if (before?.lead !== lead) sheets.line([x, top + 0.5], [x + arm, top + 0.5], INK, 1)
  if (after?.lead !== lead) sheets.line([x, foot - 0.5], [x + arm, foot - 0.5], INK, 1)
}

function drawMarks(sheets: Sheets, placed: Placed[], left: number, inks: Inks) {
  const hasCuesLeft = left > MARGIN
  const edge = hasCuesLeft ? MARGIN : sheets.width - MARGIN - CUES + 12
  let lowest = 0
  for (const { row, marks, indent, y } of placed) {
    // Numbers queue in the way that the row is read, and `next` is measured that way.
    const [way, top] = [row.isRtl ? -1 : 1, y - liftOver(row)]
    const limit = row.isRtl ? -24 : sheets.width - 24
    let next = -Infinity
    for (const { moves, remarks, x: along, followsInk } of marks) {
      // Chinese and Thai leave no space for a stroke to stand in.
      const x = left + indent + along - (followsInk ? 0 : 1.8 * way)
      sheets.line([x, top - 13], [x, y - 6], INK, 0.7)
      next = Math.max(next, way * x)
      for (const { number, who } of moves)
        if (next < limit)
          next += sheets.badge(number, [way * next, top - 14.5], inks.of(who), row.isRtl) + 1
      for (const remark of remarks) {
        const colour = CUE_COLOURS[remark.kind]
        lowest = Math.max(lowest + 11, y)
        sheets.write(cueName(remark) || '✎', edge, lowest, { face: 'bold', size: 10, colour })
        if (remark.kind !== 'remark')
          sheets.line([hasCuesLeft ? edge : sheets.width - MARGIN, y + 3], [x, y + 3], colour, 0.6)
        sheets.line([x, y - 9], [x, y + 3], colour, 0.9)
      }
    }
  }
}

export function drawScriptPage(
  sheets: Sheets,
  spread: Spread,
  side: PaperOrder['side'],
  inks: Inks,
) {
  const left = MARGIN + (side === 'left' ? CUES : 0)
  let y = sheets.top
  for (const { row, height } of spread.heading) sheets.row(row, left, (y += height))
  const placed = spread.script.map((row) => ({ ...row, y: (y += row.height) }))
  for (const { row, indent, y } of placed) sheets.row(row, left + indent, y)

  // The marks are drawn last, so that the script reads on unbroken when it is searched or copied.
  for (const { row, indent, y } of placed.filter(({ opensSong }) => opensSong)) {
    const x = row.isRtl ? row.left + row.width + 8 : indent - 14
    sheets.write('♪', left + x, y, SONG_SIGN)
  }
  const together = placed.filter(({ isTogether }) => isTogether)
  for (const rows of Map.groupBy(together, ({ lead }) => lead).values())
    drawBracket(sheets, rows, left, spread)
  drawMarks(sheets, placed, left, inks)
}
