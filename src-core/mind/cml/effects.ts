import { Miscalculation } from '../../logic/arithmetic'
import { Cell, Compound, type Functor, functorOf, settled, type Value } from '../../logic/cells'
import { condition } from './conditions'
import type { Domain, Fluent } from './domain'
import {
  actionsSince,
  DONE,
  type Machine,
  RETURN,
  Runaway,
  type Situation,
  type Step,
} from './machine'
import {
  type Call,
  callAt,
  type Declared,
  type Expression,
  type Occurrence,
  signatureOf,
  variablesOf,
} from './syntax'
import { anyOf, buildCall, entering } from './values'

/** The name under which a successor-state axiom is given the action. No program can spell it. */
const ACTION = '?action'

/** How one kind of action changes one fluent. */
interface Change {
  fluent: Fluent
  functor: Functor
  arity: number
  /** Finds what the action makes true. */
  effects: Step
  /** Holds of an old fact that the action does away with. Absent if it does away with all. */
  touches?: Step
}

/** Whether it matches every such action, whatever the fluent's own arguments are. */
function isSweeping({ args }: Call, head: Call): boolean {
  const own = variablesOf(head)
  const names = args.map((arg) =>
    arg.kind === 'variable' && !own.includes(arg.name) ? arg.name : undefined,
  )
  return names.every((name, at) => name === '_' || (name && names.indexOf(name) === at))
}

/** The successor-state axioms, and rolling a situation forward by them. */
export class Effects {
  private readonly changes = new Map<string, Change[]>()
  private readonly exogenous = new Map<string, { occurs: Step }[]>()

  constructor(private readonly domain: Domain) {}

  addFluent(head: Call, occurrences: Occurrence[]) {
    const fluent = this.domain.fluents.get(signatureOf(head))!
    const given: Expression = { kind: 'variable', name: ACTION, site: head.site }
    const is = (action: Call) => callAt(action.site, '==', given, action)
    const happening = ({ action, effect }: Occurrence) =>
      callAt(action.site, '&&', is(action), effect)
    const axiom = (cases: Expression[], end: Step) =>
      anyOf(
        cases.map((each) =>
          entering(head, [each], this.domain, (scope) => condition(each, scope, this.domain, end), [
            ACTION,
          ]),
        ),
      )
    const persists = occurrences.reduceRight(
      (rest: Call, { action }) => callAt(head.site, '&&', callAt(head.site, '!', is(action)), rest),
      head,
    )
    fluent.regress.start = axiom([...occurrences.map(happening), persists], RETURN)
    for (const [signature, own] of Map.groupBy(occurrences, ({ action }) => signatureOf(action))) {
      const sweeps = own.some(({ action }) => isSweeping(action, head))
      const change: Change = {
        ...{ fluent, functor: functorOf(head.name), arity: head.args.length },
        effects: axiom(own.map(happening), DONE),
        touches: sweeps
          ? undefined
          : axiom(
              own.map(({ action }) => is(action)),
              DONE,
            ),
      }
      this.changes.set(signature, [...(this.changes.get(signature) ?? []), change])
    }
  }

  addExogenous({ head, after, condition: when }: Declared<'exogenous'>) {
    const occurs = entering(after, [head, when], this.domain, (scope) => {
      const buildAction = buildCall(head, scope, this.domain)
      return condition(when, scope, this.domain, (machine) => {
        machine.scope = [buildAction(machine)]
        return DONE
      })
    })
    const signature = signatureOf(after)
    this.exogenous.set(signature, [...(this.exogenous.get(signature) ?? []), { occurs }])
  }

  /** Does an action, and then whatever the world does in its wake. */
  perform(machine: Machine, action: Compound, signature: string) {
    const { scope } = machine
    if (!machine.situation.isSettled) this.catchUp(machine)
    machine.situation = this.after(machine, settled(action), signature)
    for (const { occurs } of this.exogenous.get(signature) ?? []) {
      const events: Compound[] = []
      machine.scope = action.args
      machine.explore(occurs, () => void events.push(settled(machine.scope[0] as Compound)))
      for (const event of events) machine.situation = this.after(machine, event, signatureOf(event))
    }
    machine.scope = scope
  }

  /** Rolls forward the actions that were waiting, if their variables have since been bound. */
  catchUp(machine: Machine) {
    let base = machine.situation
    while (!base.isSettled) base = base.previous!
    const waiting = actionsSince(machine.situation, base.length).map(settled)
    machine.stepsLeft -= waiting.length
    if (!waiting.every(({ isGround }) => isGround)) return
    machine.situation = base
    for (const action of waiting)
      machine.situation = this.after(machine, action, signatureOf(action))
  }

  private after(machine: Machine, action: Compound, signature: string): Situation {
    const previous = machine.situation
    const isSettled = previous.isSettled && action.isGround
    const changes = this.changes.get(signature)
    const values = changes ? previous.values.slice() : previous.values
    for (const change of changes ?? [])
      values[change.fluent.index] = isSettled ? this.factsAfter(machine, change, action) : undefined
    return { values, action, previous, length: previous.length + 1, isSettled }
  }

  /** Nothing where they cannot be listed, in which case each is worked out as it is read. */
  private factsAfter(machine: Machine, change: Change, action: Compound): Compound[] | undefined {
    const { fluent, functor, arity, effects, touches } = change
    const here = machine.placeAt(DONE)
    const choices = machine.choices.length
    const old = machine.situation.values[fluent.index]
    const scope = new Array<Value>(arity + 1)
    for (let at = 0; at < arity; at++) scope[at] = new Cell('_')
    scope[arity] = action
    const cells = scope.slice(0, arity)
    const facts: Compound[] = []
    try {
      machine.scope = scope
      machine.explore(effects, () => void facts.push(new Compound(functor, cells.map(settled))))
      if (!facts.every(({ isGround }) => isGround) || (touches && !old)) return undefined
      for (const fact of touches ? old! : []) {
        machine.scope = [...fact.args, action]
        if (!machine.proves(touches!)) facts.push(fact)
      }
      return facts
    } catch (error) {
      // A sum that has no value is a mistake only if the fluent is read.
      if (error instanceof Miscalculation && !(error instanceof Runaway)) return undefined
      throw error
    } finally {
      machine.dropChoices(choices)
      machine.goTo(here)
    }
  }
}
