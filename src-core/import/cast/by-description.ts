import type { Listing } from '../text/draft'
import { PERSONS, TELLS_APART, TITLES } from '../text/lexicon'
import { type Census, type Label, sizeOf } from './census'
import { areToldApart, isOneOfSeveral, sexesDiffer, wordsOfName } from './likeness'
import { linkWhere } from './link'
import { ENTERS } from './naming'

/** The rows of the cast list that a label is not the name of, but is in: "MRS. CURTIS, the Young Woman"; "MR. BRIGGS" for Lancelot Briggs. */
function rowsDescribing({ text, words }: Label, { listed }: Census): Listing[] {
  const isCalled = ({ about }: Listing) =>
    !/s$/.test(text) &&
    wordsOfName(about.split(/[,;)]/)[0]!.replace(/^or /, '')).join() === words.join()
  const isMister = ({ words: full }: Listing) =>
    words.length === 2 &&
    words[0] === 'mr' &&
    full.length > 1 &&
    full.at(-1) === words[1] &&
    !TITLES.has(full[0]!)
  return listed.filter(
    (listing) =>
      isMister(listing) ||
      (listing.about.toLowerCase().includes(words.at(-1)!) && isCalled(listing)),
  )
}

const areEachListedOnce = (from: Label, into: Label, census: Census) =>
  census.rowsFor(from) === 1 && census.rowsFor(into) === 1

/** "COLONEL" and "ARMITAGE", where the list has Colonel Armitage. */
export const listedAsOne = linkWhere(
  'The cast list has them as one.',
  (from, into, census) =>
    !!census.listingOf(from) &&
    census.listingOf(from) === census.listingOf(into) &&
    sizeOf(into) > sizeOf(from) &&
    !areToldApart(from.words, into.words) &&
    (census.meet(from, into) || areEachListedOnce(from, into, census)),
  (from, into, census) =>
    areEachListedOnce(from, into, census) ||
    from.words.at(-1) !== census.listingOf(from)!.words.at(-1),
)

export const describedInList = linkWhere(
  'The cast list has them as one.',
  (from, into, census) =>
    !census.listingOf(from) &&
    !!census.listingOf(into) &&
    !sexesDiffer(from.words, into.words) &&
    rowsDescribing(from, census).includes(census.listingOf(into)!),
  (from, _, census) => rowsDescribing(from, census).length === 1,
)

/** A direction has "the footman, Henry", or "Colonel Armitage". */
export const apposed = linkWhere(
  'A direction calls them both.',
  (from, into, { phrases }) => {
    const [noun, name] = [from.words.join(' '), into.words.join(' ')]
    if (
      from.words.length > 2 ||
      !PERSONS.has(from.words.at(-1)!) ||
      noun.endsWith('s') ||
      PERSONS.has(into.words.at(-1) ?? 'all')
    )
      return false
    const ways = [
      `the ${noun} , ${name} ,`,
      `${name} , the ${noun} ,`,
      `${name} , the ${noun} .`,
      `${name} ( the ${noun} )`,
    ]
    return [...ways, ...(TITLES.has(noun) ? [`${noun} ${name}`] : [])].some((way) =>
      phrases.includes(` ${way} `),
    )
  },
  (from, into, census) =>
    census.rowsFor(from) < 2 &&
    (census.listingOf(from) ?? census.listingOf(into)) === census.listingOf(into) &&
    (census.meet(from, into) || sizeOf(from) > 5),
)

/** "MURDERER", in each scene into which a direction has just brought the First Murderer. */
export const unnumbered = linkWhere(
  'A direction brings the one on just as the other speaks.',
  (from, into, census) =>
    sizeOf(from) > 0 &&
    TELLS_APART.has(into.words[0]!) &&
    into.words.slice(1).join() === from.words.join() &&
    !census.meet(from, into) &&
    from.places.every(
      (place, at) =>
        census.sceneAt[place] === census.sceneAt[from.places[at - 1]!] ||
        census.toldBetween(place - 3, place).includes(` ${into.words.join(' ')} `),
    ),
)

/** "LANGUID VOICE", who comes on as "LANGUID LORD". */
export const heardFirst = linkWhere(
  'One is the other’s voice.',
  (from, into, census) =>
    from.words.length === 2 &&
    from.words[1] === 'voice' &&
    !PERSONS.has(from.words[0]!) &&
    !isOneOfSeveral(from.words[0]!) &&
    into.words.length === 2 &&
    into.words[0] === from.words[0] &&
    !into.words[1]!.startsWith('voice') &&
    census.meet(from, into),
)

/** Whether one label is first used soon after another, with nobody coming on between. */
function goesOnAs(from: Label, { places: [first = -1] }: Label, census: Census): boolean {
  const last = from.places.findLast((place) => place < first)
  return (
    last !== undefined &&
    first - last < 30 &&
    census.sceneAt[first] === census.sceneAt[last] &&
    !ENTERS.test(census.toldBetween(last + 1, first))
  )
}

const isTheOnlyOne = (from: Label, into: Label, census: Census) =>
  census.rowsFor(into) === 1 &&
  ((/^the /i.test(from.text) &&
    /^the /i.test(into.text) &&
    (census.rowsFor(from) > 0 || census.meet(from, into))) ||
    (/^(old|young|little)$/.test(from.words[0]!) && census.meet(from, into)))

/** "THE YOUNG MOTHER", who goes on as "THE MOTHER". */
export const curtailed = linkWhere(
  'One goes on where the other leaves off.',
  (from, into, census) => {
    const [noun = '', more] = into.words
    const isKind =
      !more &&
      PERSONS.has(noun) &&
      !/^(voices?|chorus|crowd)$/.test(noun) &&
      !/^an? /i.test(into.text)
    return (
      isKind &&
      from.words.length > 1 &&
      from.words.includes(noun) &&
      !from.words.some(isOneOfSeveral) &&
      !from.text.includes('-') &&
      (goesOnAs(from, into, census) || isTheOnlyOne(from, into, census))
    )
  },
)
