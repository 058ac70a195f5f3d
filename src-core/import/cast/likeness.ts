import { ORDINALS } from '../label/numbers'
import { MEN, SHORT_TITLES, TELLS_APART, TITLES, WOMEN } from '../text/lexicon'

/** A label's words in lower case, less any article. */
export const wordsOfName = (name: string): string[] => {
  const words: string[] =
    name
      .toLowerCase()
      .replace(/[’']/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  return words.length > 1 && /^(the|an?)$/.test(words[0]!) && !/^a\./i.test(name)
    ? words.slice(1)
    : words
}

export function sexOf(words: string[]): 'he' | 'she' | undefined {
  if (words.some((word) => WOMEN.has(word))) return 'she'
  return words.some((word) => MEN.has(word)) ? 'he' : undefined
}

export const sexesDiffer = (a: string[], b: string[]) =>
  !!sexOf(a) && !!sexOf(b) && sexOf(a) !== sexOf(b)

export const hasAll = (whole: string[], words: string[]) =>
  words.every((word) => whole.includes(word))

export const isOneOfSeveral = (word: string) =>
  /\d|^(first|second|third|fourth|an?other|one|all|both)$/.test(word)

const asFigure = (word: string) =>
  ORDINALS.includes(word)
    ? String(ORDINALS.indexOf(word) + 1)
    : word.replace(/(?<=\d)(st|nd|rd|th|d)$/, '')

/** "Mous" for "Mouser", "Sgt" for "Sergeant", "2nd" for "Second". */
function isShortWord(short: string, long: string): boolean {
  if (asFigure(short) === asFigure(long)) return true
  if (/\d/.test(short + long) || short === 'mr' || short === 'mrs') return false
  // Two long words that are joined, as in "Bürgermädchen", are not the first one's name.
  if (short.length > 5 && long.length > short.length + 5) return false
  if (long.startsWith(short)) return long !== `${short}s` || short.length < 3
  const isContracted =
    SHORT_TITLES.has(short) ||
    (short.length > 1 && !/[aeiouy]/.test(short.slice(1)) && /^[a-z]+$/.test(short))
  if (!isContracted || short[0] !== long[0] || short.at(-1) !== long.at(-1)) return false
  let at = 0
  return [...short].every((letter) => (at = long.indexOf(letter, at) + 1) > 0)
}

/** Whether each word of one label is, or is short for, the same word of another. */
export const isShortFor = (short: string[], long: string[]) =>
  short.length === long.length && short.every((word, at) => isShortWord(word, long[at]!))

/** The words of a full name that a label's are short for, with any between them left out: "Mrs. T." of "Mrs. Ada Tull". */
export function spelledFrom(short: string[], full: string[]): string[] | undefined {
  const found: string[] = []
  let at = full.length
  for (const word of short.toReversed()) {
    const within = full.slice(0, at)
    const isLong = (long: string) => isShortWord(word, long)
    at = within.includes(word) ? within.lastIndexOf(word) : within.findLastIndex(isLong)
    if (at < 0) return undefined
    found.unshift(full[at]!)
  }
  return found
}

/** One letter wrong, added or dropped, or two that have changed places. */
export function isSlipOf(a: string, b: string): boolean {
  if (a === b || Math.max(a.length, b.length) < 4 || /\d/.test(a + b)) return false
  if (a.length === b.length) {
    const wrong = [...a].flatMap((letter, at) => (letter === b[at] ? [] : at))
    const [i = 0, j = 0] = wrong
    return wrong.length === 1 || (wrong.length === 2 && a[i] === b[j] && a[j] === b[i])
  }
  const [short, long] = a.length < b.length ? [a, b] : [b, a]
  let same = 0
  while (same < short.length && short[same] === long[same]) same++
  return long.length === short.length + 1 && short.slice(same) === long.slice(same + 1)
}

/** Whether two labels differ in what tells one of a family, or of a kind, from another. */
export function areToldApart(a: string[], b: string[]): boolean {
  const marks = (words: string[]) =>
    words
      .filter((word) => TELLS_APART.has(word) || /\d|^(i{2,3}|iv)$/.test(word))
      .map(asFigure)
      .join()
  const wed = (words: string[]) => words.find((word) => /^(mrs|miss|lady|mme|mlle)$/.test(word))
  return marks(a) !== marks(b) || sexesDiffer(a, b) || (!!wed(a) && !!wed(b) && wed(a) !== wed(b))
}

export const untitled = (words: string[]) => words.filter((word) => !TITLES.has(word))
