import { PERSONS, SAID_WORDS, SOMETIMES_NAMES, STAGE_WORDS } from '../text/lexicon'
import type { Usage } from './usage'

export const wordsIn = (name: string): string[] =>
  name
    .toLowerCase()
    .replaceAll('’', "'")
    .match(/[\p{L}\p{M}\p{N}'-]+/gu) ?? []

/** "THE MAN WHO SELLS PIES", "Old lady with toaster". */
export const isDescription = (name: string) =>
  PERSONS.has(
    /^(?:(?:the|an?) )?(?:\S+ )??(\S+) (?:who|whose|with|in|at|by|from) /i
      .exec(name)?.[1]!
      .toLowerCase() ?? '',
  )

/** Whether it is what someone is called: "Second Lord", "Aunt Em". */
export function isPerson(name: string): boolean {
  const words = wordsIn(name)
  return (
    isDescription(name) ||
    (!name.includes(',') && (PERSONS.has(words.at(-1)!) || PERSONS.has(words[0]!)))
  )
}

/** Logs of the odds against a name. One that is `DOUBTED` may still teach what the file's conventions are. */
const [RULED_OUT, BARE_TITLE, SAID, DOUBTED] = [-12, -9, -7, -2.9]

export const isPlausible = (doubt: number) => doubt >= DOUBTED

/** What its words alone say against a name. */
export function doubtOf(name: string, usage: Usage): number {
  const words = wordsIn(name)
  const [first = '', last = first] = [words[0], words.at(-1)]
  const isCue =
    STAGE_WORDS.has(first) ||
    (words.length === 2 &&
      STAGE_WORDS.has(last) &&
      /^(at|the|quick|slow|long|short|a)$/.test(first))
  if (isCue) {
    if (words.length === 1)
      return !SOMETIMES_NAMES.has(first) ? RULED_OUT : usage.isListed(name) ? 0 : DOUBTED
    const mayBeName = !words.includes('of') && !/^(enter|exit|exeunt|re-)/.test(first)
    return mayBeName && (usage.isListed(name) || PERSONS.has(last)) ? 0 : RULED_OUT
  }
  const isSaid = (word: string) => SAID_WORDS.has(word) && (word.length > 1 || words.length === 1)
  if (!words.some(isSaid)) return /^(mrs?|ms|mme|mlle)$/.test(last) ? BARE_TITLE : 0
  if (usage.isListed(name) || isDescription(name)) return 0
  if (name !== name.toUpperCase() || first === 'i') return SAID
  // In capitals it may be a name cut short, as OR. is of ORANTE.
  return words.length === 1 ? DOUBTED : PERSONS.has(last) ? -1 : SAID
}
