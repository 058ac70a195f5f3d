import { ACTIONS } from '#core/ensemble/rules/actions'
import { PREDICATES } from '#core/ensemble/rules/predicates'
import { rulesOf } from '#core/knowledge/catalogue'
import { knowledgeOf } from '#core/knowledge/knowledge'
import { KEYWORDS } from '#core/knowledge/parse-condition'
import { quotedName } from '#core/knowledge/rewriting'
import type { Language } from './language'
import { ATTRIBUTES, conclusionsOf, FEELINGS, MOODS, STATES } from './vocabulary'

const LEADING_WORDS = [
  ...KEYWORDS,
  'weight',
  'reweight',
  'switch',
  'off',
  ...'each tick priority retract morsel require prefer else'.split(' '),
]

function wordsAfter(before: string, names: string[]): string[] {
  const last = /(\w+)\s+$/.exec(before)?.[1]?.toLowerCase() ?? ''
  if (last === 'seeks' || last === 'moves_when' || last === 'tends')
    return [...conclusionsOf(last).values()]
  if (last === 'off' || last === 'reweight')
    return rulesOf('').map(({ name }) => JSON.stringify(name))
  if (last === 'is') return [...STATES, ...MOODS]
  return [
    ...names.map(quotedName),
    ...FEELINGS,
    ...ATTRIBUTES,
    ...Object.keys({ ...PREDICATES, ...ACTIONS }),
    ...LEADING_WORDS,
  ]
}

/** `names` are those of the cast and the set. */
export const scl = (names: () => string[]): Language => ({
  keywords: LEADING_WORDS,
  read: knowledgeOf,
  wordsAfter: (before) => wordsAfter(before, names()),
})
