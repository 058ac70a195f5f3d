// Reads what follows a verb by its frames. A frame is words and slots, parted by spaces:
//   a|b    either word          a?     may be absent         ...    up to four other terms
//   .      nothing more is said, but how or where            !      before a frame: it is an idiom, and no action
//   WHOM   a person             WHOSE  a person's            OTHERS another person's      SELF   himself, herself
//   PROP, PIECE, DOOR, MARK     a thing of that sort. THING is a prop or a noun that may be one
//   SEAT, CHAIR, TABLE, BED, PIANO     pieces of those kinds
//   WHERE  a place to go follows       AHEAD  no object follows     AREA   one follows    ING    a verb in -ing does
// Adverbs and possessives are passed over.
import { ACTIONS, KINDS } from '../../actions/catalogue'
import { furnitureCalled } from '../../show/furniture'
import { type Slot, slotsOf } from '../words/slots'
import { isAdverb, PARTICLES, PREPOSITIONS } from '../words/small-words'
import { verbLemma } from '../words/tagger'
import { DRINKS, NOUNS } from '../words/things'
import { BUSINESS, type Business } from '../words/business'
import {
  IDIOMS,
  type Journey,
  JOURNEY_FRAMES,
  type Sense,
  SENSES,
  WAYS_OF_GOING,
} from '../words/verbs'
import type { Ref, Term, Thing, Verb } from './term'

interface Meaning {
  sense?: Sense
  journey?: Journey
  business?: Business
}

interface Roles {
  whom?: Ref
  /** Whose hand or shoulder it is. */
  whose?: Ref
  prop?: Thing
  piece?: Thing
  door?: Thing
  mark?: string
}

export interface Match extends Meaning, Roles {
  /** How many slots it fills, and the index of the first term after them. */
  score: number
  end: number
}

const FRAMES = new Map<string, { meaning: Meaning; slots: Slot[] }[]>()

function learn(meaning: Meaning, frames: string[] = []) {
  for (const frame of frames) {
    const [verbs, ...slots] = slotsOf(frame)
    for (const verb of verbs!.choices)
      FRAMES.set(verb, [
        ...(FRAMES.get(verb) ?? []),
        { meaning: frame[0] === '!' ? { sense: 'gesture' } : meaning, slots },
      ])
  }
}

// Of two frames that fit equally, the first learnt wins.
learn({ sense: 'gesture' }, IDIOMS)
for (const [business, ...frames] of BUSINESS) learn({ business }, frames)
for (const sense of ['eject', 'show in', 'seat'] as const) learn({ sense }, SENSES[sense])
for (const kind of KINDS) learn({ sense: kind }, ACTIONS[kind].verbs)
for (const [verb, { journey }] of WAYS_OF_GOING) learn({ journey }, [verb])
for (const [journey, frames] of Object.entries(JOURNEY_FRAMES))
  learn({ journey: journey as Journey }, frames)
for (const [sense, frames] of Object.entries(SENSES)) learn({ sense: sense as Sense }, frames)

const verbs = new Map<string, Verb | undefined>()
const MOST_REMEMBERED = 50_000

/** The verb of the lexicon that a word can be a form of. */
export function verbCalled(word: string): Verb | undefined {
  if (verbs.size > MOST_REMEMBERED) verbs.clear()
  if (!verbs.has(word)) {
    const lemma = FRAMES.has(word) ? word : verbLemma(word, (each) => FRAMES.has(each))
    const form =
      lemma === word ? 'base' : /ing$/.test(word) ? 'ing' : /s$/.test(word) ? 's' : 'past'
    verbs.set(word, FRAMES.has(lemma) ? { lemma, form } : undefined)
  }
  return verbs.get(word)
}

export const isVerbForm = (word: string) => !!verbCalled(word)

const PIECE_KINDS = new Map(
  Object.entries({
    ...{
      PIECE: /./,
      TABLE: /table|desk|counter/,
      BED: /^bed$/,
      PIANO: /piano/,
      CHAIR: /chair|stool/,
    },
    SEAT: /chair|stool|sofa|bench|chaise|bed|trunk/,
  }),
)
const OF_MANNER = /^(with|without|together|at|by|beside|near|in|from|for|after|before|as)$/
const OF_GOING =
  /^(to|towards?|into|onto|off|out|away|over|across|up|down|back|through|aside|upstairs)$/
const LONGEST_GAP = 4

const isProp = ({ type }: Thing) => type === 'prop' || type === 'it'

/** What a term gives a slot. Nothing if it does not fit. */
function filling(choice: string, term: Term, isLast: boolean): Roles | undefined {
  const { thing, word, person, owner } = term
  const given = (fits: unknown, roles: Roles = {}) => (fits ? roles : undefined)
  switch (choice) {
    case 'WHOM':
      return given(person && !(owner && isLast), { whom: person })
    case 'WHOSE':
      return given(owner, { whose: owner })
    case 'OTHERS':
      return given(owner, { whom: owner })
    case 'SELF':
      return given(/sel(f|ves)$/.test(word))
    case 'ING':
      return given(/ing$/.test(word))
    case 'MARK':
      return given(term.mark, { mark: term.mark })
    case 'DOOR':
      return given(thing?.type === 'door' || thing?.type === 'it', { door: thing })
    case 'PROP':
    case 'THING':
      if (thing && DRINKS.has(word)) return { prop: { ...thing, ...NOUNS.get(DRINKS.get(word)!)! } }
      if (word === 'them') return { prop: { type: 'it', noun: 'it' } }
      return given(thing && (isProp(thing) || (choice === 'THING' && thing.type === 'other')), {
        prop: thing,
      })
  }
  const kinds = PIECE_KINDS.get(choice)
  if (!kinds) return given(word === choice)
  const kind =
    thing?.type === 'piece' &&
    (furnitureCalled(thing.name ?? thing.noun)?.kind ?? (thing.isFloor ? 'floor' : 'chair table'))
  return given((kind && kinds.test(kind)) || (choice === 'PIECE' && thing?.type === 'it'), {
    piece: thing,
  })
}

/** Whether what is left of a clause is as a slot that fills nothing asks. */
function looksAhead(choice: string, rest: Term[]): boolean | undefined {
  const next = rest.find(({ word }) => !isAdverb(word))
  const ends = !next || !!(next.stop ?? next.area ?? next.side)
  if (choice === '.') return ends || OF_MANNER.test(next.word)
  if (choice === 'AHEAD') return ends || PREPOSITIONS.has(next.word) || PARTICLES.has(next.word)
  if (choice === 'AREA') return !!next?.area
  return choice === 'WHERE' ? rest.some(({ word, area }) => area ?? OF_GOING.test(word)) : undefined
}

function matched(slots: Slot[], terms: Term[], at: number): Match | undefined {
  const [slot, ...later] = slots
  if (!slot) return { score: 0, end: at }
  const [first] = slot.choices as [string]
  const ahead = first.length < 6 && first !== '...' ? looksAhead(first, terms.slice(at)) : undefined
  if (ahead !== undefined) return ahead ? { score: 0.5, end: at } : undefined
  let spare = first === '...' ? LONGEST_GAP : 0
  for (let index = at; index < terms.length && !terms[index]!.stop; index++) {
    const term = terms[index]!
    const afterGap = first === '...' && matched(later, terms, index)
    if (afterGap) return afterGap
    for (const choice of slot.choices) {
      const roles = filling(
        choice,
        term,
        !later.some(({ choices }) => /^(PROP|THING|hand|arm|\.\.\.)$/.test(choices[0]!)),
      )
      const rest = roles && matched(later, terms, index + 1)
      // A word is better evidence than a kind of thing, and an optional slot is little.
      const worth = slot.isOptional
        ? 0.3
        : term.thing?.type === 'it'
          ? 0.8
          : choice === term.word
            ? 1.1
            : 1
      if (rest) return { ...roles, ...rest, score: rest.score + worth }
    }
    if (!isAdverb(term.word) && !term.owner && spare-- === 0) break
  }
  return slot.isOptional ? matched(later, terms, at) : undefined
}

/** Every frame of a verb that fits what follows it, the fullest first. */
export const matchesOf = (lemma: string, terms: Term[]): Match[] =>
  (FRAMES.get(lemma) ?? [])
    .flatMap(({ meaning, slots }) => {
      const found = matched(slots, terms, 0)
      return found ? { ...found, ...meaning } : []
    })
    .sort((a, b) => b.score - a.score)
