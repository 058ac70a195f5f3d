import { type Action, actionIn } from './actions'
import { dutiesIn, type Duty } from './business'
import { clausesOf, type Party } from './clauses'
import { withThings } from './deeds'
import { CURTAIN, MOODS, OBJECT_PRONOUNS, OFFSTAGE, PAUSE } from './lexicon'
import { type Context, withoutNamesakes } from './namesakes'
import { withoutStealth } from './stealth'
import { type Token, tokensOf } from './tokens'
import { listedEntrants, plainTraffic } from './traffic'
import type { Vocabulary } from './vocabulary'

/** All that one direction says, read without knowing who is on stage. */
export interface Direction {
  text: string
  tokens: Token[]
  actions: Action[]
  duties: Duty[]
  /** Who is spoken to. */
  addressee?: Party
  mood?: string
  aside: boolean
  whispered: boolean
  unseenBy?: Party
  offstage: boolean
  /** Seconds. */
  pause: number
  curtain: boolean
}

/** "Calls from the garden" is a voice off, and "enters from the garden" is not. */
const COMINGS_AND_GOINGS = new Set(['enter', 'return', 'exit'])

function addresseeIn(tokens: Token[]): Party | undefined {
  const at = tokens.findIndex(({ word }) => word === 'to')
  const lead = tokens.slice(0, at).map(({ word }) => word)
  if (
    at < 0 ||
    !lead.every((word) => /^(aside|speaking|speaks|whispers|whispering|softly|)$/.test(word))
  )
    return undefined
  const whom = tokens[at + (tokens[at + 1]?.word === 'the' ? 2 : 1)]
  if (whom?.type === 'people') return { names: whom.names }
  return whom && OBJECT_PRONOUNS.has(whom.word) ? { names: [], pronoun: whom.word } : undefined
}

const PLACE_WORDS = /^(at|near|by|beside|behind|above|below|in|front|back|of|the|up|down|stage)$/

/** Acting editions open a speech with where its speaker is: "At table R.", "L. of sofa, laughing". */
function actionsIn(tokens: Token[], isTyped: boolean): Action[] {
  const actionsOf = (some: Token[]) =>
    clausesOf(some, isTyped).flatMap((clause) => actionIn(clause) ?? [])
  const isPlace = ({ type }: Token) => /^(area|side|piece|door|mark)$/.test(type)
  const end = tokens.findIndex((token) => !isPlace(token) && !PLACE_WORDS.test(token.word))
  const place = end < 0 ? tokens : tokens.slice(0, end)
  const opens =
    /^(area|side)$/.test(place[0]?.type ?? '') ||
    /^(at|near|by|beside|behind|above|below|up|down)$/.test(place[0]?.word ?? '')
  if (!opens || !place.some(isPlace) || tokens[place.length]?.type === 'people')
    return actionsOf(tokens)
  const moves = actionsOf(tokens.slice(place.length))
  if (moves.some(({ act, deed }) => deed || (act !== 'be' && act !== 'turn'))) return moves
  const standing = actionsOf([
    { type: 'word', word: 'stands' },
    { type: 'word', word: 'at' },
    ...place,
  ])
  return [...standing.map((action) => ({ ...action, isWhereabouts: true })), ...moves]
}

function pauseIn(text: string): number {
  if (!PAUSE.test(text)) return 0
  return /\blong\b/.test(text) ? 3 : /\b(short|slight|little|beat)\b/.test(text) ? 0.8 : 1.5
}

export function parseDirection(
  text: string,
  vocabulary: Vocabulary,
  context?: Context,
  props: string[] = [],
): Direction {
  const found = tokensOf(text, vocabulary)
  const { tokens, unseenBy } = withoutStealth(
    plainTraffic(context ? withoutNamesakes(found, context) : found),
  )
  const lower = text.toLowerCase()
  const actions = actionsIn(withThings(tokens, props), !context)
  // To fetch and carry is business, which can search. It is a move only where another move must wait for it.
  const isErrand = ({ deed }: Action) => /^(take|give|put)$/.test(deed?.kind ?? '')
  const handles = !context || actions.some((action) => action.deed?.prop && !isErrand(action))
  if (!handles) for (const action of actions.filter(isErrand)) delete action.deed
  const duties = dutiesIn(tokens, props).filter(
    ({ about }) => !actions.some(({ deed }) => deed?.prop && about.includes(deed.prop)),
  )
  const isBusiness = duties.some(({ goal }) => goal === 'open' || goal === 'serve_drinks')
  for (const action of context && isBusiness ? actions : [])
    if (/^(unlock|pour)$/.test(action.deed?.kind ?? '')) delete action.deed
  for (const [index, action] of actions.entries())
    action.comesBack = actions
      .slice(index + 1)
      .some(({ act, subject }) => subject === action.subject && /^(enter|return)$/.test(act))
  const entrance = actions.findLast(({ act }) => act === 'enter')
  const named = actions.flatMap(({ act, subject, company }) =>
    act === 'enter' ? [subject, ...company] : [],
  )
  const late = listedEntrants(tokens).filter((who) =>
    named.every(({ names }) => !names.includes(who)),
  )
  if (late.length > 0) entrance?.company.push({ names: late })
  return {
    text,
    tokens,
    actions,
    duties,
    addressee: addresseeIn(tokens),
    mood: /\b(not|never)\b/.test(lower)
      ? undefined
      : MOODS.find(([, pattern]) => pattern.test(lower))?.[0],
    aside: /^(aside|to (him|her)self|to the audience)\b/.test(lower),
    whispered: /\b(whisper(s|ing)?|sotto voce|under (his|her) breath)\b/.test(lower),
    unseenBy,
    offstage: OFFSTAGE.test(lower) && !actions.some(({ act }) => COMINGS_AND_GOINGS.has(act)),
    pause: pauseIn(lower),
    curtain: CURTAIN.test(lower),
  }
}
