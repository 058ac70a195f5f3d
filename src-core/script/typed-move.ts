import { ACTIONS, type MoveKind } from '../actions/catalogue'
import { BadInput } from '../show/bad-input'
import type { Character } from '../show/character'
import type { StageSet } from '../show/set'
import type { Action } from './directions/actions'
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
  ...{ lie: 'lie', die: 'lie', turn: 'turn', meet: 'cross', follow: 'cross', return: 'cross' },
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

/** Shorthand and clipped names spelt out, so that the grammar of directions can read them. */
function inEnglish(typed: string, cast: Character[], set: StageSet): string {
  const { phrases, longest } = vocabularyOf(cast, set)
  const words = typed.replace(/,/g, ' , ').trim().split(/\s+/)
  const spelt: string[] = []
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!
    const lower = word.toLowerCase()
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
      at === 0 && words.length > 1 && !SHORTHAND.has(lower) && !VERB_FORMS.has(lower)
    const isObject =
      /^(x|turn|point|shake|at|to|from|and|with|beside)$/i.test(words[at - 1] ?? '') &&
      !AREA.test(word) &&
      !/^(the|a|to|up|down|left|right|away|above|below|behind|at|hands)$/.test(lower)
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
    .replace(/\bto (to|away|above|below|behind|from|her back|his back)\b/g, '$1')
}

function handling(english: string, set: StageSet) {
  const [, who, verb, rest = ''] =
    /^(.*?)\b(takes|picks up|gives|(?<!shakes )hands|puts(?: down)?)\b(.*)$/i.exec(english) ?? []
  const prop = set.props.find(({ name }) => ` ${phraseOf(rest)} `.includes(` ${phraseOf(name)} `))
  if (verb && !prop && !/\b(seat|chair|step|place)\b/.test(rest))
    throw new BadInput(
      `This set has no such hand prop${set.props.length > 0 ? `, only: ${set.props.map(({ name }) => name).join(', ')}` : ''}. Add one from the Set tab.`,
    )
  if (!verb || !prop) return undefined
  const kind: MoveKind = /^(takes|picks)/i.test(verb)
    ? 'take'
    : /^puts/i.test(verb)
      ? 'put'
      : 'give'
  const place = phraseOf(rest)
    .replace(phraseOf(prop.name), '')
    .replace(/\b(the|down|to|on)\b/g, '')
    .trim()
  return { kind, prop: prop.name, asCross: `${who} x ${place || 'c'}`, isAimed: place !== '' }
}

/** What a director's typed move asks for. `fallback` moves if it names nobody. */
export function typedIntents(
  typed: string,
  cast: Character[],
  set: StageSet,
  fallback?: string,
): Intent[] {
  const handled = handling(inEnglish(typed, cast, set), set)
  const english = inEnglish(handled?.asCross ?? typed, cast, set)
  const { actions } = parseDirection(english, vocabularyOf(cast, set))
  const intents = actions.flatMap(
    ({ act, subject, company, aim, towards, gait, step }): Intent[] => {
      const kind = KINDS[act]
      if (!kind) return []
      const named = [...subject.names, ...company.flatMap(({ names }) => names)]
      const movers = named.length > 0 ? named : fallback ? [fallback] : []
      if (movers.length === 0)
        throw new BadInput('Say who moves: start with a name, or pick a figure.')
      const person = towards?.names[0]
      return movers.map((who) => ({
        ...{ who, word: 0, step, gait, direction: typed.trim() },
        kind: handled?.kind ?? kind,
        prop: handled?.prop,
        aim:
          handled && !handled.isAimed
            ? {}
            : { ...aim, person: person === who ? undefined : person },
        meets: act === 'meet' ? movers.find((other) => other !== who) : undefined,
      }))
    },
  )
  const isAimless = ({ kind, aim, meets }: Intent) =>
    (kind === 'cross' || kind === 'give') && !meets && !Object.values(aim).some(Boolean)
  if (intents.length > 0 && !intents.some(isAimless)) return intents
  const name = (fallback ?? cast[0]?.name ?? 'anna').toLowerCase()
  const lack =
    intents.length > 0 ? 'names no place or person on this stage' : 'is not a move that I know'
  throw new BadInput(`“${typed.trim()}” ${lack}. Try “${name} x dr” or “${name} sits on the sofa”.`)
}
