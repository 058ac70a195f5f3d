import { chartOf, cueListOf, type Played, presetsOf, type Table } from '#core/export/charts'
import { csvOf } from '#core/export/csv'
import { paperInks, type PaperOrder } from '#core/export/paperwork'
import { planDrawing } from '#core/export/plan-drawing'
import { BadInput } from '#core/show/bad-input'
import { setOf, type Show } from '#core/show/show'
import { clockTime, movesAround } from '#core/take/sample'
import { planPng, planSvg } from './plan-files'
import { promptBook } from './prompt-book'
import { Sheets, typesetterFor } from './sheets'
import { drawTable } from './tables'
import { trackSheets } from './track-sheets'
import { type Typesetter } from './type'
import { dxfOf } from '#core/export/dxf'
import { tapingOf } from '#core/export/taping'
import { callingScript } from './calling-script'
import { scalePlan } from './scale-plan'

export interface Printed {
  bytes: Uint8Array
  warning?: string
}

/** Parts across one page of the chart. */
const MOST_COLUMNS = 11

function printed(bytes: Uint8Array, { missing }: Typesetter): Printed {
  // The user's screen may lack them too.
  const codeOf = (sign: string) => sign.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')
  const some = [...missing]
    .slice(0, 12)
    .map((sign) => `${sign} (U+${codeOf(sign)})`)
    .join(', ')
  const warning = `The fonts lack ${missing.size} of its letters, which print as boxes: ${some}`
  return { bytes, warning: missing.size > 0 ? warning : undefined }
}

async function planFile(show: Show, { scene, take }: Played, order: PaperOrder): Promise<Printed> {
  const { at, file } = order
  if (file === 'dxf') return { bytes: Buffer.from(dxfOf(setOf(show, scene))) }
  if (at > take.duration) throw new BadInput(`${take.title} lasts only ${clockTime(take.duration)}`)
  const drawing = planDrawing(
    take,
    { time: at, moves: movesAround(take, at), namesPieces: true },
    paperInks(show.cast),
  )
  const [type, title] = [typesetterFor(show), `${take.title}, ${clockTime(at)}`]
  if (file === 'pdf') {
    const sheets = scalePlan(show, drawing, title, order)
    return printed(await sheets.finish(), sheets.type)
  }
  return printed(file === 'png' ? planPng(drawing, type) : planSvg(drawing, title, type), type)
}

/** A scene at a time, so that a page has only those who are in it, and in parts if they are too many. */
function chartPages(show: Show, played: Played[]): Table[] {
  return played.flatMap((scene) => {
    const { heads, rows, notes } = chartOf(show, [scene])
    const parts = Math.max(1, Math.ceil((heads.length - 4) / MOST_COLUMNS))
    return Array.from({ length: parts }, (_, part) => {
      const isShown = (_: unknown, column: number) =>
        column < 4 ? column !== 1 : Math.floor(((column - 4) * parts) / (heads.length - 4)) === part
      const title = `${scene.take.title}${part > 0 ? ', continued' : ''}`
      return {
        title,
        heads: heads.filter(isShown),
        rows: rows.map((row) => row.filter(isShown)),
        notes: part === parts - 1 ? notes : [],
      }
    })
  })
}

function sheetsFor(
  show: Show,
  played: Played[],
  order: PaperOrder,
  table: () => Table,
  report: (share: number) => void,
) {
  if (order.paper === 'promptbook') return promptBook(show, played, order, report)
  if (order.paper === 'calling') return callingScript(show, played, order)
  if (order.paper === 'tracks') return trackSheets(show, played, order, report)
  const [whole, isChart] = [table(), order.paper === 'chart']
  const sheets = new Sheets(show, order.size, isChart || order.paper === 'cues')
  let y = sheets.turn(whole.title)
  for (const part of isChart ? chartPages(show, played) : [whole])
    y = drawTable(sheets, part, y, whole.title)
  return sheets
}

export async function print(
  show: Show,
  played: Played[],
  order: PaperOrder,
  report: (share: number) => void,
): Promise<Printed> {
  const { paper, file } = order
  if (paper === 'plan') return planFile(show, played[0]!, order)
  const table = () =>
    paper === 'chart'
      ? chartOf(show, played)
      : paper === 'cues'
        ? cueListOf(played)
        : paper === 'taping'
          ? tapingOf([...new Set(played.map(({ scene }) => setOf(show, scene)))], show.units)
          : presetsOf(played)
  if (file === 'csv') {
    const { heads, rows, notes = [] } = table()
    const warnings = notes.map((note) => heads.map((_, column) => ['Warning', note][column] ?? ''))
    return { bytes: Buffer.from(csvOf([heads, ...rows, ...warnings])) }
  }
  const sheets = sheetsFor(show, played, order, table, report)
  return printed(await sheets.finish(), sheets.type)
}
