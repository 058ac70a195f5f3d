import { type Listing } from '../text/draft'
import type { Piece } from '../label/pieces'
import { tidy } from '../text/words'
import { areToldApart, sexOf, spelledFrom, wordsOfName } from './likeness'

const AFTER_NAME = /[,;:：，。（－\t([{}]|\s?\.\s?\.|--|\s[—–-]\s|—|(?<=\p{L}{5})\.\s/u

/** "Tom and Ada Tull" are two, with one surname. */
function couple(name: string): string[] {
  const [, one, other, surname] = /^(\S+) (?:and|AND|&|und|et|y) (\S+) (\S+)$/.exec(name) ?? []
  return surname ? [`${one} ${surname}`, `${other} ${surname}`] : [name]
}

/** The names in a list of characters, each with what its row says of it. */
export const listingsIn = (pieces: Piece[]): Listing[] =>
  pieces
    .flatMap(({ rows }) => rows)
    .flatMap(({ text }) => {
      // A Chinese name of two signs is often spaced out to the width of three.
      const row = text.slice(0, 300).replace(/^[-•*\s]+|(?<=^\p{sc=Han})\s(?=\p{sc=Han}\s)/gu, '')
      const end = AFTER_NAME.exec(row)?.index ?? row.length
      const name = tidy(row.slice(0, end)).replace(/\.$/, '')
      // After leaders or a wide space comes the actor.
      const about = tidy(row.slice(end).split(/\.\s?\.\s?\./)[0]!).replace(/^[^\p{L}\p{N}]+/u, '')
      return /^[\p{Lu}\p{Lo}]/u.test(name) && name.split(' ').length <= 6
        ? couple(name).map((name) => ({ name, words: wordsOfName(name), about }))
        : []
    })

/** The one row of the cast list that a label names, if just one fits it best. */
export function listingOf(words: string[], listed: Listing[]): Listing | undefined {
  const fits = listed.flatMap((listing) => {
    const full = listing.words
    const spelled = spelledFrom(words, full)
    if (!spelled || areToldApart(words, full)) return []
    // A bare surname is the man's, and a given name is anyone's.
    const isSurname = words.length === 1 && full.length > 1 && spelled[0] === full.at(-1)
    const isWifes = isSurname && sexOf(full) === 'she'
    const exact = Number(spelled.join() === words.join())
    return {
      listing,
      fit:
        4 * exact +
        3 * Number(full.length === words.length) -
        2 * Number(isWifes) -
        Number(isSurname) / 2,
    }
  })
  const [best, next] = fits.sort((a, b) => b.fit - a.fit)
  return best && (!next || next.fit < best.fit || next.listing.name === best.listing.name)
    ? best.listing
    : undefined
}
