import { Miscalculation } from '../../logic/arithmetic'
import { Cell, Compound, followed, functorOf, type Value } from '../../logic/cells'
import { type Domain, type Scope, withFresh } from './domain'
import type { Machine, Step } from './machine'
import { type Call, type Expression, variablesOf } from './syntax'

export type Build<T = Value> = (machine: Machine) => T

const slotOf = (term: Expression, scope: Scope) =>
  term.kind === 'variable' ? scope.lastIndexOf(term.name) : -1

/** Most arguments are variables, and are read without a call. */
const read = (machine: Machine, slot: number, other: Build) =>
  slot < 0 ? other(machine) : followed(machine.scope[slot]!)

export function buildAll(args: Expression[], scope: Scope, domain: Domain): Build<Value[]> {
  const builds = args.map((arg) => build(arg, scope, domain))
  const [a, b, c] = builds as [Build, Build, Build]
  const [first, second, third] = args.map((arg) => slotOf(arg, scope)) as [number, number, number]
  // An array that is written out is made several times as fast as one that is filled.
  if (builds.length === 1) return (machine) => [read(machine, first, a)]
  if (builds.length === 2) return (machine) => [read(machine, first, a), read(machine, second, b)]
  if (builds.length === 3)
    return (machine) => [read(machine, first, a), read(machine, second, b), read(machine, third, c)]
  return (machine) => builds.map((each) => each(machine))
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
  const builds = expression.args.map((arg) => build(arg, scope, domain))
  const [a, b] = builds as [Build, Build]
  const [first, second] = expression.args.map((arg) => slotOf(arg, scope)) as [number, number]
  return (machine) => {
    const value =
      builds.length === 2
        ? work(machine.world, read(machine, first, a), read(machine, second, b))
        : work(machine.world, ...builds.map((each) => each(machine)))
    if (!Number.isFinite(value)) throw new Miscalculation(`${expression.site.text} has no value`)
    return value
  }
}

export const hasSum = (term: Expression, domain: Domain): boolean =>
  term.kind === 'call' &&
  (!!domain.native('numbers', term) || term.args.some((arg) => hasSum(arg, domain)))

/** Unifies a value with a pattern. What is already there is taken apart, and no copy of it is built. */
export function matching(
  pattern: Expression,
  scope: Scope,
  domain: Domain,
): (machine: Machine, value: Value) => boolean {
  const made = build(pattern, scope, domain)
  const slot = slotOf(pattern, scope)
  if (pattern.kind !== 'call' || hasSum(pattern, domain))
    return (machine, value) => machine.trail.unify(value, read(machine, slot, made))
  const [{ hash, key }, parts] = [
    functorOf(pattern.name),
    pattern.args.map((arg) => matching(arg, scope, domain)),
  ]

  return (machine, value) => {
    const end = followed(value)
    if (!(end instanceof Compound)) return machine.trail.unify(end, made(machine))
    if (end.functor.hash !== hash || end.key !== key || end.args.length !== parts.length)
      return false
    for (let at = 0; at < parts.length; at++) if (!parts[at]!(machine, end.args[at]!)) return false
    return true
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
  const matched = (scope: Scope, isWanted: (arg: Expression) => boolean, next: Step): Step => {
    const slots = [...head.args.keys()].filter((slot) => !given[slot] && isWanted(head.args[slot]!))
    const tests = slots.map((slot) => matching(head.args[slot]!, scope, domain))
    if (tests.length === 0) return next
    return (machine) => {
      for (let at = 0; at < tests.length; at++)
        if (!tests[at]!(machine, machine.scope[slots[at]!]!)) return undefined
      return next
    }
  }
  // A plain name rules out most cases, so it is tried before any variable is made.
  const isName = (arg: Expression) =>
    arg.kind === 'call' && arg.args.length === 0 && !hasSum(arg, domain)
  const rest = withLocals([...given, ...more], [head, ...locals], (scope) =>
    matched(scope, (arg) => !isName(arg), inner(scope)),
  )
  return matched([], isName, rest)
}

/** Tries each in turn. */
export const anyOf = (options: Step[]): Step =>
  options.length === 0
    ? () => undefined
    : options.reduceRight((rest, first) => (machine) => {
        machine.fork(rest)
        return first
      })
