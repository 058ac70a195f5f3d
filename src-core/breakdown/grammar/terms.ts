// From a text to its terms: names and areas first, then tags and verbs, then phrases.
import { KINDS_OF_PEOPLE, TITLES } from '../words/people'
import { ABBREVIATIONS } from '../words/small-words'
import { tagsOf } from '../words/tagger'
import { NOUNS } from '../words/things'
import { areaAt } from './areas'
import { markVerbs } from './find-verbs'
import type { Names } from './names'
import { inPhrases } from './phrases'
import { type Scrap, scrapsOf } from './scraps'
import type { Ref, Term, Thing } from './term'
import { distanceAt } from './distances'

/** A `typed` move and a spoken `order` may open with a plain verb, and the first needs no capitals. */
export type Voice = 'direction' | 'typed' | 'order'

/** Letters that are understood. A long setting of Shaw's has 3,000. */
const LONGEST_DIRECTION = 12_000

const [HE, SHE]: [Ref, Ref] = [
  { pronoun: 'one', sex: 'male' },
  { pronoun: 'one', sex: 'female' },
]
const THEY: Ref = { pronoun: 'they', isPlural: true }
const ALL: Ref = { pronoun: 'all', isPlural: true }
const PRONOUNS = new Map<string, Pick<Term, 'person' | 'owner'>>(
  Object.entries({
    ...{ he: { person: HE }, him: { person: HE }, his: { owner: HE } },
    ...{ she: { person: SHE }, her: { person: SHE, owner: SHE } },
    ...{ they: { person: THEY }, them: { person: THEY }, their: { owner: THEY } },
    ...{ everyone: { person: ALL }, everybody: { person: ALL }, omnes: { person: ALL } },
    ...{ me: { person: { pronoun: 'me' } }, us: { person: { pronoun: 'me' } } },
    ...{ my: { owner: { pronoun: 'me' } }, your: { owner: { pronoun: 'you' } } },
    ...{
      thy: { owner: { pronoun: 'you' } },
      etc: { person: { pronoun: 'crowd', isPlural: true } },
    },
    others: { person: { pronoun: 'others', isPlural: true } },
  } as const),
)

/** Each use is an object of its own, since it is by the object that the story remembers who is meant. */
function pronounCalled(word: string): Pick<Term, 'person' | 'owner'> {
  const { person, owner } = PRONOUNS.get(word)!
  const ref = { ...(person ?? owner) }
  return { person: person && ref, owner: owner && ref }
}

/** Before one of these, "a little" only says how much. */
const AFTER_A_DEGREE =
  /^(nearer|closer|away|apart|aside|to|towards?|forward|back|up|down|left|right|[ud]?s?[lr]?|upstage|downstage|\W*)$/

type Found = [Partial<Term>, length: number]

function nounAt(scraps: Scrap[], at: number): Found | undefined {
  for (let length = Math.min(3, scraps.length - at); length > 0; length--) {
    const parts = scraps.slice(at, at + length)
    if (parts.slice(0, -1).some(({ isDotted, owns }) => isDotted || owns)) continue
    const words = parts.map(({ lower }) => lower)
    const noun = NOUNS.get(words.join(' ')) ?? NOUNS.get(words.join(''))
    if (noun) return [{ word: words.join(' '), thing: { ...noun } }, length]
  }
  return undefined
}

function termAt(scraps: Scrap[], at: number, names: Names, voice: Voice): Found {
  const { lower, text } = scraps[at]!
  if (/^[,—()]|--/.test(text)) return [{ stop: ',' }, 1]
  if (text === ':' && /^announc/.test(scraps[at - 1]?.lower ?? '')) return [{ word: 'now' }, 1]
  if (/^[;:!?.]/.test(text)) return [{ stop: /[;:]/.test(text) ? ';' : '.' }, 1]
  if (/^(each other|one another)$/.test(`${lower} ${scraps[at + 1]?.lower}`))
    return [{ person: { pronoun: 'each other' } }, 2]
  const isDegree =
    lower === 'a' &&
    /^(little|trifle|bit)$/.test(scraps[at + 1]?.lower ?? '') &&
    AFTER_A_DEGREE.test(scraps[at + 2]?.lower ?? '')
  if (isDegree) return [{ word: 'slightly' }, 2]
  const measure = distanceAt(scraps, at)
  if (measure) return measure
  if (PRONOUNS.has(lower)) return [{ word: lower, ...pronounCalled(lower) }, 1]
  const [named, own] = [names.personAt(scraps, at, voice === 'typed'), names.thingAt(scraps, at)]
  if (named && named[1] >= (own?.[1] ?? 0)) return [{ person: named[0] }, named[1]]
  const noun = nounAt(scraps, at)
  if (own && own[1] >= (noun?.[1] ?? 0))
    return [{ word: scraps[at + own[1] - 1]!.lower, ...structuredClone(own[0]) }, own[1]]
  const area = (noun?.[1] ?? 0) < 2 && areaAt(scraps, at, names.sides)
  if (area) return area
  const kind = !noun && KINDS_OF_PEOPLE.get(lower)
  if (!kind) return noun ?? [{ word: lower }, 1]
  return [
    { word: lower, person: { words: [kind.noun], sex: kind.sex, isPlural: kind.isPlural } },
    1,
  ]
}

/** An abbreviation's stop ends the sentence only if a capital follows. */
function endsSentence(term: Term, last: Scrap, next: Scrap | undefined): boolean {
  if (!last.isDotted || ABBREVIATIONS.has(last.lower) || term.side) return false
  const mayBeShort = !!(term.area ?? term.person ?? term.thing?.area) || last.text.length === 1
  return !mayBeShort || !next || next.isCapital
}

/** Nobody does anything in what is quoted, unless they are announced. Its length is kept, so that the rest stays where it was. */
const withoutQuotations = (text: string) =>
  text.replace(/(?<=\S\s+)(?<!announc(?:es|ing)\W{1,3})["“][^"“”]{3,200}["”]/g, (quoted) =>
    (/[.!?]\W$/.test(quoted) ? '.' : '').padStart(quoted.length),
  )

/** "Mr. and Mrs. Dove" are both called Dove. */
const withNamesShared = (scraps: Scrap[]) =>
  scraps.flatMap((scrap, at) => {
    if (scraps[at + 1]?.lower !== 'and' || !ABBREVIATIONS.has(scrap.lower)) return scrap
    const [title, name] = scraps.slice(at + 2, at + 4)
    const isShared = TITLES.has(scrap.lower) && TITLES.has(title?.lower ?? '') && name?.isCapital
    return isShared
      ? [scrap, { ...name, from: scrap.to, to: scrap.to, isDotted: false, owns: false }]
      : scrap
  })

function plainTerms(text: string, names: Names, voice: Voice): Term[] {
  const [scraps, terms] = [
    withNamesShared(scrapsOf(withoutQuotations(text.slice(0, LONGEST_DIRECTION)))),
    [] as Term[],
  ]
  for (let at = 0; at < scraps.length;) {
    const [found, length] = termAt(scraps, at, names, voice)
    const last = scraps[at + length - 1]!
    const term: Term = { word: '', from: scraps[at]!.from, to: last.to, ...found }
    if (/\p{L}-$/u.test(text.slice(Math.max(0, term.from - 2), term.from))) term.isHyphened = true
    if (last.owns && term.person && !PRONOUNS.has(term.word))
      Object.assign(term, { owner: term.person, person: undefined, word: '' })
    terms.push(term)
    at += length
    if (endsSentence(term, last, scraps[at]))
      terms.push({ word: '', from: last.to, to: last.to, stop: '.' })
  }
  return terms
}

/** A word that the tagger will take as it should take the term. */
function standIn({ word, stop, person, owner, side, thing, mark }: Term): string {
  if (stop) return stop
  if (/^[a-z]+$/.test(word)) return word
  if (person ?? owner) return person ? 'John' : 'his'
  return side ? 'beside' : (thing ?? mark) ? 'table' : word ? 'two' : 'there'
}

/** In "takes a letter from the table and opens it", "it" is the letter. Where no prop is named, the story decides. */
function withItBound(terms: Term[]): Term[] {
  let latest: Thing | undefined
  return terms.map((term, at) => {
    const [{ thing }, before] = [
      term,
      terms[at - (terms[at - 1]?.owner && !terms[at - 1]!.verb ? 2 : 1)],
    ]
    const isGoverned = /^(from|on|upon|in|into|off|of|by|beside|under|behind|near|over)$/.test(
      before?.word ?? '',
    )
    if (thing?.type === 'it')
      return latest?.type === 'prop' && !isGoverned
        ? { ...term, thing: { ...latest, isNew: false } }
        : term
    if (thing && !isGoverned) latest = thing
    return term
  })
}

export function termsOf(text: string, names: Names, voice: Voice = 'direction'): Term[] {
  const terms = plainTerms(text, names, voice)
  tagsOf(terms.map(standIn)).forEach((tag, at) => (terms[at]!.tag = tag))
  markVerbs(terms, voice !== 'direction')
  return withItBound(inPhrases(terms, names))
}
