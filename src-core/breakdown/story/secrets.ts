import type { Aim, Move } from '../../show/move'
import { linesOf, type Requirement } from '../../show/stretches'
import type { Gloss, Secret, Stealth } from './intent'

/** The crosses that a direction of this kind makes. A search tries two places. */
export function aimsOfStealth(
  act: 'hide' | 'overhear' | 'notice' | 'seek',
  { piece, person, side }: Aim,
): Aim[] {
  if (act === 'hide') return [{ purpose: 'hide', piece, side }]
  if (act === 'seek')
    return [
      { purpose: 'search', person },
      { purpose: 'search', person },
    ]
  return act === 'notice' && person ? [{ purpose: 'find', person }] : []
}

const isCovert = ({ act }: Stealth) => act === 'hide' || act === 'slip'

/** The last line for which someone stays as a direction left them: until they speak up, move on or go. */
function lastLineOf(
  who: string,
  first: number,
  glosses: Gloss[],
  ends: (gloss: Gloss) => boolean,
): number {
  const givesItUp = (gloss: Gloss) =>
    !gloss.onstage.includes(who) ||
    (gloss.speakers.includes(who) && !gloss.aside && !gloss.whispered) ||
    gloss.intents.some((intent) => intent.who === who && intent.kind !== 'turn') ||
    ends(gloss)
  const after = glosses.findIndex((gloss, index) => index > first && givesItUp(gloss))
  return (after < 0 ? glosses.length : after) - 1
}

function concealment(
  { act, who: whom, others }: Stealth,
  first: number,
  glosses: Gloss[],
  company: string[] = [],
): Secret[] {
  const last = lastLineOf(whom, first, glosses, () => false)
  const span = glosses.slice(first, last + 1)
  // Those who hide at the same time, or were hiding already, are in on it.
  const fellows = glosses
    .slice(0, last + 1)
    .flatMap(({ stealth }, index) =>
      stealth
        .filter(isCovert)
        .filter(({ who }) => lastLineOf(who, index, glosses, () => false) >= first),
    )
    .map(({ who }) => who)
  const present = new Set(
    span.flatMap(({ onstage, intents }) => [
      ...onstage,
      ...intents.map(({ who }) => who),
      ...company,
    ]),
  )
  const watchers =
    others.length > 0
      ? others
      : [...present].filter((who) => who !== whom && !fellows.includes(who))
  return watchers.map((who) => {
    const findsOut = ({ stealth }: Gloss) =>
      stealth.some(
        (each) => each.act === 'notice' && each.who === who && each.others.includes(whom),
      )
    return {
      who,
      must: false,
      sense: 'see',
      whom,
      first,
      last: lastLineOf(whom, first, glosses, findsOut),
      isAtOnce: act === 'slip',
    }
  })
}

function secretsFrom(stealth: Stealth, first: number, glosses: Gloss[]): Secret[] {
  const { act, who, others } = stealth
  if (isCovert(stealth)) return concealment(stealth, first, glosses)
  if (act === 'notice')
    return others.map((whom) => ({
      who,
      must: true,
      sense: 'see',
      whom,
      first,
      last: Math.min(first + 1, glosses.length - 1),
    }))
  const last = lastLineOf(who, first, glosses, () => false)
  const voices = new Set(glosses.slice(first, last + 1).flatMap(({ speakers }) => speakers))
  return [...voices]
    .filter((whom) => whom !== who && (others.length === 0 || others.includes(whom)))
    .map((whom) => ({ who, must: true, sense: 'hear', whom, first, last }))
}

/** The director's own hidings, each until the hider next moves. One that the script has already is left to that. */
function directedHidings(glosses: Gloss[], moves: Hiding[]): Secret[] {
  const indexOf = (id: string) => glosses.findIndex(({ line }) => line.id === id)
  return moves.flatMap(({ who, line, word, source, aim }) => {
    const first = source === 'director' && aim?.purpose === 'hide' ? indexOf(line) : -1
    if (first < 0 || glosses[first]!.stealth.some((each) => each.who === who && isCovert(each)))
      return []
    const later = moves
      .filter((move) => move.who === who && move.kind !== 'turn' && move.kind !== 'place')
      .map((move) => indexOf(move.line) - +(move.line === line && move.word <= word))
    // The director may have brought on people of whom the script says nothing.
    const company = moves.filter((move) => move.source === 'director').map((move) => move.who)
    const until = Math.min(...later.filter((index) => index >= first))
    return concealment(
      { act: 'hide', who, others: aim!.person ? [aim!.person] : [] },
      first,
      glosses,
      company,
    ).map((secret) => ({ ...secret, last: Math.min(secret.last, Math.max(first, until - 1)) }))
  })
}

type Hiding = Pick<Move, 'who' | 'kind' | 'line' | 'word' | 'source' | 'aim'>

/** The glosses, each with what the script and the director then require of who sees and hears whom. */
export function withSecrets(
  glosses: Gloss[],
  requirements: Requirement[],
  moves: Hiding[],
): Gloss[] {
  const lines = glosses.map(({ line }) => line)
  const secrets = [
    ...glosses.flatMap(({ stealth }, first) =>
      stealth.flatMap((each) => secretsFrom(each, first, glosses)),
    ),
    ...directedHidings(glosses, moves),
    ...requirements.map((requirement): Secret => {
      const [{ who, must, sense, whom }, [first, last]] = [requirement, linesOf(requirement, lines)]
      return { who, must, sense, whom, first, last, isDirected: true }
    }),
  ]
  return glosses.map((gloss, index) => ({
    ...gloss,
    secrets: secrets.filter(({ first, last }) => first <= index && index <= last),
  }))
}

export const conceals = ({ must, sense }: Secret) => sense === 'see' && !must

/** Those who must not see someone during a line. */
export const hiddenFrom = ({ secrets }: Gloss, hider: string) =>
  secrets.filter((secret) => conceals(secret) && secret.whom === hider).map(({ who }) => who)
