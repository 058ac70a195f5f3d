import { MEN, WOMEN } from './lexicon'
import { phraseOf } from './vocabulary'

type Gender = 'he' | 'she'

const WOMENS_NAMES =
  /(a|ah|ine|ette|elle|lyn|len|ily|ice|beth|trude|ude)$|^(mary|anne?|jane|kate|nell|rose|ruth|lucy|kitty|sally|molly|rachael|rachel|claire|sue|joan)$/
const MENS_NAMES =
  /(o|us|is|on|rt|rd|ck|ge|am|ald|ter|ian|old|ew|ry|hn|ed|im|ill|om|ul|mes|les|ank|tri|or)$/

/** A guess from a title, or failing that from the name's ending. It only breaks ties between candidates. */
export function genderOf(name: string): Gender | undefined {
  const words = phraseOf(name).split(' ')
  if (words.some((word) => WOMEN.has(word))) return 'she'
  if (words.some((word) => MEN.has(word))) return 'he'
  if (WOMENS_NAMES.test(words[0]!)) return 'she'
  return MENS_NAMES.test(words[0]!) ? 'he' : undefined
}
