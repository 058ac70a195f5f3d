import { rulesOf } from '#core/knowledge/catalogue'
import { isStructure, written } from '#core/logic/term'

/** The words that the library's rules answer to, for menus and for completion. */

export const FEELINGS = ['likes', 'desires', 'fears', 'hates', 'serves']
export const MOODS = ['angry', 'sad', 'shy', 'happy', 'tired', 'old', 'drunk', 'bowlegged', 'lame']
export const STATES = [
  'onstage',
  'speaking',
  'listening',
  'entering',
  'leaving',
  'seated',
  'standing',
  'alone',
  'aside',
  'lead',
  'attending',
  'hiding',
]
export const ATTRIBUTES = [
  'is',
  'is_a',
  'seeks',
  'moves_when',
  'gives_reason',
  'tends',
  'uses_gait',
  'has_pace',
  'needs_room',
  'misses',
  'wears',
  'carries',
]

/** What the library concludes under an attribute, each as it is written there, by name. */
export function conclusionsOf(attribute: string): Map<string, string> {
  const values = rulesOf('')
    .flatMap(({ clauses }) => clauses)
    .filter(({ claim }) => claim.key === attribute)
    .map(({ claim }) => claim.args[1])
    .filter(isStructure)
  return new Map(values.map((value) => [value.key, written(value)]))
}

export const inPlainWords = (name: string) => name.replaceAll('_', ' ')
