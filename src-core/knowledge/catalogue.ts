import { clamp, rounded } from '../geometry/point'
import type { Clause } from '../logic/clause'
import { isStructure } from '../logic/term'
import type { Character } from '../show/character'
import { knowledgeOf } from './knowledge'
import { LIBRARY } from './library'
import { parseStatements } from './parse'

/** A rule as a panel lists it. */
export interface RuleEntry {
  name: string
  /** The library file that it is from, less its ending, or "this show". */
  chapter: string
  text: string
  /** As it is written, and as the show has it. 0 is switched off. */
  ownWeight: number
  weight: number
  /** Whether the show has its own wording of it. */
  isOwn: boolean
  clauses: Clause[]
}

const OWN_CHAPTER = 'this show'

const rulesIn = (source: string, chapter: string) =>
  parseStatements(source, chapter)
    .filter((statement) => statement.kind !== 'fact' && statement.kind !== 'reweight')
    .map((rule) => ({
      ...{ name: rule.name, chapter, text: source.slice(rule.start, rule.end) },
      clauses: rule.kind === 'rule' ? rule.clauses : [],
      ownWeight: (rule.kind === 'rule' ? rule.clauses[0]! : rule).weight,
    }))

/** Every rule that a show knows, the library's first. */
export function rulesOf(knowledge: string): RuleEntry[] {
  const { rules, ticks, morsels } = knowledgeOf(knowledge)
  const entries = new Map<string, RuleEntry>()
  const library = Object.entries(LIBRARY).flatMap(([file, source]) =>
    rulesIn(source, file.replace(/\.scl$/, '')),
  )
  for (const rule of [...library, ...rulesIn(knowledge, OWN_CHAPTER)]) {
    const key = rule.name.toLowerCase()
    entries.set(key, {
      ...rule,
      chapter: entries.get(key)?.chapter ?? rule.chapter,
      weight: (rules.get(key)?.[0] ?? ticks.get(key) ?? morsels.get(key))!.weight,
      isOwn: rule.chapter === OWN_CHAPTER,
    })
  }
  return [...entries.values()]
}

/** Every gait that a show knows, with its pace as a share of the walker's own. */
export function gaitsOf(knowledge: string): Map<string, number> {
  return new Map(
    knowledgeOf(knowledge).facts.flatMap(({ clause: { claim } }) => {
      const [gait, pace] = claim.args
      return claim.key === 'has_pace' && isStructure(gait) && typeof pace === 'number'
        ? [[gait.key, pace] as const]
        : []
    }),
  )
}

/** A character with other gaits of their own, and a pace that has changed in proportion. Paces in a blend are averaged. */
export function withGaits<T extends Pick<Character, 'gaits' | 'pace'>>(
  character: T,
  gaits: string[],
  knowledge: string,
): T {
  const paces = gaitsOf(knowledge)
  const shareOf = (some: string[] = []) =>
    some.reduce((sum, gait) => sum + (paces.get(gait) ?? 1), 0) / some.length || 1
  const pace = clamp((character.pace * shareOf(gaits)) / shareOf(character.gaits), 0.2, 4)
  return { ...character, gaits: gaits.length > 0 ? gaits : undefined, pace: rounded(pace) }
}
