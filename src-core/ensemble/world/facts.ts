import type { Point } from '../../geometry/point'
import { clausesOf, ensembleStock, type Knowledge, reasoning } from '../../knowledge/knowledge'
import { type Clause, mapTerms } from '../../logic/clause'
import { Solver } from '../../logic/solver'
import {
  claimOf,
  isStructure,
  itemsOf,
  named,
  type Structure,
  type Term,
  written,
  writtenClaim,
} from '../../logic/term'
import { BadInput } from '../../show/bad-input'

/** A fact's value, or a part of it, read as what it ought to be. A mistake is refused with its place. */
export class Stated {
  constructor(
    readonly term: Term,
    readonly claim: Structure,
    readonly origin: string,
  ) {}

  get subject(): string {
    return this.part(this.claim.args[0]!).name()
  }

  /** What it is called, in lower case, whatever its arguments. */
  get key(): string {
    return isStructure(this.term) ? this.term.key : ''
  }

  get text(): string {
    return written(this.term)
  }

  refusal(cause: string): BadInput {
    return new BadInput(`${this.origin}: in "${writtenClaim(this.claim).slice(0, 120)}", ${cause}`)
  }

  number(low: number, high: number): number {
    const { term } = this
    if (typeof term === 'number' && term >= low && term <= high) return term
    throw this.expected(`a number from ${low.toLocaleString('en')} to ${high.toLocaleString('en')}`)
  }

  name(): string {
    if (isStructure(this.term) && this.term.args.length === 0) return this.term.name
    throw this.expected('a name')
  }

  oneOf<T extends string>(choices: readonly T[]): T {
    const choice = choices.find((each) => each === this.key)
    if (choice) return choice
    throw this.expected(`one of ${choices.join(', ')}`)
  }

  /** One that is no list is a list of one. */
  items(): Stated[] {
    return (itemsOf(this.term) ?? [this.term]).map((item) => this.part(item))
  }

  pair(low: number, high: number): Point {
    const items = this.items()
    if (items.length !== 2) throw this.expected('two numbers, such as [2, 3.5]')
    return items.map((item) => item.number(low, high)) as Point
  }

  point(): Point {
    return this.pair(-500, 500)
  }

  argument(index = 0): Stated {
    const found = isStructure(this.term) ? this.term.args[index] : undefined
    if (found === undefined) throw this.refusal(`${written(this.term)} needs more in its brackets`)
    return this.part(found)
  }

  /** As in `over: lawn`. */
  labelled(label: string): Stated | undefined {
    const args = isStructure(this.term) ? this.term.args.filter(isStructure) : []
    const found = args.find(
      ({ key, args: [name] }) => key === ':' && isStructure(name) && name.key === label,
    )
    return found && this.part(found.args[1]!)
  }

  needs(label: string): Stated {
    const found = this.labelled(label)
    if (!found) throw this.refusal(`${this.key} needs "${label}:"`)
    return found
  }

  private part(term: Term): Stated {
    return new Stated(term, this.claim, this.origin)
  }

  private expected(what: string): BadInput {
    return this.refusal(`expected ${what}, but found ${written(this.term).slice(0, 60)}`)
  }
}

const OPEN = { subject: { variable: 'subject' }, value: { variable: 'value' } }

/** Stands for any one of a kind that no fact names, so that a crowd costs the solver no more than two do. */
const STAND_IN = /^one of the (?:\d) (.*)$/s
export const standIn = (kind: string, which = 1) => `one of the ${which} ${kind}`
export const kindBehind = (name: string) => STAND_IN.exec(name)?.[1]

/** What the show's backward rules and facts say about an ensemble. */
export class Facts {
  /** In lower case, every name that a fact or a rule has. */
  readonly mentioned = new Set<string>()
  private readonly solver: Solver

  constructor(
    private readonly knowledge: Knowledge,
    private readonly facts: Clause[],
  ) {
    const clauses = clausesOf(knowledge, [...ensembleStock(), ...facts])
    const note = <T extends Term>(term: T): T => {
      if (isStructure(term)) this.mentioned.add(term.key)
      if (isStructure(term)) term.args.forEach(note)
      return term
    }
    for (const { claim, condition } of clauses) {
      note(claim)
      if (condition) mapTerms(condition, note)
    }
    this.solver = new Solver(clauses)
  }

  /** With each name as one of its kind. */
  including(members: [name: string, kind: string][]): Facts {
    const added = members.map(([name, kind]): Clause => ({
      claim: claimOf(name, 'is_a', kind),
      weight: 1,
      origin: 'the ensemble',
    }))
    return new Facts(this.knowledge, [...this.facts, ...added])
  }

  /** In the order in which they are stated. With no subject, of every one. */
  all(attribute: string, subject?: string): Stated[] {
    const claim = claimOf(
      subject === undefined ? OPEN.subject : named(subject),
      attribute,
      OPEN.value,
    )
    return reasoning(() => this.solver.answer(claim)).map(
      (answer) => new Stated(answer.claim.args[1]!, answer.claim, answer.clause.origin),
    )
  }

  /** Only what is written out as a fact, with any repeats. */
  stated(attribute: string): Stated[] {
    return this.facts
      .filter(({ claim, condition }) => claim.key === attribute && !condition)
      .map(({ claim, origin }) => new Stated(claim.args[1]!, claim, origin))
  }

  /** The last that is stated of the first subject to have any. */
  of(attribute: string, ...subjects: string[]): Stated | undefined {
    for (const subject of subjects) {
      const isAbout = (each: Stated) =>
        isStructure(each.claim.args[0]) && each.claim.args[0].key === subject.toLowerCase()
      const found = this.stated(attribute).findLast(isAbout) ?? this.all(attribute, subject).at(-1)
      if (found) return found
    }
    return undefined
  }
}
