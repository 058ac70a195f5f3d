import type { Line, Speech } from '../../show/line'
import type { Scene, Show } from '../../show/show'
import { runsOf, type StyledText } from '../../show/styles'
import { wordStarts } from '../../show/words'
import { isFountainHeading } from './fountain'
import { escapedAtStart, escapedWithin, withMarks } from './fountain-markup'

const escaped = (text: string) => escapedAtStart(escapedWithin(text))

/** Some of a line's letters with their emphasis, and with a tilde before each row that is sung. */
export function markedRows(
  line: StyledText,
  from: number,
  to: number,
  escape: (text: string) => string,
  guard: (row: string) => string,
): string {
  const rows = [...line.text.slice(from, to).matchAll(/\S(?:[^\n]*\S)?/g)].map(
    ({ 0: row, index }) => {
      const runs = runsOf(line, from + index, from + index + row.length)
      return (runs[0]!.sung ? '~' : '') + guard(withMarks(runs, escape))
    },
  )
  return rows.join('\n')
}

const marked = (line: StyledText, from = 0, to = line.text.length) =>
  markedRows(line, from, to, escapedWithin, escapedAtStart)

function speechRows(speech: Speech): string[] {
  const { speaker, text, directions, isDual } = speech
  const name = escaped(speaker).replace(/(?<!^\\)\(/g, '\\(')
  const isPlain = /^\p{Lu}[\p{Lu} ]{0,40}$/u.test(name) && !isFountainHeading(name) && text !== ''
  const starts = wordStarts(text)
  const rows = [`${isPlain ? '' : '@'}${name}${isDual ? ' ^' : ''}`]
  let written = 0
  for (const direction of directions) {
    const upTo = starts[direction.word] ?? text.length
    rows.push(marked(speech, written, upTo), `(${escaped(direction.text)})`)
    written = upTo
  }
  return [...rows, marked(speech, written)].filter(Boolean)
}

function blockOf(line: Line): string {
  if (line.kind === 'speech') return speechRows(line).join('\n')
  if (line.isTransition) return `> ${escaped(line.text).replace(/<$/, '\\<\\ ')}`
  const text = marked(line)
  return /\p{Ll}/u.test(text) && !isFountainHeading(text) ? text : `!${text}`
}

function headingOf({ title, number }: Pick<Scene, 'title' | 'number'>): string {
  const text = escaped(title)
  return `${isFountainHeading(text) ? '' : '.'}${text}${number ? ` #${number}#` : ''}`
}

const entryOf = ({ key, text }: NonNullable<Show['titlePage']>[0]) =>
  `${key}: ${escapedWithin(text).replaceAll('\n', '\n    ')}`

/** Fountain that `readFountain` turns back into the same scenes. */
export const writeFountain = (
  scenes: Pick<Scene, 'title' | 'number' | 'lines'>[],
  titlePage: Show['titlePage'] = [],
) =>
  [
    titlePage.map(entryOf).join('\n'),
    ...scenes.flatMap((scene) => [headingOf(scene), ...scene.lines.map(blockOf)]),
  ]
    .filter(Boolean)
    .join('\n\n') + '\n'
