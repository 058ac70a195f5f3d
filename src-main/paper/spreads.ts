import type { Played } from '#core/export/charts'
import { isolated } from './direction'
import type { FacingList, Listed } from './facing-list'
import { headingOf } from './headings'
import { NAME, type ScriptRow, scriptRows } from './script-rows'
import { GREY, HEADING, type Sheets } from './sheets'
import { heightOf, type Stacked, stacked } from './type'

/** Points: the margin that cues stand in. */
export const CUES = 92
/** Rows. */
const SHORT_LINE = 12

/** A page of script, and the list that faces it. */
export interface Spread extends Listed {
  /** The scene's, or the name of whoever goes on speaking. */
  heading: Stacked[]
  script: ScriptRow[]
  /** The nearest rows of the spreads on either side. */
  before?: ScriptRow
  after?: ScriptRow
}

/** How many rows from one on must share its page: a short line or a short pair, or the start of a long one. */
function boundFrom(rows: ScriptRow[], at: number): number {
  const { line, lead } = rows[at]!
  if (rows[at - 1]?.line === line) return 1
  const ahead = rows.slice(at, at + 2 * SHORT_LINE + 1)
  const own = ahead.filter((row) => row.line === line).length
  const pair = ahead.filter((row) => row.lead === lead).length
  return pair > own && pair <= 2 * SHORT_LINE ? pair : own <= SHORT_LINE ? own : 3
}

/** A page of script ends when it is full, or when the list that faces it reaches `listFoot`. */
export function spreadsOf(
  sheets: Sheets,
  list: FacingList,
  { scene, take }: Played,
  listFoot: number,
): Spread[] {
  const { type, top, foot } = sheets
  const width = sheets.measure - CUES
  const rows = scriptRows(type, scene, take, width)
  const listed = rows.map((row) => list.on(row))
  const continuing = ({ line, row, isName }: ScriptRow) => {
    if (line.kind !== 'speech' || isName) return []
    const text = `${isolated(line.speaker)} (continued)`
    return stacked(type.wrap([{ ...NAME, colour: GREY, text }], width, row.isRtl), 10)
  }
  const heading = stacked(type.wrap([{ ...HEADING, text: headingOf(scene) }], width), 15)
  let spread: Spread = { heading, script: [], entries: list.opening(take), further: [] }
  const spreads = [spread]
  rows.forEach((row, at) => {
    const end = at + boundFrom(rows, at)
    const entries = listed.slice(at, end).flatMap((each) => each.entries)
    const isFull =
      top + heightOf([...spread.heading, ...spread.script, ...rows.slice(at, end)]) > foot ||
      (entries.length > 0 && top + heightOf([...spread.entries, ...entries]) > listFoot)
    const before = spread.script.at(-1)
    // A name is never left at a page's foot without its speech.
    if (isFull && before && !before.isName) {
      spread.after = row
      spread = { heading: continuing(row), script: [], entries: [], further: [], before }
      spreads.push(spread)
    }
    spread.script.push(row)
    spread.entries = spread.entries.concat(listed[at]!.entries)
    spread.further = spread.further.concat(listed[at]!.further)
  })
  return spreads
}
