/** Scripts that put no space between words. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}ー]/u
const MAY_BE_UNSPACED = /[\u0e00-\u1fff\u2e80-\uffff]/
const OPENERS = /[\p{Ps}\p{Pi}]*$/u
const SEGMENTER = new Intl.Segmenter('en', { granularity: 'word' })

/** Punctuation stays with the word that it closes or opens. */
function parted(run: string): string[] {
  const starts = [0]
  let last = ''
  for (const { segment, index, isWordLike } of SEGMENTER.segment(run)) {
    if (!isWordLike) continue
    if (last && UNSPACED.test(last + segment))
      starts.push(index - OPENERS.exec(run.slice(Math.max(0, index - 4), index))![0].length)
    last = segment
  }
  return starts.map((start, at) => run.slice(start, starts[at + 1]))
}

/** The planner asks for a line's words over and over, and a dictionary is slow. */
const remembered = new Map<string, string[]>()
const MOST_REMEMBERED = 5000

/** What moves and cues hang on: whatever lies between spaces, and in a script with none, a dictionary's words. */
export function wordsOf(text: string): string[] {
  const runs = text.match(/\S+/g) ?? []
  if (!MAY_BE_UNSPACED.test(text)) return runs
  if (remembered.size > MOST_REMEMBERED) remembered.clear()
  if (!remembered.has(text))
    remembered.set(
      text,
      runs.flatMap((run) => (UNSPACED.test(run) ? parted(run) : run)),
    )
  return [...remembered.get(text)!]
}

/** Where each word begins, and last the text's own length. */
export function wordStarts(text: string): number[] {
  let end = 0
  const starts = wordsOf(text).map((word) => {
    const start = text.indexOf(word, end)
    end = start + word.length
    return start
  })
  return [...starts, text.length]
}

/** From one word up to another, on one row. */
export function wordsBetween(text: string, from: number, to: number): string {
  const starts = wordStarts(text)
  return text
    .slice(starts[from] ?? text.length, starts[to])
    .replace(/\s+/g, ' ')
    .trim()
}

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/gu

/** By most of its letters, so that a speech may open with a foreign name. */
export const isRightToLeft = (text: string) =>
  2 * (text.match(RIGHT_TO_LEFT)?.length ?? 0) > (text.match(/\p{L}/gu)?.length ?? 0)
