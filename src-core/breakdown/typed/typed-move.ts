// A director's typed move, through the grammar of directions. That passes over what it does not know, so each word is
// then left out in turn: one that makes no difference was not understood, and the move is refused.
import { ACTIONS } from '../../actions/catalogue'
import { isSlipOf } from '../../import/cast/likeness'
import { BadInput, isBadInput } from '../../show/bad-input'
import { type Character, inProse } from '../../show/character'
import { placesIn } from '../../show/move'
import type { StageSet } from '../../show/set'
import { readDirection } from '../grammar/direction'
import { verbCalled } from '../grammar/frames'
import { Names } from '../grammar/names'
import { portraitsOf } from '../parts/portraits'
import { isCalled, opensOn } from '../staging/on-the-set'
import { isAimed } from '../staging/stager'
import type { Intent } from '../story/intent'
import { phraseOf, wordSet } from '../words/lists'
import { ARTICLES, isAdverb } from '../words/small-words'
import { NOUNS } from '../words/things'
import { WAYS_OF_GOING } from '../words/verbs'
import { SHORTHAND } from './shorthand'
import { inEnglish, isEnglish, type Token, tokensOf } from './spelling-out'
import { type Doer, Lacking, TypedReader } from './typed-reader'

/** These only join the words that matter, or say again what those have said. */
const LINKS = wordSet(`
  to toward towards into onto upon on in at by of from for through via with near beside alongside against
  over across up down out off and then his her their him herself himself it stage side position hands
  seat floor spot place area way`)

const OPPOSITES = new Map(
  ['left right', 'above below', 'top bottom', 'l r'].flatMap((pair) => {
    const [one, other] = pair.split(' ') as [string, string]
    return [
      [one, other],
      [other, one],
    ]
  }),
)

/** The move without one of its words. To leave a word out may only break the sentence, so its opposite is put in if it has one. */
function variantsOf(tokens: Token[], at: number): Token[][] {
  const { lower, is } = tokens[at]!
  const other = OPPOSITES.get(lower)
  if (other)
    return [
      tokens.with(at, { is, lower: other, text: is === 'area' ? other.toUpperCase() : other }),
    ]
  const article = +(tokens[at - 1]?.lower === 'the')
  return [
    tokens.toSpliced(at, 1),
    ...(tokens[at + 1]?.lower === 'of' ? [tokens.toSpliced(at - article, 2 + article)] : []),
  ]
}

class Reading {
  private readonly names: Names

  constructor(
    private readonly cast: Character[],
    private readonly set: StageSet,
    private readonly doer: Doer,
  ) {
    // A director's left and right are the actor's, whatever the author's were.
    this.names = new Names(portraitsOf(cast, []), new Set(cast.map(({ name }) => name)), {
      ...set,
      sides: undefined,
    })
  }

  whole(typed: string): Intent[] {
    if (/^\s*(lx|sq|sfx|q)\s*\d/i.test(typed))
      throw new BadInput(
        'That looks like a cue. Add it with Block → Add a light cue, or a sound cue.',
      )
    const tokens = tokensOf(typed, this.cast, this.names)
    const isStrange = ({ is, lower }: Token) =>
      is === 'word' && !isEnglish(lower) && !SHORTHAND.has(lower)
    const slip = tokens.filter(isStrange).find(({ lower }) => this.guessAt(lower))
    const intents = this.attempt(tokens, slip)
    const same = JSON.stringify(intents)
    const idle = tokens.find(
      (_, at) =>
        !this.isLink(tokens, at, intents ?? []) &&
        variantsOf(tokens, at).some((variant) => this.quietly(variant) === same),
    )
    if (intents && !idle) return intents
    const verb = tokens.findLast(({ is, lower }) => is === 'word' && verbCalled(lower))
    if (intents) throw this.refusalOf(idle!)
    if (
      /^(stay|remain|hold|stop|wait)s?$/.test(tokens.find(({ is }) => is === 'word')?.lower ?? '')
    )
      throw new BadInput(
        'People stay as they are until they are moved. To keep someone still, delete their move.',
      )
    const culprit = slip ?? tokens.find(isStrange)
    if (culprit) throw this.refusalOf(culprit, culprit === tokens[0] && tokens.length > 1)
    const example = `Try “${this.example} x dr” or “${this.example} sits”.`
    throw new BadInput(
      verb && !WAYS_OF_GOING.has(verbCalled(verb.lower)!.lemma)
        ? `“${verb.text}” is not a move that I know in that sense. ${example}`
        : `Say where to. ${example}`,
    )
  }

  private get example() {
    return (this.doer.fallback ?? this.cast[0]?.name ?? 'anna').toLowerCase()
  }

  /** Nothing unless every clause is a move. */
  private intentsOf(tokens: Token[]): Intent[] | undefined {
    const { statements, unread } = readDirection(inEnglish(tokens), this.names, 'typed')
    if (unread.length > 0) return undefined
    const reader = new TypedReader(this.set, this.doer)
    const all = statements.map((statement) => reader.intentsOf(statement, statements))
    const intents = all.flatMap((some) => some ?? [])
    const isAimless = ({ kind, aim, meets, beside }: Intent) =>
      /^(cross|turn|shift)$/.test(kind) && !meets && !beside && !isAimed(aim)
    return all.includes(undefined) || intents.length === 0 || intents.some(isAimless)
      ? undefined
      : intents
  }

  private attempt(tokens: Token[], slip: Token | undefined) {
    try {
      return this.intentsOf(tokens)
    } catch (error) {
      const [first] = tokens
      const isNameless =
        first?.is === 'word' && !isEnglish(first.lower) && !SHORTHAND.has(first.lower)
      if (isBadInput(error) && (slip ?? isNameless))
        throw this.refusalOf(slip ?? first!, isNameless && (slip ?? first) === first)
      throw error instanceof Lacking ? this.lackOf(error) : error
    }
  }

  private quietly(tokens: Token[]): string | undefined {
    try {
      return JSON.stringify(this.intentsOf(tokens) ?? null)
    } catch (error) {
      if (isBadInput(error)) return 'refused'
      throw error
    }
  }

  /** Whether a word has no work of its own to do. */
  private isLink(tokens: Token[], at: number, intents: Intent[]): boolean {
    const [{ lower, is }, before, next] = [tokens[at]!, tokens[at - 1], tokens[at + 1]]
    const { lemma = '' } = verbCalled(SHORTHAND.get(lower)?.split(' ')[0] ?? lower) ?? {}
    // The bell is part of ringing, and the drawer of putting away.
    const wordsFor = ({ kind }: Intent) =>
      [ACTIONS[kind].verbs, ACTIONS[kind].offered].flat().join(' ').split(/[ |?]/)
    if (!OPPOSITES.has(lower) && intents.some((intent) => wordsFor(intent).includes(lower)))
      return true
    if (is === 'owner') return next?.is === 'thing' || /^(side|hand|arm)$/.test(next?.lower ?? '')
    if (is === 'person') return intents.some(({ who }) => who === this.doer.fallback) && at === 0
    if (is === 'thing')
      return before?.is === 'owner' || this.isNamedIn(intents, tokens[at]!) || LINKS.has(lower)
    const isVerbOfGoing = WAYS_OF_GOING.has(lemma) || /^(turn|face|take|stand|make|be)$/.test(lemma)
    // Without its first verb, a move may be given the same one back.
    const isFirstVerb =
      !!lemma &&
      tokens
        .slice(0, at)
        .every(
          (each) => each.is === 'person' || isAdverb(each.lower) || /^(,|and)$/.test(each.lower),
        )
    const isSaidTwice = intents.some(
      ({ kind, aim }) =>
        (lower === 'away' && aim.away) ||
        (lower === 'end' && aim.side) ||
        (/^(arm|edge|corner)$/.test(lower) && kind === 'perch'),
    )
    const isReturning =
      /^(back|a?round)$/.test(lower) && /^(to|towards?|on|in|down|up)$/.test(next?.lower ?? '')
    const isPointing =
      /^(up|down)stage$|^[ud]s$/.test(lower) && /^(to|towards?)$/.test(next?.lower ?? '')
    return (
      /^\W+$|^(1|one)$/.test(lower) ||
      LINKS.has(lower) ||
      ARTICLES.has(lower) ||
      isAdverb(lower) ||
      isVerbOfGoing ||
      isReturning ||
      isPointing ||
      isFirstVerb ||
      isSaidTwice
    )
  }

  private isNamedIn(intents: Intent[], { lower }: Token): boolean {
    const [noun, { pieces, doors }] = [phraseOf(lower), this.set]
    const thing = NOUNS.get(noun) ?? { type: 'piece' as const, noun }
    const isOurs = (name?: string) => !!name && ` ${phraseOf(name)} `.includes(` ${noun} `)
    return intents.some(
      ({ aim, prop, kind, piece: load }) =>
        isOurs(prop) ||
        isOurs(aim.door) ||
        (thing.noun.startsWith('door') && (kind === 'enter' || kind === 'exit')) ||
        (thing.type === 'door' &&
          doors.some((door) => door.name === aim.door && opensOn(door, thing))) ||
        [...placesIn(aim), { piece: load }].some(({ piece }) =>
          pieces.some((each) => each.name === piece && isCalled(each, thing)),
        ),
    )
  }

  /** The name that a word is a slip for. */
  private guessAt(word: string): string | undefined {
    const { pieces, doors, props, marks } = this.set
    const labels = [
      ...this.cast.flatMap(({ name, aliases }) => [name, ...aliases].map(inProse)),
      ...[...pieces, ...doors, ...props, ...marks].map(({ name }) => name),
    ]
    return labels
      .flatMap((label) => label.split(' '))
      .find((each) => isSlipOf(word, each.toLowerCase()))
  }

  private refusalOf({ text, lower }: Token, isName = false): BadInput {
    const guess = this.guessAt(lower)
    const advice = guess
      ? `Did you mean ${guess}?`
      : isName
        ? 'Start with a name from the cast.'
        : 'Say it another way, or leave it out.'
    return new BadInput(
      isName
        ? `Nobody in the cast is called “${text}”. ${advice}`
        : `“${text}” was not understood there, so nothing was done. ${advice}`,
    )
  }

  private lackOf({ noun, sort }: Lacking): BadInput {
    const { doors, props } = this.set
    const among = { door: doors, prop: props, piece: [], anything: [] }[sort]
    const only = among.length > 0 ? `, only: ${among.map(({ name }) => name).join(', ')}` : ''
    return new BadInput(
      `This set has no ${sort === 'anything' ? `“${noun}”` : noun}${only}.${sort === 'anything' ? '' : ' Add one in Set.'}`,
    )
  }
}

/** What a director's typed move asks for. */
export const typedIntents = (
  typed: string,
  cast: Character[],
  set: StageSet,
  doer: Doer,
): Intent[] =>
  new Reading(cast, set, doer)
    .whole(typed)
    .map((intent) => ({ ...intent, direction: typed.trim() }))
