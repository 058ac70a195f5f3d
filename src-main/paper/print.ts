import {
  chartOf,
  cueListOf,
  type Played,
  presetsOf,
  runningTime,
  type Table,
} from '#core/export/charts'
import { swingTracks } from '#core/export/covers'
import { csvOf } from '#core/export/csv'
import { dxfOf } from '#core/export/dxf'
import { type Paper, paperInks, type PaperOrder, PAPERS } from '#core/export/paperwork'
import { planDrawing } from '#core/export/plan-drawing'
import { endsOf } from '#core/export/scene-ends'
import { seatDrawing, seatTableOf, WORTH_LISTING } from '#core/export/seat-paper'
import { changesIn, type SceneChange, shiftPlotOf } from '#core/export/shift-plot'
import { tapingOf } from '#core/export/taping'
import { quickChangesOf, timesOff } from '#core/export/time-off'
import { BadInput } from '#core/show/bad-input'
import { groupCalled } from '#core/show/group'
import { setOf, type Show } from '#core/show/show'
import { sightFromEverySeat } from '#core/stagecraft/seat-map'
import { clockTime, movesAround } from '#core/take/sample'
import { callingScript } from './calling-script'
import { formationCharts } from './formation-charts'
import { groupSheet } from './group-sheet'
import { planPng, planSvg } from './plan-files'
import { promptBook } from './prompt-book'
import { scalePlan } from './scale-plan'
import { HEADING, MARGIN, Sheets, typesetterFor } from './sheets'
import { drawTable } from './tables'
import { trackSheets } from './track-sheets'
import { type Typesetter } from './type'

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

/** `all` are the scenes that bear on those that are `wanted`. */
interface Scenes {
  all: Played[]
  wanted: Played[]
}

const endsIn = (played: Played[]) => played.map(({ scene, take }) => endsOf(scene, take))

/** A stock house is built round each set, so the map is of the scenes that share the first one's. */
function sightIn({ wanted }: Scenes) {
  const { set } = wanted[0]!.take
  const alike = wanted.filter(({ take }) => take.set.audience === set.audience)
  return { set, scenes: alike.map(({ take }) => sightFromEverySeat(take)) }
}

const changesOf = (show: Show, { all, wanted }: Scenes) =>
  changesIn(endsIn(all), show).filter(({ id }) => wanted.some(({ scene }) => scene.id === id))

function tableFor(paper: Paper, show: Show, scenes: Scenes): Table {
  const { all, wanted } = scenes
  if (paper === 'chart') return chartOf(show, wanted)
  if (paper === 'cues') return cueListOf(wanted, show.units)
  if (paper === 'taping')
    return tapingOf([...new Set(wanted.map(({ scene }) => setOf(show, scene)))], show.units)
  if (paper === 'shifts') return shiftPlotOf(changesOf(show, scenes))
  if (paper === 'changes')
    return quickChangesOf(
      endsIn(all),
      show,
      wanted.map(({ scene }) => scene.id),
    )
  if (paper !== 'seats') return presetsOf(wanted)
  const sight = sightIn(scenes)
  return seatTableOf(sight.set, sight.scenes)
}

function seatMap(show: Show, scenes: Scenes, { size }: PaperOrder): Sheets {
  const [sheets, { set, scenes: sight }] = [new Sheets(show, size), sightIn(scenes)]
  const head = `Seat map${show.venue ? ` · ${show.venue.name}` : ''}`
  const y =
    sheets.paragraph(
      'For how much of the talk the speaker is hidden from each seat',
      sheets.turn(head),
      HEADING,
    ) + 8
  sheets.plan(seatDrawing(set, sight, paperInks(show.cast)), {
    x: MARGIN,
    y,
    width: sheets.measure,
    height: sheets.foot - y,
  })
  drawTable(sheets, seatTableOf(set, sight, WORTH_LISTING), sheets.turn(head), head)
  return sheets
}

/** A table for each change, under its time. */
const shiftPages = (changes: SceneChange[]): Table[] =>
  changes
    .filter(({ jobs }) => jobs.length > 0)
    .map((change) => {
      const { heads, rows } = shiftPlotOf([change])
      const title = `${change.title} · ${runningTime(change.seconds)}`
      return {
        title,
        heads: heads.slice(1),
        rows: rows.map((row) => row.slice(1)),
        notes: change.notes,
      }
    })

/** A table in its parts, or whole if it has none. */
function tableSheets(sheets: Sheets, whole: Table, parts: Table[]): Sheets {
  let y = sheets.turn(whole.title)
  for (const part of parts.length > 0 ? parts : [whole]) y = drawTable(sheets, part, y, whole.title)
  return sheets
}

function sheetsFor(show: Show, scenes: Scenes, order: PaperOrder, report: (share: number) => void) {
  const [{ paper }, { all, wanted }] = [order, scenes]
  if (paper === 'promptbook') return promptBook(show, all, order, report)
  if (paper === 'calling') return callingScript(show, wanted, order)
  const group = order.who && groupCalled(show, order.who)
  if (paper === 'tracks' && group) return groupSheet(show, wanted, group, order.size)
  if (paper === 'tracks')
    return trackSheets(show, wanted, timesOff(endsIn(all), show), order, report)
  if (paper === 'formations') return formationCharts(show, wanted, order)
  if (paper === 'swings') {
    const none = { title: PAPERS.swings[0], heads: [], rows: [] }
    return tableSheets(
      new Sheets(show, order.size, true),
      none,
      swingTracks(show, wanted, order.who),
    )
  }
  if (paper === 'seats') return seatMap(show, scenes, order)
  const whole = tableFor(paper, show, scenes)
  const parts =
    paper === 'chart'
      ? chartPages(show, wanted)
      : paper === 'shifts'
        ? shiftPages(changesOf(show, scenes))
        : []
  return tableSheets(
    new Sheets(show, order.size, /^(chart|cues|changes)$/.test(paper)),
    whole,
    parts,
  )
}

function asCsv({ heads, rows, notes = [] }: Table): Printed {
  const warnings = notes.map((note) => heads.map((_, column) => ['Warning', note][column] ?? ''))
  return { bytes: Buffer.from(csvOf([heads, ...rows, ...warnings])) }
}

/** A table for each actor. */
export async function printRevisions(
  show: Show,
  table: Table,
  order: PaperOrder,
): Promise<Printed> {
  if (order.file === 'csv') return asCsv(table)
  const parts = [...Map.groupBy(table.rows, ([actor]) => actor)].map(([actor, rows], at, all) => ({
    ...{ title: `${actor}`, heads: table.heads.slice(1), rows: rows.map((row) => row.slice(1)) },
    notes: at === all.length - 1 ? table.notes : [],
  }))
  const sheets = tableSheets(new Sheets(show, order.size), table, parts)
  return printed(await sheets.finish(), sheets.type)
}

export async function print(
  show: Show,
  all: Played[],
  order: PaperOrder,
  report: (share: number) => void,
): Promise<Printed> {
  const { paper, file } = order
  if (paper === 'plan') return planFile(show, all[0]!, order)
  const scenes = { all, wanted: all.filter(({ scene }) => (order.scene ?? scene.id) === scene.id) }
  if (file === 'csv') return asCsv(tableFor(paper, show, scenes))
  const sheets = sheetsFor(show, scenes, order, report)
  return printed(await sheets.finish(), sheets.type)
}
