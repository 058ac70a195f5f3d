import type { Interval } from '../../interval/interval'
import { common, isSingle, nearestIn, only, type Union } from '../../interval/union'
import { anyOf, type Constraint, type Givens, type Store } from './constraints'

export interface Variable {
  name: string
  domain: Union
  /** Splitting stops at this width. It is 0 for a discrete variable. */
  precision: number
  /** For an angle, after which its values come round again. */
  period?: number
  /** The value that it should be nearest to. */
  wanted(givens: Givens): number
}

/** A morsel as it bears on one occasion. */
export interface Applied {
  name: string
  /** The thing in the panic box that it is about. */
  about?: string
  alternatives: Constraint[]
  givens: Givens
}

export interface Solution {
  values: Record<string, number>
  /** For each morsel, the index of the alternative that it took. */
  choices: number[]
}

type Posted = [Constraint, Givens]

const MOST_PASSES = 12
const MOST_STEPS = 600

function propagate(store: Store, posted: Posted[], firstNew: number): boolean {
  for (let pass = 0; pass < MOST_PASSES && (pass === 0 || store.changed); pass++) {
    const woken = store.changed
    store.changed = 0
    for (let at = 0; at < posted.length; at++) {
      const [constraint, givens] = posted[at]!
      const isDue = constraint.watches & woken || (pass === 0 && at >= firstNew)
      if (isDue && !constraint.narrow(store, givens)) return false
    }
  }
  return true
}

const storeOf = (variables: Variable[]): Store => ({
  domains: variables.map(({ domain }) => domain),
  changed: 0,
})

/** What is left of each variable by propagation alone, whichever alternatives are taken. Nothing if they conflict. */
export function allowedBy(variables: Variable[], morsels: Applied[]): Union[] | undefined {
  const store = storeOf(variables)
  const posted = morsels.map(({ alternatives, givens }): Posted => [anyOf(alternatives), givens])
  return propagate(store, posted, 0) ? store.domains : undefined
}

/** The best value first, and then the rest in two halves, the nearer first. */
function partsOf(domain: Union, wanted: number, { precision, period = 0 }: Variable): Union[] {
  const aims = [wanted, wanted - period, wanted + period]
  const farOf = (part: Union) =>
    Math.min(...aims.map((aim) => Math.abs(nearestIn(part, aim) - aim)))
  const best = nearestIn(
    domain,
    aims.find((aim) => Math.abs(nearestIn(domain, aim) - aim) === farOf(domain))!,
  )
  const gap = Math.max(precision, 1e-6)
  const sides: Interval[] = [
    [-Infinity, best - gap],
    [best + gap, Infinity],
  ]
  const rest = sides.map((side) => common(domain, [side])).filter(({ length }) => length > 0)

  const halves = rest.flatMap((part) => {
    const middle = (part[0]![0] + part.at(-1)![1]) / 2
    const cuts: Interval[] = [
      [-Infinity, middle],
      [middle, Infinity],
    ]
    return isSingle(part) ? [part] : cuts.map((cut) => common(part, [cut]))
  })
  return [only(best), ...halves.sort((a, b) => farOf(a) - farOf(b))]
}

/**
 * Propagates, takes each morsel's alternatives in order, and then splits each variable in order. On a
 * dead end it goes back to the latest choice, so a later morsel gives way before an earlier one.
 */
export function solve(
  variables: Variable[],
  morsels: Applied[],
  givens: Givens,
): Solution | undefined {
  const choices = morsels.map(() => 0)
  const open = [...morsels.keys()].filter((at) => morsels[at]!.alternatives.length > 1)
  const posted = morsels.flatMap(({ alternatives, givens }): Posted[] =>
    alternatives.length === 1 ? [[alternatives[0]!, givens]] : [],
  )
  let steps = 0

  function split(domains: Union[], at: number): Union[] | undefined {
    const variable = variables[at]
    if (!variable) return domains
    if (isSingle(domains[at]!)) return split(domains, at + 1)
    for (const part of partsOf(domains[at]!, variable.wanted(givens), variable)) {
      if (++steps > MOST_STEPS) return undefined
      const store = { domains: domains.with(at, part), changed: 1 << at }
      const found = propagate(store, posted, Infinity) && split(store.domains, at)
      if (found) return found
    }
    return undefined
  }

  function choose(domains: Union[], depth: number): Union[] | undefined {
    const index = open[depth]
    if (index === undefined) return split(domains, 0)
    for (const [choice, alternative] of morsels[index]!.alternatives.entries()) {
      if (++steps > MOST_STEPS) return undefined
      const store = { domains: domains.slice(), changed: 0 }
      choices[index] = choice
      posted.push([alternative, morsels[index]!.givens])
      const found = propagate(store, posted, posted.length - 1) && choose(store.domains, depth + 1)
      if (found) return found
      posted.pop()
    }
    return undefined
  }

  const store = storeOf(variables)
  const found = propagate(store, posted, 0) && choose(store.domains, 0)
  if (!found) return undefined
  return {
    choices,
    values: Object.fromEntries(variables.map(({ name }, at) => [name, found[at]![0]![0]])),
  }
}

/** Of morsels that have no solution, some that have none but would without any one of them. */
export function conflictIn(variables: Variable[], morsels: Applied[], givens: Givens): string[] {
  let kept = morsels
  for (const morsel of morsels) {
    const others = kept.filter((each) => each !== morsel)
    if (!solve(variables, others, givens)) kept = others
  }
  return [...new Set(kept.map(({ name }) => name))]
}
