import { NAMELESS, PERSONS, TELLS_APART, TITLES } from '../text/lexicon'
import { type Label, sizeOf } from './census'
import { areToldApart, hasAll, isShortFor, isSlipOf } from './likeness'
import { linkWhere } from './link'

const nameOf = ({ words }: Label) => words.join(' ')
const isAnyone = ({ text }: Label) =>
  /^an? (\w+ )?(man|woman|girl|boy|child|voice|lady|gentleman)$/i.test(text)
/** Whether one of two labels is used many times as often as the other. */
const isLopsided = (a: Label, b: Label, times: number) =>
  times * Math.min(sizeOf(a), sizeOf(b)) < Math.max(sizeOf(a), sizeOf(b))
const wordsOnlyIn = (a: Label, b: Label) => a.words.filter((word) => !b.words.includes(word))

/** "PIL." and "PILL.", once both are spelt out. */
export const spelledAlike = linkWhere(
  'Both stand for one name.',
  (from, into, census) =>
    sizeOf(into) >= sizeOf(from) &&
    nameOf(into) === nameOf(from) &&
    (census.meet(from, into) || !(isAnyone(from) || isAnyone(into))),
)

/** "WILL" and "WILLIE". A short form that is a word in its own right may be someone else. */
export const shortened = linkWhere(
  'One is short for the other.',
  (from, into) =>
    isShortFor(from.words, into.words) &&
    nameOf(into).length > nameOf(from).length &&
    !areToldApart(from.words, into.words),
  (from, into, census) => {
    const cut = wordsOnlyIn(from, into).filter(
      (word) => word.length > 2 && !/\d/.test(word) && !TITLES.has(word),
    )
    const isListedSo = !!census.listingOf(from) && census.listingOf(from) === census.listingOf(into)
    const isRare = isLopsided(from, into, 8) && census.meet(from, into)
    return (
      !cut.some((word) => PERSONS.has(word)) &&
      (isListedSo || isRare || !cut.some((word) => census.isInUse(word)))
    )
  },
)

/** "LEVINS" for "LIVENS". */
export const misprinted = linkWhere(
  'They are spelt nearly alike.',
  (from, into, census) =>
    sizeOf(into) > sizeOf(from) &&
    (isSlipOf(nameOf(from), nameOf(into)) || isSlipOf(from.text, into.text)) &&
    nameOf(from) !== `${nameOf(into)}s` &&
    census.meet(from, into) &&
    !areToldApart(from.words, into.words) &&
    !wordsOnlyIn(from, into).some((word) => word.length === 1),
  (from, into, census) =>
    sizeOf(into) >= 3 * sizeOf(from) &&
    !wordsOnlyIn(from, into).some(
      (word) => PERSONS.has(word) || (census.isInUse(word) && !isLopsided(from, into, 20)),
    ),
)

/** "JUDGE BRACK" and "BRACK". */
export const fuller = linkWhere(
  'One has the name in full.',
  (from, into) =>
    into.words.length < from.words.length &&
    hasAll(from.words, into.words) &&
    // A surname alone is the elder's.
    !areToldApart(
      from.words.filter((word) => word !== 'old'),
      into.words,
    ) &&
    !into.words.every((word) => PERSONS.has(word) || TELLS_APART.has(word)) &&
    !from.words.some((word) => /^(of|to|from|in|at|with)$/.test(word)),
  (from, into, census) => {
    const [own, other] = [census.listingOf(from), census.listingOf(into)]
    if (own && other) return own.name === other.name
    const extra = wordsOnlyIn(from, into)
    if (NAMELESS.has(into.words.at(-1)!) || extra.includes('mrs')) return false
    if (extra.every((word) => TITLES.has(word) || word === 'old'))
      return !extra.includes(from.words.at(-1)!)
    return (
      !extra.some((word) => PERSONS.has(word)) &&
      isLopsided(from, into, 10) &&
      census.meet(from, into)
    )
  },
)

/** "MILS. MILER" beside Mrs. Miler's many speeches. */
export const mistitled = linkWhere(
  'They differ only in a misprinted title.',
  (from, into, census) => {
    const [[odd = '', ...name], [title = '', ...other]] = [from.words, into.words]
    return (
      sizeOf(from) <= 4 &&
      sizeOf(into) >= 8 * sizeOf(from) &&
      other.length > 0 &&
      TITLES.has(title) &&
      odd[0] === title[0] &&
      !TITLES.has(odd) &&
      !TELLS_APART.has(odd) &&
      isShortFor(name, other) &&
      !census.listingOf(from) &&
      census.meet(from, into)
    )
  },
)

function beginAlike(a: string, b: string): boolean {
  const share = (letters: number) => a.slice(0, letters) === b.slice(0, letters)
  return (
    share(5) ||
    (share(3) && a.length === b.length) ||
    (share(2) && a.at(-1) === b.at(-1) && Math.abs(a.length - b.length) < 2)
  )
}

/** "CHARLIE", once, among the speeches of Charles. */
export const resembling = linkWhere(
  'They are spelt somewhat alike.',
  (from, into, census) =>
    sizeOf(from) <= 2 &&
    sizeOf(into) >= 8 * sizeOf(from) &&
    /^\p{LC}+$/u.test(nameOf(from)) &&
    into.words.length === 1 &&
    beginAlike(nameOf(from), nameOf(into)) &&
    !PERSONS.has(nameOf(from)) &&
    !/\d/.test(from.text) &&
    !census.listingOf(from) &&
    census.meet(from, into),
  // Nobody of that name is ever brought on, and the other is speaking just then.
  (from, into, census) =>
    census.timesDirected(nameOf(from)) < 2 &&
    from.places.every((place) => into.places.some((other) => Math.abs(other - place) < 10)),
)
