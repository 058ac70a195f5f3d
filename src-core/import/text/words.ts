const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`
const WORD = new RegExp(String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, 'gu')
const LATIN_WORD = /[a-z0-9]+/g
const BEYOND_LATIN = /[^\0-\x7f\u2010-\u2027]/

/** A text's words as they are counted and compared. Each Chinese or Japanese sign is one. */
export const keysIn = (text: string): string[] =>
  text.toLowerCase().match(BEYOND_LATIN.test(text) ? WORD : LATIN_WORD) ?? []

export const tidy = (text: string) => text.replace(/\s+/g, ' ').trim()

export const hasWords = (text: string) => /[\p{L}\p{N}]/u.test(text)

export const isCapitals = (text: string) => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text)

export const endsSentence = (text: string) =>
  /[.?!)\]}—–。？！」）】…:-]["'’”»]*$/.test(text.slice(-6)) &&
  !/\b(?:Mrs?|MRS?|Ms|Dr|DR|St)\.$/.test(text.slice(-6))

export function tally<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>()
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1)
  return counts
}

export const commonestFirst = <T>(counts: Map<T, number>) => [...counts].sort((a, b) => b[1] - a[1])

export const sumOf = <T>(items: readonly T[], amount: (item: T) => number) =>
  items.reduce((sum, item) => sum + amount(item), 0)
