import type { Line, Speech } from '../../show/line'
import type { Scene } from '../../show/show'
import { escaped } from './fountain-markup'
import { isFountainHeading } from './fountain'

function speechRows({ speaker, text, directions }: Speech): string[] {
  const name = escaped(speaker).replace(/(?<!^\\)\(/g, '\\(')
  const isPlain = /^\p{Lu}[\p{Lu} ]{0,40}$/u.test(name) && !isFountainHeading(name) && text !== ''
  const starts = [...text.matchAll(/\S+/g)].map(({ index }) => index)
  const rows = [isPlain ? name : `@${name}`]
  let written = 0
  for (const direction of directions) {
    const upTo = starts[direction.word] ?? text.length
    rows.push(escaped(text.slice(written, upTo).trim()), `(${escaped(direction.text)})`)
    written = upTo
  }
  return [...rows, escaped(text.slice(written))].filter(Boolean)
}

function blockOf(line: Line): string {
  if (line.kind === 'speech') return speechRows(line).join('\n')
  const text = escaped(line.text)
  return /\p{Ll}/u.test(text) && !isFountainHeading(text) ? text : `!${text}`
}

function headingOf(title: string): string {
  const text = escaped(title)
  return isFountainHeading(text) ? text : `.${text}`
}

/** Fountain that `readFountain` turns back into the same scenes. */
export const writeFountain = (scenes: Pick<Scene, 'title' | 'lines'>[]) =>
  scenes.flatMap(({ title, lines }) => [headingOf(title), ...lines.map(blockOf)]).join('\n\n') +
  '\n'
