import type { Played } from '#core/export/charts'
import { isolated } from './direction'
import type { Entry, FacingList, Listed } from './facing-list'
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
  /** Who is where as the scene opens, across the top of the facing page. */
  opening: Entry[]
  /** Of the script's own file. */
  page?: string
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

/** Points between the entries for one row and those for the next. */
const BETWEEN = 3

const depthOf = (entries: Entry[]) =>
  entries.reduce((sum, { height, drop = 0 }) => sum + height + drop, 0)

/** The spread with one row more. Its entries stand level with it, so it moves down if the list has got ahead. */
function withRow(
  spread: Spread,
  row: ScriptRow,
  { entries: [first, ...rest], further }: Listed,
): Spread {
  const level = heightOf([...spread.heading, ...spread.script, row])
  const listed = depthOf([...spread.opening, ...spread.entries]) + (first?.height ?? 0)
  const push = first ? Math.max(0, listed + BETWEEN - level) : 0
  return {
    ...spread,
    script: [...spread.script, { ...row, height: row.height + push }],
    entries: first
      ? [...spread.entries, { ...first, drop: level + push - listed }, ...rest]
      : spread.entries,
    further: [...spread.further, ...further],
  }
}

/** A page ends where the script's own does, or sooner if it or the list that faces it is full. */
export function spreadsOf(sheets: Sheets, list: FacingList, { scene, take }: Played): Spread[] {
  const { type, top, foot } = sheets
  const width = sheets.measure - CUES
  const rows = scriptRows(type, scene, take, width)
  const listed = rows.map((row) => list.on(row, take.set))
  const continuing = ({ line, row, isName }: ScriptRow) => {
    if (line.kind !== 'speech' || isName) return []
    const text = `${isolated(line.speaker)} (continued)`
    return stacked(type.wrap([{ ...NAME, colour: GREY, text }], width, row.isRtl), 10)
  }
  const heading = stacked(type.wrap([{ ...HEADING, text: headingOf(scene) }], width), 15)
  const blank = { script: [], entries: [], further: [], opening: [] }
  const spreads: Spread[] = [
    { ...blank, heading, opening: list.opening(take), page: rows[0]?.line.page },
  ]
  rows.forEach((row, at) => {
    const spread = spreads.at(-1)!
    const tried = rows
      .slice(at, at + boundFrom(rows, at))
      .reduce((sofar, each, step) => withRow(sofar, each, listed[at + step]!), spread)
    const isFull =
      top + heightOf([...tried.heading, ...tried.script]) > foot ||
      (tried.entries.length > spread.entries.length &&
        top + depthOf([...tried.opening, ...tried.entries]) > foot)
    const [before, page = spread.page] = [spread.script.at(-1), row.lead.page]
    // A name is never left at a page's foot without its speech.
    if ((isFull || page !== spread.page) && before && !before.isName) {
      spread.after = row
      spreads.push({ ...blank, heading: continuing(row), before, page })
    }
    spreads.push(withRow(spreads.pop()!, row, listed[at]!))
  })
  return spreads
}
