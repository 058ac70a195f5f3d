import { PERSONS } from '../text/lexicon'
import {
  apposed,
  curtailed,
  describedInList,
  heardFirst,
  listedAsOne,
  unnumbered,
} from './by-description'
import { fuller, misprinted, mistitled, resembling, shortened, spelledAlike } from './by-spelling'
import { type Census, type Label, sizeOf } from './census'
import { hasAll } from './likeness'
import type { Link, Test } from './link'
import { namedLater } from './naming'

/** The strongest first. */
const TESTS: Test[] = [
  ...[spelledAlike, shortened, misprinted, fuller, listedAsOne, describedInList, apposed],
  ...[namedLater, unnumbered, heardFirst, curtailed, mistitled, resembling],
]

/** Past this many labels, the rarest are not compared. */
const MOST_COMPARED = 300

/** A wife, a sister or a daughter has the same surname as the man who goes by it alone. */
const isKinOf = ({ words: [title = '', ...name] }: Label, { words }: Label) =>
  /^(mrs|miss|lady|frau|mme|mlle|madame)$/.test(title) &&
  name.length === 1 &&
  name[0] === words.join()

/** Two who answer each other are two, and so are two rows of the cast list. */
export function mayBeOne(a: Label, b: Label, census: Census): boolean {
  const [own, other] = [census.listingOf(a), census.listingOf(b)]
  if (
    own &&
    other &&
    own.name !== other.name &&
    hasAll(own.words, a.words) &&
    hasAll(other.words, b.words)
  )
    return false
  const fewer = Math.min(sizeOf(a), sizeOf(b))
  if (fewer > 2 && (isKinOf(a, b) || isKinOf(b, a))) return false
  // In a long part, one speech may follow another of its own, after a direction.
  const isAkin =
    (!!own && own === other) ||
    (fewer === 1 && a.words[0] === b.words[0] && !PERSONS.has(a.words[0]!))
  return census.answers(a, b) <= fewer / 12 + Number(isAkin && sizeOf(a) + sizeOf(b) > 30)
}

/** For each label, the other that it is most likely the same person as. */
export function linksIn(census: Census): Link[] {
  const labels = census.labels.filter(({ words }) => words.length > 0).slice(0, MOST_COMPARED)
  return labels.flatMap((from) => {
    const others = labels.filter((into) => into !== from && mayBeOne(from, into, census))
    for (const test of TESTS) {
      const link = test(from, others, census)
      if (link) return link
    }
    return []
  })
}
