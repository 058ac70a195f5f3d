import { type Line } from '#core/show/line'
import { wordsOf } from '#core/show/words'
import type { Remark } from '#core/show/remark'
import type { Scene } from '#core/show/show'
import type { SceneTake, TimedMove } from '#core/take/take'
import type { Row, Span, Style, Typesetter } from './type'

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
  indent: number
  /** From the baseline above. It is deeper where numbers stand over it. */
  height: number
  marks: (Hangers & { x: number })[]
}

const SPEECH: Style = { face: 'text', size: 10.5 }
const DIRECTION: Style = { face: 'italic', size: 9.5, colour: '#444444' }
export const NAME: Style = { face: 'bold', size: 8.5 }
const INDENT = { speech: 14, direction: 40 }
const LEADING = { row: 13.5, between: 5, numbers: 9 }

function spansOf(
  line: Line,
  { pauses }: Scene,
  hangersOn: (word: number) => Hangers | undefined,
): Span[] {
  if (line.kind === 'direction') return [{ ...DIRECTION, text: line.text, tag: hangersOn(0) }]
  const words = [...(line.text.match(/\S+\s*/g) ?? []), '']
  return words.flatMap((text, word) => {
    const asides = [
      ...line.directions.filter((each) => each.word === word).map((each) => each.text),
      ...pauses
        .filter((each) => each.line === line.id && each.word === word)
        .map(({ seconds }) => `Pause, ${seconds} s`),
    ]
    const space = word > 0 && !text ? ' ' : ''
    const spans: Span[] = [
      ...asides.map((aside) => ({ ...DIRECTION, text: `${space}[${aside}] ` })),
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
    const indent = INDENT[line.kind]
    const names = line.kind === 'speech' ? type.wrap([{ ...NAME, text: line.speaker }], width) : []
    return [...names, ...type.wrap(spansOf(line, scene, hangersOn), width - indent)].map(
      (row, at): ScriptRow => {
        const marks = row.spans.flatMap(({ tag, x }) => (tag ? { ...(tag as Hangers), x } : []))
        const isName = at < names.length
        const height =
          LEADING.row + (at === 0 ? LEADING.between : 0) + (marks.length > 0 ? LEADING.numbers : 0)
        return { row, line, isName, indent: isName ? 0 : indent, height, marks }
      },
    )
  })
}
