import { type Clause, RuleFault } from '../logic/clause'
import { RuleIndex } from '../logic/relevance'
import { isStructure } from '../logic/term'
import { BadInput } from '../show/bad-input'
import { ENSEMBLE_LIBRARY, LIBRARY } from './library'
import { parseStatements, type Span, type Statement } from './parse'
import type { Morsel, TickRule } from './parse-behaviour'

/** A line of a scene, by number from 1 and by id. */
export interface Moment {
  scene: { number: number; id: string }
  line: number
  lineIds: string[]
}

/** The library with a show's own facts and changes applied. */
export interface Knowledge {
  facts: { clause: Clause; span?: Span }[]
  /** By name in lower case, in the order in which their conclusions meet. */
  rules: Map<string, Clause[]>
  ticks: Map<string, TickRule>
  morsels: Map<string, Morsel>
}

function gathered(statements: Statement[]): Knowledge {
  const facts = statements.filter((statement) => statement.kind === 'fact')
  const rules = new Map<string, Clause[]>()
  const [ticks, morsels] = [new Map<string, TickRule>(), new Map<string, Morsel>()]
  for (const statement of statements) {
    if (statement.kind === 'rule') rules.set(statement.name.toLowerCase(), statement.clauses)
    if (statement.kind === 'tick') ticks.set(statement.name.toLowerCase(), statement)
    if (statement.kind === 'morsel') morsels.set(statement.name.toLowerCase(), statement)
  }
  for (const statement of statements) {
    if (statement.kind !== 'reweight') continue
    const { name, weight, refuse } = statement
    const key = name.toLowerCase()
    const [clauses, tick, morsel] = [rules.get(key), ticks.get(key), morsels.get(key)]
    if (!clauses && !tick && !morsel) throw refuse(`there is no rule called "${name}"`)
    if (clauses)
      rules.set(
        key,
        clauses.map((clause) => ({ ...clause, weight })),
      )
    if (tick) ticks.set(key, { ...tick, weight })
    if (morsel) morsels.set(key, { ...morsel, weight })
  }
  return { facts, rules, ticks, morsels }
}

let library: Statement[] | undefined
const libraryStatements = () =>
  (library ??= Object.entries(LIBRARY).flatMap(([file, source]) =>
    parseStatements(source, file).filter(
      ({ kind }) => kind !== 'fact' || !(file in ENSEMBLE_LIBRARY),
    ),
  ))

let stock: Clause[] | undefined
export const ensembleStock = () =>
  (stock ??= Object.entries(ENSEMBLE_LIBRARY).flatMap(([file, source]) =>
    parseStatements(source, file).flatMap((statement) =>
      statement.kind === 'fact' ? statement.clause : [],
    ),
  ))
let latest: { text: string; knowledge: Knowledge } | undefined

/** What a show knows, from its own SCL. A rule with a library rule's name takes its place. */
export function knowledgeOf(text: string): Knowledge {
  if (latest?.text !== text)
    latest = {
      text,
      knowledge: gathered([...libraryStatements(), ...parseStatements(text, 'knowledge')]),
    }
  return latest.knowledge
}

function covers({ scene, from, to }: Span, now: Moment): boolean {
  const numberOf = (line: number | string) =>
    typeof line === 'number' ? line : now.lineIds.indexOf(line) + 1 || NaN
  return (
    (scene === undefined || scene === now.scene.number || scene === now.scene.id) &&
    now.line >= numberOf(from ?? 1) &&
    now.line <= numberOf(to ?? Infinity)
  )
}

export const factsAt = ({ facts }: Knowledge, now?: Moment) =>
  facts.filter(({ span }) => !span || (now && covers(span, now))).map(({ clause }) => clause)

const rulesIn = ({ rules }: Knowledge) =>
  [...rules.values()].flat().filter(({ weight }) => weight > 0)

/** Plain facts come first, so that rules meet them; a fact with a strategy has the last word. */
export const clausesOf = (
  knowledge: Knowledge,
  facts: Clause[],
  rules = rulesIn(knowledge),
): Clause[] => [
  ...facts.filter(({ strategy }) => !strategy),
  ...rules,
  ...facts.filter(({ strategy }) => strategy),
]

const indexes = new WeakMap<Knowledge, RuleIndex>()

/** The same, less the rules that those facts give no chance to. */
export function relevantClauses(knowledge: Knowledge, facts: Clause[]): Clause[] {
  if (!indexes.has(knowledge)) indexes.set(knowledge, new RuleIndex(rulesIn(knowledge)))
  return clausesOf(knowledge, facts, indexes.get(knowledge)!.relevantTo(facts))
}

/** Runs some reasoning. A rule that cannot be followed is its writer's mistake, and no bug. */
export function reasoning<T>(work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw error instanceof RuleFault ? new BadInput(error.message) : error
  }
}

/** Whether a rule of that name comes with the library. */
export const isLibraryRule = (name: string) =>
  libraryStatements().some((statement) => statement.kind === 'rule' && statement.name === name)

/** A rule's motive as an actor would be told it. */
export function reasonGivenBy({ rules }: Knowledge, rule: string): string | undefined {
  const words = rules.get(rule.toLowerCase())?.find(({ claim }) => claim.key === 'gives_reason')
    ?.claim.args[1]
  return words && isStructure(words) ? words.name : undefined
}
