import { ACTIONS, type MoveKind } from '../actions/catalogue'
import { isVerb, readVerb } from '../actions/verbs'
import { BadInput } from '../show/bad-input'
import { type Character, inProse } from '../show/character'
import type { StageSet } from '../show/set'
import { intentsOfDeed } from './deed-intents'
import type { Action } from './directions/actions'
import type { Deed } from './directions/deeds'
import { parseDirection } from './directions/parse-direction'
import { phraseOf, vocabularyOf } from './directions/vocabulary'
import { TITLES, VERB_FORMS } from './directions/lexicon'
import type { Intent } from './intent'

/** A stage manager's shorthand, and the English that it stands for. */
export const SHORTHAND = new Map(
  Object.values(ACTIONS).flatMap(({ shorthand }) => (shorthand ? [shorthand] : [])),
)

const AREA = /^([ud]s?)?(rc|lc|r|l|c)$/i
const KINDS: Partial<Record<Action['act'], MoveKind>> = {
  ...{ enter: 'enter', exit: 'exit', cross: 'cross', sit: 'sit', rise: 'rise', kneel: 'kneel' },
  ...{ bow: 'bow', point: 'point', shake: 'shake' },
  ...{ lie: 'lie', die: 'die', turn: 'turn', meet: 'cross', follow: 'cross', return: 'cross' },
}

/** Whoever has a name, or a word of one, that starts so. Whole names win over beginnings. */
export function partsBeginning(start: string, cast: Character[]): Character[] {
  const key = phraseOf(start)
  const namesOf = ({ name, aliases }: Character) =>
    [name, ...aliases]
      .map(phraseOf)
      .flatMap((label) => [label, ...label.split(' ').filter((word) => !TITLES.has(word))])
  const exact = cast.filter((part) => namesOf(part).includes(key))
  if (exact.length > 0 || !key) return exact
  return cast.filter((part) => namesOf(part).some((label) => label.startsWith(key)))
}

const takesPerson = (word: string) =>
  !SHORTHAND.has(word.toLowerCase()) &&
  !!readVerb(word.toLowerCase(), [{ person: true }, { isPlace: true }])?.roles.whom

/** Shorthand and clipped names spelt out, so that the grammar of directions can read them. */
function inEnglish(typed: string, cast: Character[], set: StageSet): string {
  const { phrases, longest } = vocabularyOf(cast, set)
  const words = typed.replace(/,/g, ' , ').trim().split(/\s+/)
  const spelt: string[] = []
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!
    const lower = word.toLowerCase()
    const owners = /['’]s$/.test(word) ? partsBeginning(word.slice(0, -2), cast) : []
    const isWhole = at > 0 && phrases.has(phraseOf(`${words[at - 1]} ${word.slice(0, -2)}`))
    if (owners.length === 1 || (owners.length > 1 && isWhole)) {
      if (isWhole) spelt.pop()
      spelt.push(
        `${(isWhole ? `${words[at - 1]} ${word.slice(0, -2)}` : owners[0]!.name).toUpperCase()}’s`,
      )
      continue
    }
    const length = Array.from(
      { length: longest.get(phraseOf(word)) ?? 0 },
      (_, i) => i + 1,
    ).findLast((count) => phrases.has(phraseOf(words.slice(at, at + count).join(' '))))
    const known = length && phrases.get(phraseOf(words.slice(at, at + length).join(' ')))
    if (known && (known.type === 'people' || !VERB_FORMS.has(lower))) {
      const said = words.slice(at, at + length).join(' ')
      spelt.push(known.type === 'people' ? said.toUpperCase() : said)
      at += length - 1
      continue
    }
    const isSubject =
      at === 0 &&
      words.length > 1 &&
      !SHORTHAND.has(lower) &&
      !VERB_FORMS.has(lower) &&
      !isVerb(lower)
    const isObject =
      (/^(x|turn|point|shake|at|to|from|and|with|beside)$/i.test(words[at - 1] ?? '') ||
        takesPerson(words[at - 1] ?? '')) &&
      !AREA.test(word) &&
      !/^(the|a|to|up|down|left|right|away|above|below|behind|at|hands?|him|her|his|off|out|on|in|go)$/.test(
        lower,
      )
    const parts = (isSubject || isObject) && !SHORTHAND.has(lower) ? partsBeginning(word, cast) : []
    if (parts.length > 1)
      throw new BadInput(`“${word}” could be ${parts.map(({ name }) => name).join(' or ')}.`)
    spelt.push(
      parts[0]?.name.toUpperCase() ??
        SHORTHAND.get(lower) ??
        (AREA.test(word) ? word.toUpperCase() : word),
    )
  }
  return spelt
    .join(' ')
    .replace(/\bat at\b/, 'at')
    .replace(/\bwith hands( with)?\b/, 'with')
    .replace(/\bshakes hands with (\S+['’]s hand)/i, 'shakes $1')
    .replace(/\bto (to|away|above|below|behind|from|her back|his back)\b/g, '$1')
}

function typedDeed(
  deed: Deed,
  movers: string[],
  common: Pick<Intent, 'word' | 'step' | 'gait' | 'direction'>,
): Intent[] {
  const { roles, effects } = ACTIONS[deed.kind]
  const named = deed.whom?.names[0]
  const whom = roles?.whom && (named ?? movers[1])
  if (roles?.whom === 'needed' && (!whom || whom === movers[0]))
    throw new BadInput('Say whom that is done to, by name.')
  const doers = whom && (!named || effects?.join) ? movers.slice(0, 1) : movers
  const intents = doers.flatMap((who) =>
    intentsOfDeed(deed, { ...common, who }, whom, deed.towards?.names[0]),
  )
  if (effects?.join?.posture && intents.length === 1)
    throw new BadInput(`Say where ${inProse(whom!)} is taken: off, or to a place on this stage.`)
  return intents
}

/** What a director's typed move asks for. `fallback` moves if it names nobody. */
export function typedIntents(
  typed: string,
  cast: Character[],
  set: StageSet,
  fallback?: string,
): Intent[] {
  const english = inEnglish(typed, cast, set)
  const props = set.props.map(({ name }) => name)
  const { actions } = parseDirection(english, vocabularyOf(cast, set), undefined, props)
  const intents = actions.flatMap(
    ({ act, subject, company, aim, towards, gait, step, deed }): Intent[] => {
      const kind = deed?.kind ?? KINDS[act]
      if (!kind) return []
      const named = [...subject.names, ...(deed ? [] : company.flatMap(({ names }) => names))]
      const movers = named.length > 0 ? named : fallback ? [fallback] : []
      if (movers.length === 0)
        throw new BadInput('Say who moves: start with a name, or pick a figure.')
      const common = { word: 0, step, gait, direction: typed.trim() }
      if (deed) return typedDeed(deed, movers, common)
      const person = towards?.names[0]
      return movers.map((who) => ({
        ...{ ...common, who, kind },
        aim: { ...aim, person: person === who ? undefined : person },
        meets: act === 'meet' ? movers.find((other) => other !== who) : undefined,
      }))
    },
  )
  const wantsProp = (word: string) => readVerb(word, [{ prop: 'it' }, { person: true }])?.roles.prop
  if (
    intents.length === 0 &&
    phraseOf(english).split(' ').some(wantsProp) &&
    !props.some((name) => phraseOf(english).includes(phraseOf(name)))
  )
    throw new BadInput(
      `This set has no such hand prop${props.length > 0 ? `, only: ${props.join(', ')}` : ''}. Add one from the Set tab.`,
    )
  const isAimless = ({ kind, aim, meets, beside }: Intent) =>
    kind === 'cross' && !meets && !beside && !Object.values(aim).some(Boolean)
  if (intents.length > 0 && !intents.some(isAimless)) return intents
  const name = (fallback ?? cast[0]?.name ?? 'anna').toLowerCase()
  const lack =
    intents.length > 0 ? 'names no place or person on this stage' : 'is not a move that I know'
  throw new BadInput(`“${typed.trim()}” ${lack}. Try “${name} x dr” or “${name} sits on the sofa”.`)
}
