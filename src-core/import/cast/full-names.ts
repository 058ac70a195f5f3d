import { ORDINALS } from '../label/numbers'
import { PERSONS, SHORT_TITLES, TITLES } from '../text/lexicon'
import { commonestFirst, tally } from '../text/words'
import type { Census, Label } from './census'
import { spelledFrom } from './likeness'

/** The words that a short one may stand for, of those in the cast list and the directions, the likeliest first. */
function longerWords(words: string[], census: Census): string[] {
  const [before, last] = [words.at(-2), words.at(-1)!]
  const isFree = !before || /\d/.test(before)
  const begins = (word: string) => word.length > last.length && word.startsWith(last)
  const rows = census.listed.map((listing) => listing.words)
  const spelled = rows.flatMap((full) => spelledFrom(words, full)?.at(-1) ?? [])
  // "Mr. B." is Leon Burnett, though the list gives him no title.
  const untitledRows = rows.filter(
    (full) => words.length === 2 && TITLES.has(before!) && !TITLES.has(full[0]!),
  )
  const listed =
    spelled.length > 0 ? spelled : untitledRows.flatMap((full) => full.slice(1).at(-1) ?? [])
  const follows = (word: string) =>
    census.phrases
      .split(` ${word} `)
      .slice(0, -1)
      .some((text) =>
        text
          .slice(-40)
          .split(' ')
          .slice(-2)
          .some((each) => each.startsWith(before!)),
      )
  const directed = census.directedWords.filter(
    (word) =>
      begins(word) && word.length > last.length + 1 && (isFree ? last.length > 1 : follows(word)),
  )
  const worth = (word: string) =>
    (census.timesDirected(word) + census.timesSpoken(word) / 4 + 0.1) *
    (listed.includes(word) ? 4 : 1) *
    (word.endsWith('s') &&
    directed.includes(word.slice(0, -1)) &&
    !rows.some((full) => full.includes(word) && full.length > 1) &&
    census.timesDirected(word) < 5 * census.timesDirected(word.slice(0, -1))
      ? 0
      : 1) *
    // One who is numbered is one of several.
    (before && isFree && (/(s|men)$/.test(word) || directed.includes(`${word}s`)) ? 8 : 1)
  return [...new Set([...listed.filter(begins), ...directed])]
    .filter((word) => word !== `${last}s` || last.length < 3)
    .filter(
      (word) =>
        listed.includes(word) ||
        census.timesDirected(word) > census.timesDirected(last) * Number(last.length > 1),
    )
    .filter((word) => !spelled.some(begins) || isFree || spelled.includes(word))
    .sort((a, b) => worth(b) - worth(a))
}

/** The commonest name in the directions whose words a label's begin: "Shabby Person" for "S. P". */
function phraseFor(words: string[], census: Census): string | undefined {
  const found = (census.directed.match(/\p{Lu}\p{L}*(?: \p{Lu}\p{L}*)+/gu) ?? []).flatMap((run) => {
    const all = run.split(' ')
    const start = all.findIndex((_, from) =>
      words.every((word, at) => all[from + at]?.toLowerCase().startsWith(word)),
    )
    return start < 0 ? [] : all.slice(start, start + words.length).join(' ')
  })
  const [phrase, times = 0] =
    commonestFirst(tally(found.map((each) => each.toUpperCase())))[0] ?? []
  return times > 1 ? phrase : undefined
}

/** A label with its short words spelt out, from the cast list or else from the directions: HAMLET for "Ham". */
export function spelledOut({ text, words }: Label, census: Census): string {
  const printed = text
    .replace(/^the (?=\S{3})/i, '')
    .replace(/\.$/, '')
    .toUpperCase()
  const isListed = (word: string) => census.listed.some((listing) => listing.words.includes(word))
  // A name that is said aloud is a name, whatever longer one it begins.
  const isWhole = (word: string) =>
    /\d|\p{Lo}/u.test(word) ||
    word.length > 7 ||
    /^(an?|the) /i.test(text) ||
    TITLES.has(word) ||
    PERSONS.has(word) ||
    (word.length > 2 &&
      (isListed(word) || (census.timesSpoken(word) > 1 && census.timesDirected(word) > 0)))
  const isBareTitle = words.length === 1 && SHORT_TITLES.has(words[0]!) && words[0]!.length > 3
  if (words.length === 0 || (words.every(isWhole) && !isBareTitle)) return printed
  const phrase = words.length > 1 && !isWhole(words[0]!) && phraseFor(words, census)
  if (phrase) return phrase
  const listing = census.listingOf({ words })
  const leading = (listing && spelledFrom(words, listing.words)) ?? words
  const last =
    (isWhole(words.at(-1)!) && !isBareTitle ? undefined : longerWords(words, census)[0]) ??
    words.at(-1)!
  // "2 Sol." is one of those whom the directions call Soldiers.
  const full = [
    ...leading.slice(0, -1),
    /\d/.test(words[0]!) && last !== words.at(-1)
      ? last.replace(/men$/, 'man').replace(/(?<!s)s$/, '')
      : last,
  ]
  if (full.join() === words.join()) return printed
  return full
    .map((word, at) => {
      const own = words[at]!
      if (/\d/.test(own)) return (at === 0 && ORDINALS[parseInt(own) - 1]) || own
      if (at < full.length - 1 && (SHORT_TITLES.has(own) || word.length === 1)) return `${own}.`
      return census.printingOf(word)
    })
    .join(' ')
    .toUpperCase()
}
