import type { Line } from '../../show/line'
import { MEN, WOMEN } from './lexicon'
import { phraseOf } from './vocabulary'

export type Gender = 'he' | 'she'

const WOMENS_NAMES =
  /(a|ah|ine|ette|elle|lyn|len|ily|ice|beth|trude|ude)$|^(mary|anne?|jane|kate|nell|rose|ruth|lucy|kitty|sally|molly|rachael|rachel|claire|sue|joan)$/
const MENS_NAMES =
  /(o|us|is|on|rt|rd|ck|ge|am|ald|ter|ian|old|ew|ry|hn|ed|im|ill|om|ul|mes|les|ank|tri|or)$/

function titledGender(name: string): Gender | undefined {
  const words = phraseOf(name).split(' ')
  if (words.some((word) => WOMEN.has(word))) return 'she'
  return words.some((word) => MEN.has(word)) ? 'he' : undefined
}

/** A guess from a title, or failing that from the name's ending. It only breaks ties between candidates. */
export function genderOf(name: string): Gender | undefined {
  const [first = ''] = phraseOf(name).split(' ')
  return (
    titledGender(name) ??
    (WOMENS_NAMES.test(first) ? 'she' : MENS_NAMES.test(first) ? 'he' : undefined)
  )
}

/** A direction that opens with "He", or that names nobody and speaks of "himself" or "his hands". */
const OWN_WORD =
  /^(?:(He|She) |.\P{Lu}*?\b(?:(him|her)self|(his|her) (?:hands|eyes|head|voice|feet))\b)/u
/** Now and then it is said of the listener, so it takes a few, and most of them. */
const [FEWEST, SHARE] = [2, 0.75]

/** Those whom a scene's own directions call "he" or "she", which outweighs the ending of a name. */
export function gendersIn(lines: Line[]): Map<string, Gender> {
  const speeches = lines.filter((line) => line.kind === 'speech')
  const genders = new Map<string, Gender>()
  for (const [name, own] of Map.groupBy(speeches, ({ speaker }) => speaker)) {
    const words = own
      .flatMap(({ directions }) => directions)
      .flatMap(({ text }) => OWN_WORD.exec(text)?.slice(1).find(Boolean) ?? [])
    const share = words.filter((word) => word === 'She' || word === 'her').length / words.length
    if (!titledGender(name) && words.length >= FEWEST && Math.max(share, 1 - share) >= SHARE)
      genders.set(name, share > 0.5 ? 'she' : 'he')
  }
  return genders
}
