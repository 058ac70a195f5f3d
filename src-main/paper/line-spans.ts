import type { Line } from '#core/show/line'
import type { Scene } from '#core/show/show'
import { type Run, runsOf } from '#core/show/styles'
import { wordStarts } from '#core/show/words'
import { isolated } from './direction'
import type { Span, Style } from './type'

const SPEECH: Style = { face: 'text', size: 10.5 }
const LYRIC: Style = { ...SPEECH, face: 'italic' }
const DIRECTION: Style = { face: 'italic', size: 9.5, colour: '#444444' }
const TRANSITION: Style = { face: 'plain', size: 9.5 }

/** A stretch of a line that is all sung, or not sung at all. */
interface Passage {
  isSung: boolean
  spans: Span[]
}

/** Emphasis within italics is upright. */
function emphasised(style: Style, { text, italic, bold, underlined }: Run): Span {
  const isItalic = (style.face === 'italic') !== !!italic
  const upright = style.face === 'plain' ? style.face : 'text'
  const face = isItalic ? (bold ? 'boldItalic' : 'italic') : bold ? 'textBold' : upright
  return { ...style, face, text, isUnderlined: underlined }
}

/** A line as its author set it. `tagOf` gives what to hand back with the place where a word starts. */
export function passagesOf(
  line: Line,
  pauses: Scene['pauses'],
  tagOf: (word: number) => unknown,
): Passage[] {
  const usual = line.kind === 'speech' ? SPEECH : line.isTransition ? TRANSITION : DIRECTION
  const asides = Map.groupBy(
    line.kind === 'speech'
      ? [
          ...line.directions,
          ...pauses
            .filter((pause) => pause.line === line.id)
            .map(({ word, seconds }) => ({ word, text: `Pause, ${seconds} s` })),
        ]
      : [],
    ({ word }) => word,
  )
  const passages: Passage[] = []
  // The last start is the line's end, where a move or a direction may come after the last word.
  wordStarts(line.text).forEach((start, word, starts) => {
    const runs = runsOf(line, start, starts[word + 1])
    const isSung = runs[0] ? !!runs[0].sung : !!passages.at(-1)?.isSung
    if (passages.at(-1)?.isSung !== isSung) passages.push({ isSung, spans: [] })
    const space = word > 0 && runs.length === 0 ? ' ' : ''
    const [first = { ...usual, text: '' }, ...rest] = [
      ...(asides.get(word) ?? []).map(({ text }) => ({
        ...DIRECTION,
        text: `${space}[${isolated(text)}] `,
      })),
      ...runs.map((run) => emphasised(isSung ? LYRIC : usual, run)),
    ]
    passages.at(-1)!.spans.push({ ...first, tag: tagOf(word) }, ...rest)
  })
  return passages
}
