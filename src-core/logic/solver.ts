import { compared, evaluated, Miscalculation } from './arithmetic'
import { type Clause, type Condition, mapTerms, type Proof, RuleFault } from './clause'
import { type Answer, settled } from './settle'
import { isStructure, type Structure, type Term } from './term'
import { type Bindings, keyOf, renumbered, resolved, unified } from './unify'

export interface Solution {
  bindings: Bindings
  proofs: Proof[]
}

/** The answers to one goal. */
interface Table {
  answers: Answer[]
  /** Whether it is being proved now. */
  isOpen: boolean
  /** The depth of the open goal that may yet add to its answers. Infinite once they are complete. */
  leansOn: number
  round: number
}

const STEPS = 300_000
const DEEPEST = 200
/** Characters in the key of the largest term allowed. */
const LARGEST_TERM = 8_000

/** A glance at the first few arguments, which rules out most clauses. */
function mayMatch({ args }: Structure, goal: Structure, count: number): boolean {
  for (let at = 0; at < count; at++) {
    const [own, wanted] = [args[at], goal.args[at]]
    if (own && wanted && isStructure(own) && isStructure(wanted) && own.key !== wanted.key)
      return false
  }
  return true
}

const signature = (answers: Answer[]) =>
  answers
    .map(({ claim }) => keyOf(claim))
    .sort()
    .join()

/** Most proofs are never read, so a test's terms are filled in only when one is. */
class Test {
  readonly kind = 'test'

  constructor(
    private readonly given: Condition,
    private readonly bindings: Bindings,
  ) {}

  get condition() {
    return mapTerms(this.given, (term) => resolved(term, this.bindings))
  }
}

const tested = (condition: Condition, bindings: Bindings, proofs: Proof[]): Solution => ({
  bindings,
  proofs: [...proofs, new Test(condition, bindings)],
})

/**
 * Backward chaining with tables: a goal met again while it is open gets the answers so far, and is
 * gone over until no more come. So "a friend's friend is a friend" ends, with every answer.
 */
export class Solver {
  /** Rules that led back to the goal that they were proving. */
  readonly circular = new Set<string>()
  private readonly clauses: Map<string, Clause[]>
  /** The attributes that some clause has a strategy for. */
  private readonly meeting = new Set<string>()
  private readonly tables = new Map<string, Table>()
  private readonly following: Clause[] = []
  /** The depth of the shallowest open goal that the present work has leant on. */
  private leansOn = Infinity
  private readonly unsure: Table[] = []
  private round = 0
  private changes = 0
  private steps = 0

  /** Where values meet, earlier clauses are the earlier values. */
  constructor(clauses: Clause[]) {
    this.clauses = Map.groupBy(clauses, ({ claim }) => claim.key)
    for (const { strategy, claim } of clauses) if (strategy) this.meeting.add(claim.key)
  }

  solve(condition: Condition): Solution[] {
    this.steps = 0
    return this.prove(condition, { bindings: undefined, proofs: [] })
  }

  /** Every instance of a claim that holds. */
  answer(claim: Structure): Answer[] {
    this.steps = 0
    return this.answersTo(claim).filter(
      (answer) => unified(claim, answer.claim, undefined) !== false,
    )
  }

  private fault(cause: string): RuleFault {
    const clause = this.following.at(-1)
    const culprit = clause ? `The rule "${clause.rule}" (${clause.origin})` : 'The question'
    return new RuleFault(`${culprit} ${cause}`)
  }

  private spend(steps: number) {
    this.steps += steps
    if (this.steps > STEPS || this.following.length > DEEPEST)
      throw this.fault('loops without end, and was stopped.')
  }

  private keyed(term: Term): string {
    const key = keyOf(term)
    this.spend(key.length > LARGEST_TERM ? Infinity : 1 + key.length / 100)
    return key
  }

  private prove(condition: Condition, soFar: Solution): Solution[] {
    this.spend(1)
    const { bindings, proofs } = soFar
    switch (condition.kind) {
      case 'and':
        return this.proveAll(condition.parts, soFar)
      case 'or':
        return condition.parts.flatMap((part) => this.prove(part, soFar))
      case 'not':
        return this.fails(condition.part, soFar) ? [tested(condition, bindings, proofs)] : []
      case 'compare':
        return this.compare(condition, bindings).map((way) => tested(condition, way, proofs))
      case 'claim':
        return this.proveClaim(condition.claim, soFar)
    }
  }

  private proveClaim(goal: Structure, { bindings, proofs }: Solution): Solution[] {
    const solutions: Solution[] = []
    for (const { claim, proof } of this.answersTo(resolved(goal, bindings))) {
      this.spend(1)
      const way = unified(goal, renumbered(claim, `${this.steps} `), bindings)
      if (way !== false) solutions.push({ bindings: way, proofs: [...proofs, proof] })
    }
    return solutions
  }

  private proveAll(parts: Condition[], soFar: Solution): Solution[] {
    let solutions = [soFar]
    for (const part of parts) {
      if (solutions.length === 0) break
      solutions =
        solutions.length === 1
          ? this.prove(part, solutions[0]!)
          : solutions.flatMap((solution) => this.prove(part, solution))
    }
    return solutions
  }

  private fails(condition: Condition, soFar: Solution): boolean {
    const before = this.leansOn
    this.leansOn = Infinity
    const isUnproved = this.prove(condition, soFar).length === 0
    if (this.leansOn < Infinity) throw this.fault('loops: it depends on its own denial.')
    this.leansOn = before
    return isUnproved
  }

  private compare(test: Condition & { kind: 'compare' }, bindings: Bindings): Bindings[] {
    const [left, right] = [resolved(test.left, bindings), resolved(test.right, bindings)]
    this.keyed(left)
    this.keyed(right)
    try {
      return compared(test.operator, evaluated(left), evaluated(right), bindings)
    } catch (error) {
      if (error instanceof Miscalculation) throw this.fault(`cannot be worked: ${error.message}.`)
      throw error
    }
  }

  /** May give more than was asked for: where values meet, all of them have to be known. */
  private answersTo(claim: Structure): Answer[] {
    const all = this.clauses.get(claim.key)
    if (!all) return []
    const valuesMeet = this.meeting.has(claim.key)
    const clauses: Clause[] = []
    for (const clause of all)
      if (mayMatch(clause.claim, claim, valuesMeet ? 1 : 2)) clauses.push(clause)
    if (clauses.length === 0) return []
    // One plain fact cannot loop, so it needs no table.
    if (clauses.length === 1 && !valuesMeet && !clauses[0]!.condition)
      return this.follow(clauses[0]!, renumbered(claim, ' '))
    const asked = valuesMeet ? { ...claim, args: [claim.args[0]!, { variable: ' ' }] } : claim
    const goal = renumbered(asked, ' ')
    const key = this.keyed(goal)
    const table = this.tables.get(key) ?? { answers: [], leansOn: 0, round: -1, isOpen: false }
    this.tables.set(key, table)
    if (table.isOpen) this.circular.add(this.following.at(-1)!.rule!)
    else if (table.leansOn < Infinity && table.round < this.round)
      this.fill(table, () => {
        const found = clauses.flatMap((clause) => this.follow(clause, goal))
        // Earlier rounds' answers come first, so that no proof rests on itself.
        return this.distinct(valuesMeet ? settled(found) : [...table.answers, ...found])
      })
    this.leansOn = Math.min(this.leansOn, table.leansOn)
    return table.answers
  }

  /** The outermost goal of a circle goes round again until no table in it changes. */
  private fill(table: Table, search: () => Answer[]) {
    const [depth, outer, firstUnsure] = [this.following.length, this.leansOn, this.unsure.length]
    table.isOpen = true
    table.leansOn = depth
    for (let isSteady = false; !isSteady;) {
      const [changes, before] = [this.changes, table.answers]
      this.leansOn = Infinity
      table.answers = search()
      if (this.leansOn < Infinity && signature(table.answers) !== signature(before)) this.changes++
      isSteady = this.leansOn !== depth || this.changes === changes
      if (!isSteady) this.round++
    }
    table.isOpen = false
    table.round = this.round
    this.unsure.push(table)
    const isSure = this.leansOn >= depth
    for (const each of this.unsure.slice(firstUnsure))
      each.leansOn = isSure ? Infinity : this.leansOn
    if (isSure) this.unsure.length = firstUnsure
    this.leansOn = outer
  }

  private follow(clause: Clause, goal: Structure): Answer[] {
    const bindings = unified(goal, clause.claim, undefined)
    if (bindings === false) return []
    const answerBy = (solution: Solution): Answer => {
      const claim = renumbered(resolved(clause.claim, solution.bindings), '_')
      return { claim, clause, proof: { kind: 'clause', claim, clause, because: solution.proofs } }
    }
    if (!clause.condition) return [answerBy({ bindings, proofs: [] })]
    this.following.push(clause)
    const answers = this.prove(clause.condition, { bindings, proofs: [] }).map(answerBy)
    for (const { claim } of answers) this.keyed(claim)
    this.following.pop()
    return answers
  }

  /** The first proof of each claim, unless a later rule gives the same claim more weight. */
  private distinct(answers: Answer[]): Answer[] {
    if (answers.length < 2) return answers
    const kept = new Map<string, Answer>()
    for (const answer of answers) {
      const key = keyOf(answer.claim)
      if (answer.clause.weight > (kept.get(key)?.clause.weight ?? -1)) kept.set(key, answer)
    }
    return [...kept.values()]
  }
}
