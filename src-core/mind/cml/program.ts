import simple from '../../../assets/plans/simple.cml?raw'
import { type Compound, settled } from '../../logic/cells'
import { condition } from './conditions'
import { Domain, type Routine, unwritten } from './domain'
import { Effects } from './effects'
import { BASICS, type Library } from './library'
import { DONE, Machine, RETURN, type Step } from './machine'
import { parseCml } from './parse'
import { Statements } from './statements'
import {
  type Call,
  type Declaration,
  type Declared,
  type Expression,
  refusalAt,
  signatureOf,
  type Statement,
} from './syntax'
import { type Procedure, proceduresOf } from './tasks'
import { anyOf, buildCall, entering, hasSum, withLocals } from './values'

export type Libraries<World> = Record<string, Library<World>>

/** CML text, compiled. It holds no state, so any number of characters can run it at once. */
export class Program<World = undefined> {
  readonly domain = new Domain([BASICS])
  readonly effects = new Effects(this.domain)
  readonly statements = new Statements(this.domain, this.effects)
  readonly start: Step
  /** Its tasks, by name. */
  readonly procedures: Map<string, Procedure>
  private readonly declarations: Declaration[] = []
  private readonly initially: Map<number, { facts: Step; isFixed: boolean }[]>
  /** The first facts of each fluent that is only listed, which are the same for every machine. */
  private readonly listed = new Map<number, Compound[]>()

  /** `label` names the text in messages. */
  constructor(text: string, label: string, libraries: Libraries<World> = {}) {
    const main = this.load(
      text,
      label,
      new Map(Object.entries({ simple: { text: simple }, ...libraries })),
    )
    this.declare()
    this.define()
    this.procedures = proceduresOf(this.all('task'))
    const findings = this.all('initially').map(({ head, condition: where }) => ({
      index: this.domain.fluents.get(signatureOf(head))!.index,
      facts: this.finding(head, where),
      isFixed:
        where.kind === 'call' && signatureOf(where) === 'true/0' && !hasSum(head, this.domain),
    }))
    this.initially = Map.groupBy(findings, ({ index }) => index)
    const entry = this.all('procedure').find(({ head }) => signatureOf(head) === 'main/0')
    const calls: Statement[] =
      entry && main.length === 0 ? [{ kind: 'do', call: entry.head }] : main
    this.start = this.statements.block(calls, [], DONE)
  }

  /** A machine in the initial situation. */
  machineIn(world: World, budget: number): Machine {
    const values = Array.from(this.domain.fluents.values(), (): Compound[] => [])
    const machine = new Machine({ values, length: 0, isSettled: true }, world)
    machine.within(budget, () => {
      for (const [index, findings] of this.initially) {
        const known = this.listed.get(index)
        const found = (values[index] =
          known ?? findings.flatMap(({ facts }) => factsFoundBy(machine, facts)))
        if (
          !known &&
          findings.every(({ isFixed }) => isFixed) &&
          found.every(({ isGround }) => isGround)
        )
          this.listed.set(index, found)
      }
    })
    return machine
  }

  /** A search that gives a term for each way in which a condition holds. */
  finding(term: Call, where: Expression): Step {
    return withLocals([], [term, where], (scope) => {
      const buildTerm = buildCall(term, scope, this.domain)
      return condition(where, scope, this.domain, (machine) => {
        machine.site = term.site
        machine.scope = [buildTerm(machine)]
        return DONE
      })
    })
  }

  all<Kind extends Declaration['kind']>(kind: Kind) {
    return this.declarations.filter((each): each is Declared<Kind> => each.kind === kind)
  }

  private load(text: string, label: string, unread: Map<string, Library | undefined>): Statement[] {
    const { declarations, main } = parseCml(text, label)
    for (const declaration of declarations) {
      const { name, site } = declaration.head
      if (declaration.kind !== 'import') this.declarations.push(declaration)
      else if (!unread.has(name))
        throw refusalAt(
          site,
          `there is no library called ${name} here, only ${[...unread.keys()].join(', ')}`,
        )
      const library = declaration.kind === 'import' && unread.get(name)
      if (!library) continue
      unread.set(name, undefined)
      this.domain.libraries.push(library)
      this.load(library.text, library.label ?? name, unread)
    }
    return main
  }

  private declare() {
    const { fluents, definitions, actions, procedures, bare } = this.domain
    for (const declaration of this.declarations) {
      const { kind, head } = declaration
      const signature = signatureOf(head)
      if (kind === 'fluent' && !declaration.occurrences) bare.add(head.name.toLowerCase())
      else if ((kind === 'fluent' || kind === 'initially') && !fluents.has(signature))
        fluents.set(signature, { index: fluents.size, name: head.name, regress: unwritten() })
      else if (kind === 'defined') definitions.set(signature, unwritten())
      else if (kind === 'action')
        actions.set(signature, { possible: unwritten(), senses: declaration.senses })
      else if (kind === 'procedure') procedures.set(signature, unwritten())
      if (
        (fluents.has(signature) && definitions.has(signature)) ||
        (actions.has(signature) && procedures.has(signature))
      )
        throw refusalAt(head.site, `${head.name} has already been declared as something else`)
    }
  }

  private define() {
    const { domain, effects } = this
    const bySignature = <T extends { head: Call }>(items: T[]) =>
      Map.groupBy(items, ({ head }) => signatureOf(head))
    const write = (routine: Routine, clauses: { head: Call; condition: Expression }[]) =>
      (routine.start = anyOf(
        clauses.map(({ head, condition: when }) =>
          entering(head, [when], domain, (scope) => condition(when, scope, domain, RETURN)),
        ),
      ))
    for (const [signature, clauses] of bySignature(this.all('defined')))
      write(domain.definitions.get(signature)!, clauses)
    for (const [signature, clauses] of bySignature(this.all('action')))
      write(domain.actions.get(signature)!.possible, clauses)
    for (const [signature, clauses] of bySignature(this.all('procedure')))
      domain.procedures.get(signature)!.start = anyOf(
        clauses.map(({ head, body }) =>
          entering(head, [], domain, (scope) => this.statements.one(body, scope, RETURN)),
        ),
      )
    const events = new Set(this.all('exogenous').map(({ head }) => signatureOf(head)))
    const actionCalled = (call: Call) => {
      const action = domain.actions.get(signatureOf(call))
      if (!action && !events.has(signatureOf(call))) throw domain.unknown(call, 'action')
      return action
    }
    for (const { head } of this.all('sensor'))
      Object.assign(actionCalled(head) ?? {}, { senses: true })
    for (const declaration of this.all('exogenous')) {
      actionCalled(declaration.after)
      effects.addExogenous(declaration)
    }
    const axioms = this.all('fluent').filter(({ occurrences }) => occurrences)
    for (const [first, second] of bySignature(axioms).values()) {
      if (second)
        throw refusalAt(
          second.head.site,
          `the fluent ${second.head.name} has been declared already`,
        )
      effects.addFluent(first!.head, first!.occurrences!)
    }
  }
}

export function factsFoundBy(machine: Machine, finding: Step): Compound[] {
  const facts: Compound[] = []
  machine.explore(finding, () => void facts.push(settled(machine.scope[0] as Compound)))
  return facts
}
