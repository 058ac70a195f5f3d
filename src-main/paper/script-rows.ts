import { type Line } from '#core/show/line'
import { wordsOf } from '#core/show/words'
import type { Remark } from '#core/show/remark'
import type { Scene } from '#core/show/show'
import type { SceneTake, TimedMove } from '#core/take/take'
import { isolated, runsRightToLeft } from './direction'
import { extraLeading, type Row, type Span, type Style, type Typesetter } from './type'

/** What hangs on one word. */
interface Hangers {
  moves: TimedMove[]
  remarks: Remark[]
}

/** One printed row of the script. */
export interface ScriptRow {
  row: Row
  line: Line
  isName: boolean
  /** From the left. A right-to-left row has its indent on the right. */
  indent: number
  /** From the baseline above. It is deeper where numbers stand over it. */
  height: number
  /** In reading order. */
  marks: (Hangers & { x: number })[]
}

const SPEECH: Style = { face: 'text', size: 10.5 }
const DIRECTION: Style = { face: 'italic', size: 9.5, colour: '#444444' }
export const NAME: Style = { face: 'bold', size: 8.5 }
const INDENT = { speech: 14, direction: 40 }
const LEADING = { row: 13.5, between: 5, numbers: 9 }

/** How much higher than usual a number must stand to clear a row's tallest letter. */
export const liftOver = ({ rise }: Row): number => Math.max(0, rise - 9.5)

/** Each word with whatever lies between it and the next. */
function spacedWordsOf(text: string): string[] {
  let end = 0
  const starts = wordsOf(text).map(
    (word) => (end = text.indexOf(word, end) + word.length) - word.length,
  )
  return starts.map((start, at) => text.slice(at > 0 ? start : 0, starts[at + 1]))
}

function spansOf(
  line: Line,
  { pauses }: Scene,
  hangersOn: (word: number) => Hangers | undefined,
): Span[] {
  if (line.kind === 'direction') return [{ ...DIRECTION, text: line.text, tag: hangersOn(0) }]
  const words = [...spacedWordsOf(line.text), '']
  return words.flatMap((text, word) => {
    const asides = [
      ...line.directions.filter((each) => each.word === word).map((each) => each.text),
      ...pauses
        .filter((each) => each.line === line.id && each.word === word)
        .map(({ seconds }) => `Pause, ${seconds} s`),
    ]
    const space = word > 0 && !text ? ' ' : ''
    const spans: Span[] = [
      ...asides.map((aside) => ({ ...DIRECTION, text: `${space}[${isolated(aside)}] ` })),
      { ...SPEECH, text },
    ]
    return spans.map((span, at) => (at === 0 ? { ...span, tag: hangersOn(word) } : span))
  })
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
  return scene.lines.flatMap((line) => {
    const last = line.kind === 'speech' ? wordsOf(line.text).length : 0
    const hangersOn = (word: number) => {
      const on = <T extends { word: number }>(items: T[] = []) =>
        items.filter((item) => Math.min(item.word, last) === word)
      const hangers = { moves: on(moves.get(line.id)), remarks: on(remarks.get(line.id)) }
      return hangers.moves.length + hangers.remarks.length > 0 ? hangers : undefined
    }
    const speaker = line.kind === 'speech' ? line.speaker : ''
    const isRtl = runsRightToLeft(line.text) ?? runsRightToLeft(speaker) ?? false
    const indent = INDENT[line.kind]
    const names = speaker ? type.wrap([{ ...NAME, text: isolated(speaker) }], width, isRtl) : []
    const rows = [...names, ...type.wrap(spansOf(line, scene, hangersOn), width - indent, isRtl)]
    return rows.map((row, at): ScriptRow => {
      const marks = row.tags.map(({ tag, x }) => ({ ...(tag as Hangers), x }))
      const isName = at < names.length
      const height =
        LEADING.row +
        extraLeading(rows[at - 1], row, LEADING.row) +
        (at === 0 ? LEADING.between : 0) +
        (marks.length > 0 ? LEADING.numbers + liftOver(row) : 0)
      return { row, line, isName, indent: isName || isRtl ? 0 : indent, height, marks }
    })
  })
}
