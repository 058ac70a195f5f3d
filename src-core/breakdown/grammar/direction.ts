import { ASIDE, CURTAIN, MOODS, PAUSE, VOICE_OFF, WHISPER } from '../words/manners'
import { isAdverb } from '../words/small-words'
import type { Clause } from './clause'
import { clausesOf } from './clauses'
import type { Names } from './names'
import type { Statement } from './statement'
import { statementsOf, type Understanding } from './statements'
import { partyOf, type Ref, type Term } from './term'
import { termsOf, type Voice } from './terms'
import { withPairs } from './distances'

/** All that one direction says, read without knowing who is on stage. */
export interface Direction extends Understanding {
  text: string
  terms: Term[]
  clauses: Clause[]
  /** Who is spoken to. */
  addressee?: Ref
  mood?: string
  isAside: boolean
  isWhispered: boolean
  isOff: boolean
  /** Who must not see it. None are named where everyone is meant. */
  unseenBy?: Ref[]
  /** Seconds. */
  pause: number
  isCurtain: boolean
}

const SPEAKING =
  /^(aside|speaking|speaks|whispers|whispering|calling|calls|then|low|in|a|whisper|apart|sotto|voce|undertone|)$/
const UNSEEN =
  /\b(?:(?:unseen|unnoticed|unobserved|unperceived)|without being (?:seen|noticed|observed))\b/i

function addresseeIn(terms: Term[]): Ref | undefined {
  const at = terms.findIndex(({ word }, index) => word === 'to' && terms[index + 1]?.person)
  const lead = terms.slice(
    terms.slice(0, Math.max(0, at)).findLastIndex(({ stop }) => stop) + 1,
    at,
  )
  const isSpoken = lead.every(
    ({ word, person }) => !person && (SPEAKING.test(word) || isAdverb(word)),
  )
  return at >= 0 && isSpoken ? terms[at + 1]!.person : undefined
}

/** Lifts out "unseen by Boris", in which Boris does nothing. */
function withoutStealth(text: string, terms: Term[]): [Term[], unseenBy?: Ref[]] {
  const found = UNSEEN.exec(text)
  if (!found) return [terms]
  const start = terms.findIndex(({ to }) => to > found.index)
  let end =
    terms.findLastIndex(({ from, stop }) => !stop && from < found.index + found[0].length) + 1
  const watchers: Ref[] = []
  while (terms[end]?.word === (watchers.length > 0 ? 'and' : 'by') && terms[end + 1]?.person) {
    watchers.push(terms[end + 1]!.person!)
    end += 2
  }
  return [terms.toSpliced(start, end - start), watchers]
}

const DEAD = /\b(dead (man|woman|body)|corpse|the body)\b/

/** Whoever is revealed, where the words are of a corpse, is that corpse. */
const withDeath = (statement: Statement): Statement[] =>
  statement.isState &&
  statement.readings[1]?.act === 'enter' &&
  statement.readings[1].sign === 'plain'
    ? [statement, { ...statement, readings: [{ act: 'die', sign: 'state' }] }]
    : [statement]

const COMPANY_SITS =
  /\b(people|persons|guests|company|family|party) (are|is) (all )?(seated|sitting)\b|\b(three|four|five|six|seven|eight|all)\b[^.;]{0,140}\b(seated|sitting) a?round (the|a) (\w+[- ])?table\b/

/** "Six people are seated at dinner" seats all who are named after it, or else everyone, unless one of them is said to stand. */
function roundTheTable(text: string, terms: Term[]): Statement[] {
  const from = COMPANY_SITS.exec(text)?.index
  if (from === undefined || /\b(stand(s|ing)|enters?)\b/.test(text.slice(from))) return []
  const thing = terms.find((term) => term.thing?.noun.endsWith('table'))?.thing
  const named = terms.flatMap((term) =>
    term.from > from && term.person?.names?.length === 1 ? term.person : [],
  )
  return (named.length > 0 ? named : [{ pronoun: 'all' as const, isPlural: true }]).map(
    (person) => ({
      ...{
        who: partyOf(person),
        isState: true,
        step: 0,
        span: [from, text.length] as [number, number],
      },
      readings: [{ act: 'sit', sign: 'state', to: { thing, by: 'at' } }],
    }),
  )
}

function pauseIn(text: string): number {
  if (!PAUSE.test(text)) return 0
  return /\blong\b/.test(text) ? 3 : /\b(short|slight|little|beat)\b/.test(text) ? 0.8 : 1.5
}

export function readDirection(text: string, names: Names, voice?: Voice): Direction {
  const lower = text.toLowerCase()
  const [terms, unseenBy] = withoutStealth(text, termsOf(text, names, voice))
  const clauses = clausesOf(withPairs(terms))
  const understanding = statementsOf(clauses)
  if (DEAD.test(lower)) understanding.statements = understanding.statements.flatMap(withDeath)
  understanding.statements.push(...roundTheTable(text, terms))
  const isTraffic = understanding.statements.some(({ readings }) =>
    /^(enter|exit)$/.test(readings[0]!.act),
  )
  return {
    ...{ text, terms, clauses, unseenBy, ...understanding },
    addressee: addresseeIn(terms),
    mood: /\b(not|never)\b/.test(lower)
      ? undefined
      : MOODS.find(([, pattern]) => pattern.test(lower))?.[0],
    isAside: ASIDE.test(lower),
    isWhispered: WHISPER.test(lower),
    isOff: !isTraffic && lower.length < 90 && VOICE_OFF.some((pattern) => pattern.test(lower)),
    pause: pauseIn(lower),
    isCurtain: CURTAIN.test(lower),
  }
}
