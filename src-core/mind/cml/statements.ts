import { type Cell, type Compound, settled } from '../../logic/cells'
import { calling, condition } from './conditions'
import { type Domain, type Scope, withFresh } from './domain'
import type { Effects } from './effects'
import { DONE, type Step } from './machine'
import { type Call, type Expression, signatureOf, type Site, type Statement } from './syntax'
import { anyOf, type Build, buildCall, withLocals } from './values'

/** Goes on to `then` for every way through a search, and to `otherwise` only if there is none. */
function branch(
  scope: Scope,
  search: (scope: Scope, found: Step) => Step,
  then: Step,
  otherwise: Step,
): Step {
  const slot = scope.length
  // The mark is not on the trail, so it outlasts going back.
  const ifNone: Step = (machine) =>
    (machine.scope[slot] as Cell).value === undefined ? otherwise : undefined
  const found: Step = ({ scope: values, choices }) => {
    ;(values[slot] as Cell).value = 1
    const last = choices.at(-1)
    if (last?.step === ifNone && last.scope[slot] === values[slot]) choices.pop()
    return then
  }
  return withFresh(scope, ['?found'], (wider) => anyOf([search(wider, found), ifNone]))
}

const blame =
  (site: Site, buildAction?: Build<Compound>): Step =>
  (machine) => {
    const { furthest, situation } = machine
    const lead =
      furthest &&
      (situation.length - furthest.situation.length || site.token.at - furthest.site.token.at)
    if (lead === undefined || lead > 0)
      machine.furthest = { site, situation, action: buildAction && settled(buildAction(machine)) }
    return undefined
  }

/** A step that is written after the steps that lead back to it. */
function loop(site: Site, write: (again: Step) => Step): Step {
  const again: Step = (machine) => {
    machine.site = site
    return start
  }
  const start = write(again)
  return again
}

/** Compiles complex actions. Each is given what comes after it, so no tree is walked as they run. */
export class Statements {
  constructor(
    private readonly domain: Domain,
    private readonly effects: Effects,
  ) {}

  block(body: Statement[], scope: Scope, next: Step): Step {
    const scopes = [scope]
    for (const statement of body)
      scopes.push(
        statement.kind === 'pick' ? [...scopes.at(-1)!, ...pickedBy(statement)] : scopes.at(-1)!,
      )
    return body.reduceRight((rest, statement, at) => this.one(statement, scopes[at]!, rest), next)
  }

  one(statement: Statement, scope: Scope, next: Step): Step {
    switch (statement.kind) {
      case 'do':
        return withLocals(scope, [statement.call], (wider) =>
          this.doing(statement.call, wider, next),
        )
      case 'block':
        return this.block(statement.body, scope, next)
      case 'test':
        return this.provided(statement.condition, scope, next, blame(statement.condition.site))
      case 'if': {
        const [then, otherwise] = [statement.then, statement.otherwise].map((each) =>
          this.one(each, scope, next),
        )
        return this.provided(statement.condition, scope, then!, otherwise!)
      }
      case 'while':
        return loop(statement.condition.site, (again) =>
          this.provided(statement.condition, scope, this.one(statement.body, scope, again), next),
        )
      case 'star':
        return loop(statement.site, (again) =>
          anyOf([next, this.one(statement.body, scope, again)]),
        )
      case 'choose':
        return anyOf(statement.options.map((option) => this.one(option, scope, next)))
      case 'pick':
        return withFresh(scope, statement.names, (wider) => this.one(statement.body, wider, next))
    }
  }

  private provided(expression: Expression, scope: Scope, then: Step, otherwise: Step): Step {
    const search = (outer: Scope, found: Step) =>
      withLocals(outer, [expression], (inner) => condition(expression, inner, this.domain, found))
    return branch(scope, search, then, otherwise)
  }

  private doing(call: Call, scope: Scope, next: Step): Step {
    const { domain, effects } = this
    const signature = signatureOf(call)
    const [procedure, action] = [domain.procedures.get(signature), domain.actions.get(signature)]
    if (procedure) return calling(procedure, call, scope, domain, next)
    if (!action) throw domain.unknown(call, 'action or procedure')
    const buildAction = buildCall(call, scope, domain)
    const perform: Step = (machine) => {
      effects.perform(machine, buildAction(machine), signature)
      if (!action.senses || !machine.pausesToSense) return next
      machine.paused = next
      return DONE
    }
    const search = (wider: Scope, found: Step) =>
      calling(action.possible, call, wider, domain, found)
    return branch(scope, search, perform, blame(call.site, buildAction))
  }
}

/** A picked variable stays in reach to the end of its block. */
const pickedBy = (statement: Statement): string[] =>
  statement.kind === 'pick' ? [...statement.names, ...pickedBy(statement.body)] : []
