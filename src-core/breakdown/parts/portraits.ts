import type { Character, Sex } from '../../show/character'
import type { Part } from '../../show/labels'
import type { Line } from '../../show/line'
import { phraseOf } from '../words/lists'
import { KINDS_OF_PEOPLE, type Portrait, SERVANTS, sexByName, sexByTitle } from '../words/people'

export type Described = Part & Pick<Character, 'sex' | 'about' | 'start'>

/** A direction that opens with "He", or that names nobody and speaks of "himself" or "his hands". */
const OWN_WORD =
  /^(?:([Hh]e|[Ss]he) |.\P{Lu}*?\b(?:(him|her)self|(his|her) (?:eyes|head|voice|feet|pocket|breath|seat|throat))\b)/u
/** Now and then it is said of the listener, so it takes a few, and most of them. */
const [FEWEST, SHARE] = [2, 0.75]

/** Those whom their own directions call "he" or "she". */
export function sexesIn(lines: Pick<Line, 'kind'>[]): Map<string, Sex> {
  const speeches = (lines as Line[]).filter((line) => line.kind === 'speech')
  const sexes = new Map<string, Sex>()
  for (const [name, own] of Map.groupBy(speeches, ({ speaker }) => speaker)) {
    const words = own
      .flatMap(({ directions }) => directions)
      .flatMap(({ text }) => OWN_WORD.exec(text.slice(0, 200))?.slice(1).find(Boolean) ?? [])
    const share = words.filter((word) => /^(she|her)$/i.test(word)).length / words.length
    if (
      (words.length >= FEWEST ||
        own.some(({ directions }) =>
          directions.some(({ text }) => /^to (him|her)self/i.test(text)),
        )) &&
      Math.max(share, 1 - share) >= SHARE
    )
      sexes.set(name, share > 0.5 ? 'female' : 'male')
  }
  return sexes
}

/** In "maid to Lady Ada" and "Ada's maid", only "maid" is said of the part. */
export const ownWords = (about: string) =>
  about
    .split(/[,;.]/)
    .flatMap((phrase) =>
      phraseOf(phrase.replace(/.*[’']s?\s|\b(to|of|at|in|with)\b.*/gi, '')).split(' '),
    )

const DEFERENCE =
  /['’]m\.|,\s(sir|ma['’]?am|m['’]m|mum|madam|miss|m['’]lady|your ladyship|m(?:iss|rs?\.) \p{L}+)\s*[.,!?;—-]/iu
const [FEWEST_SPEECHES, BRIEF, OFTEN] = [3, 70, 0.5]

/** Those who say little, and most of it with a "sir" or a "ma'am". */
function deferringIn(lines: Pick<Line, 'kind'>[]): Set<string> {
  const speeches = (lines as Line[]).filter((line) => line.kind === 'speech')
  const defers = ({ text }: Line) => text.length < BRIEF && DEFERENCE.test(text)
  return new Set(
    [...Map.groupBy(speeches, ({ speaker }) => speaker)].flatMap(([name, own]) =>
      own.length >= FEWEST_SPEECHES && own.filter(defers).length >= OFTEN * own.length ? name : [],
    ),
  )
}

export function portraitsOf(cast: Described[], lines: Pick<Line, 'kind'>[]): Portrait[] {
  const [sexes, deferring] = [sexesIn(lines), deferringIn(lines)]
  return cast.map(({ name, aliases, sex, about = '' }) => {
    const [labels, said] = [
      [name, ...aliases].map((label) => phraseOf(label).split(' ')),
      ownWords(about),
    ]
    const words = new Set(
      [...labels.flat(), ...said].map((word) => KINDS_OF_PEOPLE.get(word)?.noun ?? word),
    )
    const known =
      sex ??
      sexByTitle(labels[0]!) ??
      sexes.get(name) ??
      sexByTitle(said) ??
      sexByTitle(labels.flat())
    return {
      ...{ name, aliases, words, isGuessed: !known },
      sex: known ?? labels.map(sexByName).find(Boolean),
      isServant: deferring.has(name) || [...words].some((word) => SERVANTS.has(word)),
    }
  })
}
