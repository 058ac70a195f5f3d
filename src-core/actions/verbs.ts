// Reads a clause by the records' `verbs`. A frame is words and slots, parted by spaces:
//   a|b    either word          a?     may be absent         ...    up to four other words
//   .      nothing more is said, but how or where            !      before a frame: it is an idiom, and no action
//   WHOM   a person             WHOSE  a person's            SELF   himself, herself
//   PROP, PIECE, DOOR           a thing. TABLE, BED and PIANO are pieces of those kinds
//   WHERE  a place to go follows
// Articles, possessives and adverbs are passed over, as are adjectives before a thing.
import type { Role } from './action'
import { ACTIONS, KINDS, type MoveKind } from './catalogue'

/** A word of a clause, or something that it names. "Her" is both a person and an owner. */
export interface Term<Person> {
  word?: string
  person?: Person
  owner?: Person
  prop?: string
  piece?: { name: string; kind?: string }
  door?: string
  /** An area, or a mark. */
  isPlace?: boolean
  isComma?: boolean
}

export interface Reading<Person> {
  /** None for an idiom. */
  kind?: MoveKind
  roles: { whom?: Person } & Partial<Record<Exclude<Role, 'whom'>, string>>
  /** How many terms it accounts for. */
  length: number
}

interface Slot {
  choices: string[]
  isOptional: boolean
}

interface Frame {
  kind?: MoveKind
  slots: Slot[]
}

const PIECE_KINDS: Record<string, RegExp> = {
  PIECE: /./,
  TABLE: /table|desk|counter/,
  BED: /^bed$/,
  PIANO: /piano/,
}
const PASSED_OVER = /^(the|an?|his|her|their|its|own|some|one|again|\w{3,}ly)$/
const PREPOSITION =
  /^(to|towards?|into|in|on|onto|upon|at|by|with|without|from|for|of|off|out|up|down|over|across|through|round|around|away|aside|back|behind|beside|near|before|after|under|together|again|once|twice|aloud|\w{3,}ly)$/
const OF_MANNER = /^(with|without|again|together|once|twice|aloud|at|by|beside|near|\w{3,}ly)$/
const OF_GOING = /^(to|towards?|into|onto|off|out|away|over|across|up|down|back|through|aside)$/
const [LONGEST_GAP, MOST_ADJECTIVES] = [4, 2]

export function inflections(verb: string): string[] {
  const third = /(s|sh|ch|x|o)$/.test(verb)
    ? `${verb}es`
    : `${verb.replace(/(?<=[^aeiou])y$/, 'ie')}s`
  const stem = verb.replace(/ie$/, 'y').replace(/(?<![eo])e$/, '')
  return [verb, third, `${stem}ing`, `${verb}${verb.at(-1)}ing`]
}

export const slotsOf = (frame: string): Slot[] =>
  frame.split(' ').map((slot) => ({
    choices: slot.replace(/^!|\?$/g, '').split('|'),
    isOptional: slot.endsWith('?'),
  }))

/** By each form of the verb. */
const FRAMES = new Map<string, Frame[]>()
for (const kind of KINDS)
  for (const frame of ACTIONS[kind].verbs ?? []) {
    const [verbs, ...slots] = slotsOf(frame)
    for (const form of verbs!.choices.flatMap(inflections))
      FRAMES.set(form, [
        ...(FRAMES.get(form) ?? []),
        { kind: frame[0] === '!' ? undefined : kind, slots },
      ])
  }

const endsPhrase = <P>(term: Term<P> | undefined, word: RegExp) =>
  !term || !!term.isComma || !!term.isPlace || word.test(term.word ?? '')

/** What a term gives a slot. Nothing if it does not fit. */
function filling<P>(
  choice: string,
  term: Term<P>,
  next?: Term<P>,
): Reading<P>['roles'] | undefined {
  const given = (fits: unknown, roles: Reading<P>['roles'] = {}) => (fits ? roles : undefined)
  // "Her letter" is not her.
  if (choice === 'WHOM')
    return given(
      term.person &&
        (!term.owner ||
          endsPhrase(next, PREPOSITION) ||
          /^(the|an?|his|go)$/.test(next!.word ?? '')),
      { whom: term.person },
    )
  if (choice === 'WHOSE') return given(term.owner, { whom: term.owner })
  if (choice === 'SELF') return given(/sel(f|ves)$/.test(term.word ?? ''))
  if (choice === 'PROP') return given(term.prop, { prop: term.prop })
  if (choice === 'DOOR') return given(term.door, { door: term.door })
  if (Object.hasOwn(PIECE_KINDS, choice))
    return given(term.piece && PIECE_KINDS[choice]!.test(term.piece.kind ?? term.piece.name), {
      piece: term.piece?.name,
    })
  return given(term.word === choice)
}

function matched<P>(
  slots: Slot[],
  terms: Term<P>[],
  at: number,
): Omit<Reading<P>, 'kind'> | undefined {
  const [slot, ...later] = slots
  if (!slot) return { roles: {}, length: at }
  const [first] = slot.choices as [string]
  if (first === '.') return endsPhrase(terms[at], OF_MANNER) ? { roles: {}, length: at } : undefined
  if (first === 'WHERE') {
    const goes = terms.slice(at).some(({ word, isPlace }) => isPlace || OF_GOING.test(word ?? ''))
    return goes ? { roles: {}, length: at + 0.5 } : undefined
  }
  const isThing = first === 'PROP' || first === 'DOOR' || Object.hasOwn(PIECE_KINDS, first)
  let spare = first === '...' ? LONGEST_GAP : isThing ? MOST_ADJECTIVES : 0
  for (let index = at; index < terms.length && !terms[index]!.isComma; index++) {
    const term = terms[index]!
    if (first === '...') {
      const rest = matched(later, terms, index)
      if (rest) return rest
    }
    for (const choice of slot.choices) {
      const roles = filling(choice, term, terms[index + 1])
      const rest = roles && matched(later, terms, index + 1)
      if (rest) return { ...rest, roles: { ...roles, ...rest.roles } }
    }
    if (PASSED_OVER.test(term.word ?? '')) continue
    const isPlain = term.word && !(term.piece ?? term.door ?? term.person)
    if (spare-- === 0 || !isPlain || (isThing && PREPOSITION.test(term.word!))) break
  }
  return slot.isOptional ? matched(later, terms, at) : undefined
}

/** The reading that accounts for most of what follows a verb. */
export function readVerb<P>(form: string, terms: Term<P>[]): Reading<P> | undefined {
  let best: Reading<P> | undefined
  for (const { kind, slots } of FRAMES.get(form) ?? []) {
    const found = matched(slots, terms, 0)
    if (found && found.length > (best?.length ?? -1)) best = { ...found, kind }
  }
  return best
}

export const isVerb = (form: string) => FRAMES.has(form)
