import { textOfLine } from '../script/line-text'
import type { Review } from '../show/review'
import type { Show } from '../show/show'

export function wordsInWords({ words }: Review): string {
  const [speech, direction, heading, skipped] = Object.values(words).map((count) =>
    count.toLocaleString('en'),
  )
  const all = Object.values(words)
    .reduce((sum, count) => sum + count)
    .toLocaleString('en')
  return `${all} words: ${speech} of speech, ${direction} of direction, ${heading} of heading and ${skipped} skipped.`
}

export const mergeInWords = ({ from, into, lines, why }: Review['merges'][0]) =>
  (lines.length > 0
    ? `“${from}” was taken to be ${into}, in ${lines.length} ${lines.length > 1 ? 'speeches' : 'speech'}.`
    : `${from} may be ${into}.`) + (why ? ` ${why}` : '')

const opening = (text: string) => text.replace(/\s+/g, ' ').replace(/^(.{100}).+/, '$1…')

export function reviewText(review: Review, { scenes }: Show): string {
  const lines = new Map(scenes.flatMap((scene) => scene.lines).map((line) => [line.id, line]))
  const doubts = review.doubts.map(({ row, reason, source, line: id, added }) => {
    const line = lines.get(id)
    const read =
      line && !added
        ? `\n  read as: ${line.kind === 'speech' ? `${line.speaker}: ` : ''}${opening(textOfLine(line))}`
        : ''
    return `Line ${row}: ${reason}\n  source:  ${opening(source)}${read}`
  })
  const skipped = review.skipped.map(({ row, text }) => `Skipped at line ${row}: ${opening(text)}`)
  return [
    wordsInWords(review),
    ...review.warnings.map(({ text }) => text),
    ...review.merges.map(mergeInWords),
    ...doubts,
    ...skipped,
    ...review.corrections.map(({ says }) => `Corrected: ${says}`),
  ].join('\n')
}
