import type { Line } from '../../show/line'
import { wordsOf } from '../../show/line'
import type { DraftLine } from '../script'

export type Use = 'speech' | 'direction' | 'heading' | 'skipped'

/** A word of the source: its place in the text, and what became of it. */
export interface Trace {
  key: string
  start: number
  end: number
  use: Use
}

const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu
/** Words of the source that may lie between two of a line's: few at its start, which has to be sure. */
const GAP = { opening: 3, later: 400 }
const OPENING = 4
const MOST_TRIES = 3000

export const keysIn = (text: string) => text.toLowerCase().match(WORD) ?? []

/** In the order in which they were printed. */
function printed(line: DraftLine | Line): [key: string, use: Use][] {
  const as = (use: Use) => (text: string) => keysIn(text).map((key): [string, Use] => [key, use])
  if (line.kind === 'direction') return as('direction')(line.text)
  const before = Map.groupBy(line.directions, ({ word }) => word)
  return [...wordsOf(line.text), ''].flatMap((word, at) => [
    ...(before.get(at) ?? []).flatMap(({ text }) => as('direction')(text)),
    ...as('speech')(word),
  ])
}

/**
 * Finds each line again in the source, with no help from the reader that made it, so that whatever a reader
 * drops shows as skipped. Gives every word, and for each line the indexes of its first and last.
 */
export function traced(text: string, lines: DraftLine[]) {
  const words = Array.from(text.matchAll(WORD), ({ 0: word, index }): Trace => ({
    ...{ key: word.toLowerCase(), start: index, end: index + word.length },
    use: 'skipped',
  }))
  const places = Map.groupBy(words.keys(), (at) => words[at]!.key)
  const passed = new Map<string, number>()
  let cursor = 0
  const find = (key: string, from: number, gap: number) => {
    for (let at = from; at <= from + gap && at < words.length; at++)
      if (words[at]!.key === key) return at
    return -1
  }
  const startOf = (keys: string[]) => {
    const candidates = places.get(keys[0]!) ?? []
    let index = passed.get(keys[0]!) ?? 0
    while (candidates[index]! < cursor) index++
    passed.set(keys[0]!, index)
    for (const start of candidates.slice(index, index + (keys.length < OPENING ? 1 : MOST_TRIES))) {
      let at = start
      const follows = keys
        .slice(1, OPENING)
        .every((key) => (at = find(key, at + 1, GAP.opening)) >= 0)
      if (follows && (keys.length >= OPENING || cursor === 0 || start - cursor < 2000)) return start
    }
    return -1
  }
  const spans = lines.map((line): [first: number, last: number] | undefined => {
    const own = printed(line)
    const label = line.kind === 'speech' ? keysIn(line.speaker) : []
    const keys = own.slice(0, OPENING).map(([key]) => key)
    const isLabelled = label.length > 0 && find(label[0]!, cursor, 2) >= 0
    const labelled =
      label.length > 0 && (isLabelled || keys.length < OPENING) ? startOf([...label, ...keys]) : -1
    const start = labelled >= 0 ? labelled : keys.length > 0 ? startOf(keys) : -1
    if (start < 0) return undefined
    let [first, at] = [start, start]
    const sequence =
      labelled >= 0 ? [...label.map((key): [string, Use] => [key, 'speech']), ...own] : own
    for (const [key, use] of sequence) {
      const found = find(key, at, GAP.later)
      if (found >= 0) [words[found]!.use, at] = [use, found + 1]
    }
    // A label may be printed otherwise than the reader gives it.
    if (labelled < 0 && label.length > 0)
      for (
        let back = 0;
        back < Math.max(label.length, 3) &&
        first > cursor &&
        (start - cursor <= 4 || back < label.length);
        back++
      )
        words[--first]!.use = 'speech'
    cursor = at
    return [first, at - 1]
  })
  return { words, spans }
}
