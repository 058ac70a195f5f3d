import { addDirection, addWords, newDirection, newSpeech } from '../import/text/draft'
import { runsIn, shelveEscapes } from '../import/formats/fountain-markup'
import { markedRows } from '../import/formats/write-fountain'
import { textOf } from '../import/text/manuscript'
import type { Line } from '../show/line'
import type { Run } from '../show/styles'
import { wordStarts } from '../show/words'

const marked = (line: Line, from: number, to: number, marks: RegExp) =>
  markedRows(
    line,
    from,
    to,
    (text) => text.replace(marks, '\\$&'),
    (row) => row.replace(/^[~>]/, '\\$&'),
  )

/** A line as it is typed: with Fountain's marks, but for the directions within a speech, which go in square brackets. */
export function textOfLine(line: Line): string {
  const { text } = line
  if (line.kind === 'direction')
    return (line.isTransition ? '> ' : '') + marked(line, 0, text.length, /[\\*_]/g)
  const starts = wordStarts(text)
  const cuts = [0, ...line.directions.map(({ word }) => starts[word] ?? text.length), text.length]
  return cuts
    .slice(1)
    .map((end, at) => {
      const [words, direction] = [marked(line, cuts[at]!, end, /[[\]\\*_]/g), line.directions[at]]
      return `${words}${words && ' '}${direction ? `[${direction.text.replace(/[[\]\\]/g, '\\$&')}] ` : ''}`
    })
    .join('')
    .trim()
}

/** A row that opens with a tilde is sung. */
const runsTyped = (typed: string): Run[] =>
  typed.split(/(?<=\n)/).flatMap((row) => {
    const runs = runsIn(shelveEscapes(row.replace(/^\s*~/, '')))
    return /^\s*~/.test(row) ? runs.map((run) => ({ ...run, sung: true })) : runs
  })

/** A speech, or with no speaker a direction, from what was typed. */
export function lineFromText(id: string, speaker: string | undefined, typed: string): Line {
  const text = typed.toWellFormed().replace(/(?!\n)\p{Cc}/gu, ' ')
  if (speaker === undefined) {
    const runs = runsIn(shelveEscapes(text.replace(/^\s*>/, '')))
    return /^\s*>/.test(text)
      ? { id, ...newDirection([{ text: textOf({ runs }) }]), isTransition: true }
      : { id, ...newDirection(runs) }
  }
  const speech = newSpeech(speaker)
  text.split(/(?<!(?<!\\)\\)\[((?:[^\]\\]|\\.)*)\]/).forEach((part, index) => {
    if (index % 2 === 1) addDirection(speech, part.replace(/\\([[\]\\])/g, '$1'))
    else addWords(speech, runsTyped(part), ' ')
  })
  return { id, ...speech }
}
