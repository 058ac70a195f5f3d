import type { Aim } from '../../show/move'
import type { Party } from './clauses'
import { OBJECT_PRONOUNS, SIDES } from './lexicon'
import type { Token } from './tokens'

export const WITH =
  /^(with|followed|accompanied|leading|dragging|carrying|bearing|tugging|attended|preceded)$/
const ENDS_THE_PLACE =
  /^(looking|carrying|holding|taking|leaving|watching|seeing|without|followed|with)$/
export const TOWARDS =
  /^(to|towards?|beside|by|near|at|on|upon|behind|before|above|below|after|from|opposite|of|over)$/

function partyAt(tokens: Token[], index: number): Party | undefined {
  const token = tokens[index]!
  if (token.type === 'people') return { names: token.names }
  if (!OBJECT_PRONOUNS.has(token.word)) return undefined
  // "to her" is a person, and "to her chair" is not.
  const next = tokens[index + 1]
  const owns =
    token.word === 'her' &&
    next &&
    next.type !== 'comma' &&
    next.type !== 'area' &&
    !TOWARDS.test(next.word) &&
    !/ly$|^(in|into|out|down|up|with|again)$/.test(next.word)
  return owns ? undefined : { names: [], pronoun: token.word }
}

/** Reads the places and people after a verb. */
export function complementOf(rest: Token[]) {
  const aim: Omit<Aim, 'person'> = {}
  const company: Party[] = []
  const except: string[] = []
  const others: string[] = []
  let towards: Party | undefined
  let role: 'object' | 'towards' | 'with' | 'except' = 'object'
  let placeEnded = false
  rest.forEach((token, index) => {
    const party = partyAt(rest, index)
    const isSource = rest.slice(Math.max(0, index - 2), index).some(({ word }) => word === 'from')
    if (party) {
      if (role === 'except') except.push(...party.names)
      else if (role === 'with') company.push(party)
      else if (role === 'object' && party.names.length > 0) others.push(...party.names)
      if (role === 'object' || role === 'towards') towards ??= party
      if (role === 'towards' && party.pronoun) role = 'object'
    } else if (/^(but|except|save)$/.test(token.word)) role = 'except'
    else if (WITH.test(token.word)) role = 'with'
    else if (
      TOWARDS.test(token.word) &&
      rest[index - 1]?.word !== 'followed' &&
      token.word !== 'of'
    )
      role = 'towards'
    else if (token.type === 'comma' && role === 'towards') role = 'object'
    if (ENDS_THE_PLACE.test(token.word))
      placeEnded = token.word !== 'with' && token.word !== 'followed'
    if (placeEnded) return
    if (token.type === 'area') aim.area ??= token.area
    else if (token.type === 'side') aim.side ??= token.side
    else if (token.type === 'door' && (aim.door ?? 'door') === 'door') aim.door = token.name
    else if (token.type === 'mark' || (token.type === 'piece' && (!isSource || aim.away)))
      aim[token.type] ??= token.name
    else if (SIDES.has(token.word)) aim.side ??= SIDES.get(token.word)
    else if (token.word === 'back' && rest[index + 1]?.word === 'of') aim.side ??= 'above'
    else if (token.word === 'back' && /^(at|the)$/.test(rest[index - 1]?.word ?? ''))
      aim.area ??= 'U'
    else if (token.word === 'away') aim.away = true
  })
  if (!aim.piece && !towards) delete aim.side
  if ((aim.piece ?? aim.area ?? aim.mark) && !rest.some(({ word }) => word === 'from'))
    delete aim.away
  return { aim, company, except, others, towards }
}

export type Complement = ReturnType<typeof complementOf>

export const hasPlace = ({ aim, towards }: Complement) =>
  !!(aim.area ?? aim.piece ?? aim.mark ?? aim.door ?? aim.away ?? towards)
