import { type Action, actionOf } from './actions'
import { clausesOf, type Party } from './clauses'
import { CURTAIN, MOODS, OBJECT_PRONOUNS, OFFSTAGE, PAUSE } from './lexicon'
import { type Token, tokensOf } from './tokens'
import type { Vocabulary } from './vocabulary'

/** All that one direction says, read without knowing who is on stage. */
export interface Direction {
  text: string
  tokens: Token[]
  actions: Action[]
  /** Who is spoken to. */
  addressee?: Party
  mood?: string
  aside: boolean
  offstage: boolean
  /** Seconds. */
  pause: number
  curtain: boolean
}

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

function pauseIn(text: string): number {
  if (!PAUSE.test(text)) return 0
  return /\blong\b/.test(text) ? 3 : /\b(short|slight|little|beat)\b/.test(text) ? 0.8 : 1.5
}

export function parseDirection(text: string, vocabulary: Vocabulary): Direction {
  const tokens = tokensOf(text, vocabulary)
  const lower = text.toLowerCase()
  return {
    text,
    tokens,
    actions: clausesOf(tokens).flatMap((clause) => actionOf(clause) ?? []),
    addressee: addresseeIn(tokens),
    mood: /\b(not|never)\b/.test(lower)
      ? undefined
      : MOODS.find(([, pattern]) => pattern.test(lower))?.[0],
    aside: /^(aside|to (him|her)self|to the audience)\b/.test(lower),
    offstage: OFFSTAGE.test(lower),
    pause: pauseIn(lower),
    curtain: CURTAIN.test(lower),
  }
}
