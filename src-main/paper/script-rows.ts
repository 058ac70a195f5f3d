import { isTransition, type Line } from '#core/show/line'
import type { Remark } from '#core/show/remark'
import type { Scene } from '#core/show/show'
import { wordsOf } from '#core/show/words'
import type { SceneTake, TimedMove } from '#core/take/take'
import { isolated, runsRightToLeft } from './direction'
import { passagesOf } from './line-spans'
import { GREY } from './sheets'
import { extraLeading, type Row, type Style, type Typesetter } from './type'

/** What hangs on one word. */
interface Hangers {
  moves: TimedMove[]
  remarks: Remark[]
}

/** One printed row of the script. */
export interface ScriptRow {
  row: Row
  line: Line
  /** The first of the speeches that are said at once, or else its own line. */
  lead: Line
  isTogether: boolean
  isName: boolean
  opensSong: boolean
  /** From the left. A right-to-left row has its indent on the right. */
  indent: number
  /** From the baseline above. It is deeper where numbers stand over it. */
  height: number
  /** In reading order. */
  marks: (Hangers & { x: number; followsInk: boolean })[]
}

export const NAME: Style = { face: 'bold', size: 8.5 }
const INDENT = { speech: 14, direction: 40, song: 54 }
const LEADING = { row: 13.5, between: 5, numbers: 9 }

/** How much higher than usual a number must stand to clear a row's tallest letter. */
export const liftOver = ({ rise }: Row): number => Math.max(0, rise - 9.5)

/** In runs that are said at once. Most lines stand alone. */
function together(lines: Line[]): Line[][] {
  const runs: Line[][] = []
  lines.forEach((line, at) => {
    if (line.kind === 'speech' && line.isDual && lines[at - 1]?.kind === 'speech')
      runs.at(-1)!.push(line)
    else runs.push([line])
  })
  return runs
}

export function scriptRows(
  type: Typesetter,
  scene: Scene,
  take: SceneTake,
  width: number,
): ScriptRow[] {
  const [moves, remarks] = [
    Map.groupBy(
      take.moves.filter(({ number }) => number > 0),
      ({ line }) => line,
    ),
    Map.groupBy(scene.remarks, ({ line }) => line),
  ]

  function wordRows(line: Line, isRtl: boolean) {
    const last = line.kind === 'speech' ? wordsOf(line.text).length : 0
    const hangersOn = (word: number) => {
      const on = <T extends { word: number }>(items: T[] = []) =>
        items.filter((item) => Math.min(item.word, last) === word)
      const hangers = { moves: on(moves.get(line.id)), remarks: on(remarks.get(line.id)) }
      return hangers.moves.length + hangers.remarks.length > 0 ? hangers : undefined
    }
    return passagesOf(line, scene.pauses, hangersOn).flatMap(({ isSung, spans }, passage) => {
      const indent = INDENT[isSung ? 'song' : line.kind]
      return type.wrap(spans, width - indent, isRtl).map((row, at) => ({
        row,
        // A transition stands at the far side, whichever way it is read.
        indent: isTransition(line) ? (isRtl ? -row.left : width - row.width) : isRtl ? 0 : indent,
        isName: false,
        opensSong: isSung && at === 0,
        standsOff: passage > 0 && at === 0,
      }))
    })
  }

  function rowsOf(line: Line, _: number, [lead = line, second]: Line[]): ScriptRow[] {
    const speaker = line.kind === 'speech' ? line.speaker : ''
    const isRtl = runsRightToLeft(line.text) ?? runsRightToLeft(speaker) ?? false
    const note = line === lead ? '' : `  ${isolated('(at the same time)')}`
    const label = [
      { ...NAME, text: isolated(speaker) },
      { ...NAME, face: 'plain' as const, colour: GREY, text: note },
    ]
    const names = (speaker ? type.wrap(label, width, isRtl) : []).map((row) => ({
      ...{ row, indent: 0, isName: true },
      ...{ opensSong: false, standsOff: false },
    }))
    return [...names, ...wordRows(line, isRtl)].map(({ standsOff, ...set }, at, all) => {
      const marks = set.row.tags.map(({ tag, ...place }) => ({ ...(tag as Hangers), ...place }))
      const height =
        LEADING.row +
        extraLeading(all[at - 1]?.row, set.row, LEADING.row) +
        (at === 0 || standsOff ? LEADING.between : 0) +
        (marks.length > 0 ? LEADING.numbers + liftOver(set.row) : 0)
      return { ...set, line, lead, isTogether: !!second, height, marks }
    })
  }

  return together(scene.lines).flatMap((lines) => lines.flatMap(rowsOf))
}
