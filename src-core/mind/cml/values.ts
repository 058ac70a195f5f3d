import { Miscalculation } from '../../logic/arithmetic'
import { Cell, Compound, followed, functorOf, type Value } from '../../logic/cells'
import { type Domain, type Scope, withFresh } from './domain'
import type { Machine, Step } from './machine'
import { type Call, type Expression, variablesOf } from './syntax'

export type Build<T = Value> = (machine: Machine) => T

export function buildAll(args: Expression[], scope: Scope, domain: Domain): Build<Value[]> {
  const builds = args.map((arg) => build(arg, scope, domain))
  return (machine) => {
    const values = new Array<Value>(builds.length)
    for (let at = 0; at < builds.length; at++) values[at] = builds[at]!(machine)
    return values
  }
}

/** The call as a term, whatever its name may mean. */
export function buildCall({ name, args }: Call, scope: Scope, domain: Domain): Build<Compound> {
  const [functor, buildArgs] = [functorOf(name), buildAll(args, scope, domain)]
  const atom = args.length === 0 ? new Compound(functor, []) : undefined
  return (machine) => atom ?? new Compound(functor, buildArgs(machine))
}

/** Sums are worked out wherever they stand. */
export function build(expression: Expression, scope: Scope, domain: Domain): Build {
  if (expression.kind === 'number') return () => expression.value
  if (expression.kind === 'variable') {
    const slot = scope.lastIndexOf(expression.name)
    return slot < 0 ? () => new Cell('_') : (machine) => followed(machine.scope[slot]!)
  }
  const work = domain.native('numbers', expression)
  if (!work) return buildCall(expression, scope, domain)
  const buildArgs = buildAll(expression.args, scope, domain)
  return (machine) => {
    const value = work(machine.world, ...buildArgs(machine))
    if (!Number.isFinite(value)) throw new Miscalculation(`${expression.site.text} has no value`)
    return value
  }
}

/** Any variable that is not in reach already is local to the expressions that use it. */
export const withLocals = (
  scope: Scope,
  expressions: Expression[],
  inner: (scope: Scope) => Step,
) =>
  withFresh(
    scope,
    variablesOf(...expressions).filter((name) => !scope.includes(name)),
    inner,
  )

/** The start of a routine: matches a head to the arguments of a call. `more` names any that follow them. */
export function entering(
  head: Call,
  locals: Expression[],
  domain: Domain,
  inner: (scope: Scope) => Step,
  more: Scope = [],
): Step {
  const given: Scope = []
  for (const arg of head.args)
    given.push(
      arg.kind === 'variable' && arg.name !== '_' && !given.includes(arg.name) ? arg.name : '',
    )
  return withLocals([...given, ...more], [head, ...locals], (scope) =>
    head.args.reduceRight((next: Step, arg, slot): Step => {
      if (given[slot]) return next
      const pattern = build(arg, scope, domain)
      return (machine) =>
        machine.trail.unify(machine.scope[slot]!, pattern(machine)) ? next : undefined
    }, inner(scope)),
  )
}

/** Tries each in turn. */
export const anyOf = (options: Step[]): Step =>
  options.length === 0
    ? () => undefined
    : options.reduceRight((rest, first) => (machine) => {
        machine.fork(rest)
        return first
      })
