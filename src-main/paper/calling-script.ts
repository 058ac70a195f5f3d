import { type Call, callInWords, callsIn } from '#core/export/calls'
import { type Played, runningTime } from '#core/export/charts'
import type { PaperOrder } from '#core/export/paperwork'
import { effectInWords } from '#core/show/effects'
import { countInWords } from '#core/show/music'
import type { Show } from '#core/show/show'
import { timeOfWord } from '#core/take/sample'
import { isolated } from './direction'
import { CUE_COLOURS } from './facing-list'
import { headingOf } from './headings'
import { type ScriptRow, scriptRows } from './script-rows'
import { GREY, HEADING, MARGIN, Sheets, SMALL } from './sheets'
import { heightOf, type Stacked, stacked } from './type'

/** Points: the column that the calls stand in, and what it keeps clear of the script. */
const [COLUMN, GAP] = [175, 16]
/** Rows of what a cue does. The cue list has the whole. */
const MOST_ROWS = 3

interface Said {
  call: Call
  colour: string
  rows: Stacked[]
}

function said(call: Call, text: string, { type }: Sheets): Said {
  const [cue, isGo, width] = [call.cues[0]!, call.kind === 'go', COLUMN - GAP]
  const colour = call.kind === 'warning' ? GREY : CUE_COLOURS[cue.kind]
  const style = { face: isGo ? 'bold' : 'plain', size: isGo ? 12 : 9.5, colour } as const
  const words = [call.count && `On ${countInWords(call.count)}.`, isGo && text.trim()]
    .filter(Boolean)
    .join(' ')
  const what = words ? type.paragraphs(words, SMALL, width).slice(0, MOST_ROWS) : []
  const rows = [
    ...stacked(type.wrap([{ ...style, text: callInWords(call) }], width, false), 14),
    ...stacked(what, 10.5),
  ]
  return { call, colour, rows }
}

/** A rule runs under the row from the margin, and turns up at the word. The calls of one row stand above it, the last on the rule. */
function drawCalls(sheets: Sheets, row: ScriptRow, calls: Said[][], y: number) {
  let level = y - heightOf(calls.flat().flatMap(({ rows }) => rows))
  row.marks.forEach(({ x: along }, index) => {
    const [x, own] = [MARGIN + COLUMN + row.indent + along - 1.5, calls[index]!]
    for (const { row: words, height } of own.flatMap(({ rows }) => rows))
      sheets.row(words, MARGIN, (level += height))
    const { colour, call } = own.at(-1)!
    const [width, under, edge] = [call.kind === 'go' ? 1 : 0.4, y + 3, MARGIN + COLUMN - GAP]
    // Earlier words of the row are reached from above, so that no two rules run together.
    const rule = index === calls.length - 1 ? under : Math.min(level + 3, y - 11)
    sheets.line([MARGIN, level + 3], [edge, level + 3], colour, width)
    sheets.line([edge, level + 3], [edge + 8, rule], colour, width)
    sheets.line([edge + 8, rule], [x, rule], colour, width)
    sheets.line([x, Math.min(rule, y - 9)], [x, under], colour, width)
  })
}

/** The script with nothing on it but what the stage manager calls. */
export function callingScript(show: Show, played: Played[], { size }: PaperOrder): Sheets {
  const sheets = new Sheets(show, size)
  for (const { scene, take, offset } of played) {
    const calls = callsIn(scene, take)
    const remarks = calls.map(({ line, word }, at) => ({
      id: `${at}`,
      kind: 'other' as const,
      text: '',
      line,
      word,
    }))
    const rows = scriptRows(
      sheets.type,
      { ...scene, remarks },
      { ...take, moves: [] },
      sheets.measure - COLUMN,
    )
    const callsOn = rows.map(({ marks }) =>
      marks.map((mark) =>
        mark.remarks
          .map(({ id }) => calls[Number(id)]!)
          .map((call) => said(call, effectInWords(call.cues[0]!, take.set, show.units), sheets)),
      ),
    )
    const turn = (time: number) =>
      sheets.turn(`${isolated(headingOf(scene))} · ${runningTime(offset + time)}`)
    let y = sheets.paragraph(headingOf(scene), turn(0), HEADING)
    sheets.bookmark(headingOf(scene))
    // The margin is free from here down.
    let free = y
    const below = (from: number, at: number) => {
      const needed = heightOf(callsOn[at]!.flat().flatMap((each) => each.rows))
      // Rules that come from above need the space over the row to themselves.
      const clear = callsOn[at]!.length > 1 ? from : free
      return Math.max(from + rows[at]!.height, needed > 0 ? clear + needed + 6 : 0)
    }
    rows.forEach((row, at) => {
      // A name is never left at a page's foot without its speech.
      const foot = row.isName && rows[at + 1] ? below(below(y, at), at + 1) : below(y, at)
      if (foot > sheets.foot) y = free = turn(timeOfWord(take, row.line.id, 0))
      y = below(y, at)
      sheets.row(row.row, MARGIN + COLUMN + row.indent, y)
      drawCalls(sheets, row, callsOn[at]!, y)
      if (row.marks.length > 0) free = y
    })
  }
  return sheets
}
