import { LineBreaker } from 'linebreak'

/** Their words have no spaces between them, and only a dictionary can find where they end. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu
const WORDS = new Intl.Segmenter('th', { granularity: 'word' })

/** Where a row may end, by the Unicode line breaking algorithm. The last is the text's end. */
export function breaksIn(text: string): number[] {
  const breaks = new Set([text.length])
  const breaker = new LineBreaker(text)
  for (let next; (next = breaker.nextBreak());) breaks.add(next.position)
  for (const run of text.matchAll(UNSPACED))
    for (const { index, segment, isWordLike } of WORDS.segment(run[0]))
      if (index > 0 && isWordLike && !/^[ๆฯໆៗ]/.test(segment)) breaks.add(run.index + index)
  return [...breaks].sort((a, b) => a - b)
}
