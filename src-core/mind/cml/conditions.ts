import { Compound, compound, functorOf, settled, type Value } from '../../logic/cells'
import type { Domain, Fluent, Routine, Scope } from './domain'
import { KNOWING } from './knowing'
import { numberIn } from './library'
import { DONE, type Step } from './machine'
import { type Call, type Expression, refusalAt, signatureOf } from './syntax'
import { anyOf, build, buildAll, matching } from './values'

/** Facts are looked up by their hash once there are more than this. */
const FEW = 12
const NONE: Compound[] = []
const indexes = new WeakMap<Compound[], Map<number, Compound[]>>()

function candidatesFor(goal: Compound, facts: Compound[]): Compound[] {
  if (!goal.isGround) return facts
  const index =
    indexes.get(facts) ??
    indexes
      .set(
        facts,
        Map.groupBy(facts, ({ hash }) => hash),
      )
      .get(facts)!
  return index.get(goal.hash) ?? NONE
}

function reading(
  { index, regress }: Fluent,
  call: Call,
  scope: Scope,
  domain: Domain,
  next: Step,
): Step {
  const buildArgs = buildAll(call.args, scope, domain)
  const functor = functorOf(call.name)
  return (machine) => {
    const args = buildArgs(machine)
    const { values, action, previous } = machine.situation
    const facts = values[index]
    if (facts)
      return machine.offer(
        args,
        facts.length > FEW ? candidatesFor(new Compound(functor, args), facts) : facts,
        next,
      )
    machine.call([...args, action!], next, previous)
    return regress.start
  }
}

export function calling(
  routine: Routine,
  call: Call,
  scope: Scope,
  domain: Domain,
  next: Step,
): Step {
  const buildArgs = buildAll(call.args, scope, domain)
  return (machine) => {
    machine.site = call.site
    machine.call(buildArgs(machine), next)
    return routine.start
  }
}

function asking(call: Call, scope: Scope, domain: Domain, next: Step): Step {
  const signature = signatureOf(call)
  const [fluent, definition] = [domain.fluents.get(signature), domain.definitions.get(signature)]
  if (fluent) return reading(fluent, call, scope, domain, next)
  if (definition) return calling(definition, call, scope, domain, next)
  const test = domain.native('tests', call)
  if (!test && domain.bare.has(call.name.toLowerCase())) return () => undefined
  if (!test) throw domain.unknown(call, 'fluent')
  const buildArgs = buildAll(call.args, scope, domain)
  return (machine) => {
    machine.site = call.site
    const args = buildArgs(machine)
    const answer = test(machine.world, ...args)
    if (typeof answer === 'boolean') return answer ? next : undefined
    return machine.offer(args, answer, next)
  }
}

/** A form is given as many as its signature says. */
type Operands = [Expression, Expression, Expression]
type Form = (args: Operands, scope: Scope, domain: Domain, next: Step) => Step

const unifying =
  (isWanted: boolean): Form =>
  (sides, scope, domain, next) => {
    const [left, right] = [build(sides[0], scope, domain), build(sides[1], scope, domain)]
    const matches = matching(sides[1], scope, domain)
    return (machine) => {
      machine.site = sides[1].site
      const a = left(machine)
      return (isWanted ? matches(machine, a) : !machine.trail.canUnify(a, right(machine)))
        ? next
        : undefined
    }
  }

/** Keeps only the way through a condition that makes a value least. With no value, the first. */
function best(
  value: Expression | undefined,
  among: Expression,
  scope: Scope,
  domain: Domain,
  next: Step,
): Step {
  const [search, costOf] = [
    condition(among, scope, domain, DONE),
    value && build(value, scope, domain),
  ]
  return (machine) => {
    const variables = machine.scope.slice(0, scope.length)
    let [found, lowest]: [Value[] | undefined, number] = [undefined, Infinity]
    machine.explore(search, () => {
      const cost = costOf ? numberIn(costOf(machine)) : 0
      if (cost < lowest) [found, lowest] = [variables.map(settled), cost]
      return !costOf
    })
    return found && machine.trail.unifyAll(variables, found) ? next : undefined
  }
}

const FORMS: Record<string, Form> = {
  '&&/2': ([a, b], scope, domain, next) =>
    condition(a, scope, domain, condition(b, scope, domain, next)),
  '||/2': (sides, scope, domain, next) =>
    anyOf(sides.map((side) => condition(side, scope, domain, next))),
  '==/2': unifying(true),
  '!=/2': unifying(false),
  'true/0': (_, _scope, _domain, next) => next,
  'least/2': ([value, among], ...rest) => best(value, among, ...rest),
  'once/1': ([among], ...rest) => best(undefined, among, ...rest),

  '!/1'([denied], scope, domain, next) {
    const search = condition(denied, scope, domain, DONE)
    return (machine) => (machine.proves(search) ? undefined : next)
  },

  'all/3'([item, among, list], scope, domain, next) {
    const search = condition(among, scope, domain, DONE)
    const [buildItem, buildList] = [build(item, scope, domain), build(list, scope, domain)]
    return (machine) => {
      const items: Value[] = []
      machine.explore(search, () => void items.push(settled(buildItem(machine))))
      const found = items.reduceRight((rest, first) => compound('|', first, rest), compound('[]'))
      return machine.trail.unify(buildList(machine), found) ? next : undefined
    }
  },

  'possible/1'([call], scope, domain, next) {
    if (call.kind !== 'call') throw refusalAt(call.site, 'expected an action')
    const action = domain.actions.get(signatureOf(call))
    if (!action) throw domain.unknown(call, 'action')
    return calling(action.possible, call, scope, domain, next)
  },
}

/** Goes on to `next` once for each way in which it holds. Its variables must be in the scope. */
export function condition(expression: Expression, scope: Scope, domain: Domain, next: Step): Step {
  if (expression.kind !== 'call')
    throw refusalAt(expression.site, `${expression.site.text} is not a condition`)
  const signature = signatureOf(expression)
  const [form, knowing] = [FORMS[signature], KNOWING[signature]]
  if (form) return form(expression.args as Operands, scope, domain, next)
  if (!knowing) return asking(expression, scope, domain, next)
  const holds = knowing(expression.args, scope, domain, (inner, wider) =>
    condition(inner, wider, domain, DONE),
  )
  return (machine) => {
    machine.site = expression.site
    return holds(machine) ? next : undefined
  }
}
