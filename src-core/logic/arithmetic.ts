import type { Comparison } from './clause'
import { isStructure, itemsOf, type Term, written } from './term'
import { type Bindings, unified } from './unify'

/** A sum or a comparison was given something other than numbers. */
export class Miscalculation extends Error {}

export const ARITHMETIC = new Map<string, (...values: number[]) => number>([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['min', Math.min],
  ['max', Math.max],
  ['abs', Math.abs],
  ['sqrt', Math.sqrt],
  ['round', Math.round],
])

const isSum = (term: Term) =>
  isStructure(term) && term.args.length > 0 && (ARITHMETIC.has(term.key) || term.key === 'length')

export const holdsArithmetic = (term: Term): boolean =>
  isSum(term) || (isStructure(term) && term.args.some(holdsArithmetic))

function numberFrom(term: Term): number {
  if (typeof term !== 'number') throw new Miscalculation(`${written(term)} is not a number`)
  return term
}

/** The term with every sum in it worked out. */
export function evaluated(term: Term): Term {
  if (!isStructure(term) || term.args.length === 0) return term
  const args = term.args.map(evaluated)
  if (!isSum(term)) return { ...term, args }
  const value = ARITHMETIC.get(term.key)?.(...args.map(numberFrom)) ?? itemsOf(args[0]!)?.length
  if (value === undefined || !Number.isFinite(value))
    throw new Miscalculation(`${written({ ...term, args })} has no value`)
  return value
}

/** Every way in which a comparison of two evaluated terms holds. */
export function compared(operator: Comparison, a: Term, b: Term, bindings: Bindings): Bindings[] {
  if (operator === '=' || operator === 'in') {
    const candidates = operator === '=' ? [b] : itemsOf(b)
    if (!candidates) throw new Miscalculation(`${written(b)} is not a list`)
    return candidates.map((item) => unified(a, item, bindings)).filter((way) => way !== false)
  }
  if (operator === '!=') return unified(a, b, bindings) === false ? [bindings] : []
  const gap = numberFrom(a) - numberFrom(b)
  const holds = { '<': gap < 0, '<=': gap <= 0, '>': gap > 0, '>=': gap >= 0 }[operator]
  return holds ? [bindings] : []
}
