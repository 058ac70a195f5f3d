import { ACTIONS, KINDS } from '#core/actions/catalogue'
import { offersOf } from '#core/breakdown/typed/offers'
import { partsBeginning, SHORTHAND } from '#core/breakdown/typed/shorthand'
import { areaInWords, NINE_AREAS } from '#core/show/areas'
import type { Character } from '#core/show/character'
import type { StageSet } from '#core/show/set'

export interface Completion {
  label: string
  hint: string
  /** The whole text with it taken. */
  text: string
}

const MOST = 9

function expected(
  words: string[],
  cast: Character[],
  set: StageSet,
): [label: string, hint: string][] {
  const named = (items: { name: string }[], hint: string) =>
    items.map(({ name }): [string, string] => [name.toLowerCase(), hint])
  const people = named(cast, 'person')
  const verbAt = words.findLastIndex((word) => SHORTHAND.has(word))
  if (words.length === 0) return [...people, ...SHORTHAND]
  if (verbAt < 0) return partsBeginning(words.join(' '), cast).length > 0 ? [...SHORTHAND] : []
  const areas = NINE_AREAS.map((area): [string, string] => [area.toLowerCase(), areaInWords(area)])
  const [pieces, doors] = [named(set.pieces, 'piece'), named(set.doors, 'door')]
  const rest = words.slice(verbAt + 1)
  const verb = words[verbAt]!
  if (/^(take|give|put)$/.test(verb))
    return rest.length === 0
      ? named(set.props, 'prop')
      : verb === 'give'
        ? people
        : verb === 'put'
          ? pieces
          : []
  if (
    rest.some((word) => !/^(to|the|on|in|by|above|below|from|away)$/.test(word)) ||
    verb === 'rise'
  )
    return []
  if (verb === 'ent' || verb === 'ex') return doors
  if (verb === 'sit')
    return named(
      set.pieces.filter(({ use }) => use === 'seat'),
      'seat',
    )
  return [...areas, ...people, ...pieces, ...named(set.marks, 'mark'), ...doors]
}

/** The whole of each action that the words after the name could be the start of. */
function actionsBegun(
  words: string[],
  begun: string,
  cast: Character[],
  set: StageSet,
): Completion[] {
  const length =
    words.findLastIndex(
      (_, at) => partsBeginning(words.slice(0, at + 1).join(' '), cast).length > 0,
    ) + 1
  const [name, rest] = [words.slice(0, length), [...words.slice(length), begun].join(' ')]
  const [doer] = partsBeginning(name.join(' '), cast)
  const others = cast.filter((part) => part !== doer).map((part) => part.name)
  return KINDS.filter(
    (kind) => rest && !ACTIONS[kind].shorthand && ACTIONS[kind].verbs?.[0]?.startsWith(rest[0]!),
  )
    .flatMap((kind) => offersOf(kind, others, set))
    .map(({ text }) => text.toLowerCase())
    .filter((text) => text.startsWith(rest) && text !== rest.trim())
    .map((text) => ({ label: text, hint: 'action', text: `${[...name, text].join(' ')} ` }))
}

/** What could come next in a typed move, given what has been typed. */
export function completions(typed: string, cast: Character[], set: StageSet): Completion[] {
  const [, done = '', begun = ''] = /^(.*\s)?(\S*)$/.exec(typed.trimStart().toLowerCase()) ?? []
  const words = done.split(/\s+/).filter(Boolean)
  const next = expected(words, cast, set)
    .filter(([label]) => label.split(' ').some((word) => word.startsWith(begun)))
    .map(([label, hint]) => ({ label, hint, text: `${done}${label} ` }))
  return [...next, ...actionsBegun(words, begun, cast, set)].slice(0, MOST)
}
