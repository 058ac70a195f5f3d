import { TAU } from '../../geometry/angle'
import { abs, add, div, type Interval, max, min, mul, neg, sub } from '../../interval/interval'
import {
  common,
  EVERYTHING,
  highOf,
  isSingle,
  lifted,
  lowOf,
  only,
  outside,
  type Union,
  unionOf,
} from '../../interval/union'
import type { Comparison, Condition } from '../../logic/clause'
import { isStructure, itemsOf, type Term, written } from '../../logic/term'

/** The values that each variable may still have. `changed` has a bit for each that has been narrowed. */
export interface Store {
  domains: Union[]
  changed: number
}

/** What is known as a problem is set. */
export type Givens = Record<string, Union>

/** `narrow` takes out values that cannot satisfy it, and says whether any are left. */
export interface Constraint {
  /** A bit for each variable that it has. */
  watches: number
  narrow(store: Store, givens: Givens): boolean
}

interface Expression {
  watches: number
  value(store: Store, givens: Givens): Union
  narrow(store: Store, givens: Givens, to: Union): boolean
}

export type Table = [x: number, y: number][]

/** The names that a constraint may use. A symbol is a whole number, so discrete variables need nothing of their own. */
export interface Scope {
  variables: string[]
  givens: string[]
  symbols: string[]
  table(name: string): Table | undefined
  refusal(cause: string): Error
}

/** What makes a strict inequality of a loose one. */
const HAIR = 1e-9

const [plus, minus, times, over] = [lifted(add), lifted(sub), lifted(mul), lifted(div)]
const holdsZero = (union: Union) => union.some(([low, high]) => low <= 0 && high >= 0)
const factor = (product: Union, other: Union) =>
  holdsZero(other) ? EVERYTHING : over(product, other)
const atLeast = (value: number): Union => [[value, Infinity]]
const atMost = (value: number): Union => [[-Infinity, value]]

type Operation = (a: Union, b: Union) => Union

/** Each operation, and what its result and one operand leave for the left one and for the right. */
const OPERATIONS: Record<string, [Operation, Operation, Operation]> = {
  '+': [plus, minus, minus],
  '-': [minus, plus, (result, left) => minus(left, result)],
  '*': [times, factor, factor],
  '/': [over, times, (result, left) => factor(left, result)],
  min: [lifted(min), (result) => atLeast(lowOf(result)), (result) => atLeast(lowOf(result))],
  max: [lifted(max), (result) => atMost(highOf(result)), (result) => atMost(highOf(result))],
  around: [
    (angle, by) =>
      unionOf(
        [-TAU, 0, TAU].map((turns) => [
          lowOf(angle) + turns - highOf(by),
          highOf(angle) + turns + highOf(by),
        ]),
      ),
    () => EVERYTHING,
    () => EVERYTHING,
  ],
  between: [
    (low, high) => unionOf([[lowOf(low), highOf(high)]]),
    () => EVERYTHING,
    () => EVERYTHING,
  ],
}

function lookUp(table: Table, x: number): number {
  const after = table.findIndex(([at]) => at > x)
  if (after <= 0) return table.at(after)![1]
  const [[x0, y0], [x1, y1]] = [table[after - 1]!, table[after]!]
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0)
}

function rangeOver(table: Table, [low, high]: Interval): Interval {
  const values = [lookUp(table, low), lookUp(table, high)]
  for (const [x, y] of table) if (x > low && x < high) values.push(y)
  return [Math.min(...values), Math.max(...values)]
}

/** One that narrows nothing within it. */
const forwards = (value: Expression['value'], watches = 0): Expression => ({
  watches,
  value,
  narrow: (store, givens, to) => common(value(store, givens), to).length > 0,
})

const constant = (union: Union) => forwards(() => union)

const isSame = (a: Union, b: Union) =>
  a.length === b.length && a.every(([low, high], at) => low === b[at]![0] && high === b[at]![1])

function restrict(store: Store, variable: number, to: Union): boolean {
  const left = common(store.domains[variable]!, to)
  if (!isSame(left, store.domains[variable]!)) {
    store.domains[variable] = left
    store.changed |= 1 << variable
  }
  return left.length > 0
}

function nameIn(key: string, scope: Scope): Expression {
  const [variable, symbol] = [scope.variables.indexOf(key), scope.symbols.indexOf(key)]
  if (variable >= 0)
    return {
      watches: 1 << variable,
      value: ({ domains }) => domains[variable]!,
      narrow: (store, _, to) => restrict(store, variable, to),
    }
  if (scope.givens.includes(key)) return forwards((_, givens) => givens[key]!)
  if (symbol >= 0) return constant(only(symbol))
  throw scope.refusal(
    `"${key}" is no variable, nor a value of one, nor anything that is given there`,
  )
}

function expressionOf(term: Term, scope: Scope): Expression {
  if (typeof term === 'number') return constant(only(term))
  if (!isStructure(term)) throw scope.refusal(`write ${written(term)} without its question mark`)
  const items = itemsOf(term)?.map((item) => expressionOf(item, scope))
  if (items)
    return forwards(
      (store, givens) => unionOf(items.flatMap(({ value }) => value(store, givens))),
      watchesOf(items),
    )
  const { key, args } = term
  if (args.length === 0) return nameIn(key, scope)
  const [a, b] = args.map((arg) => expressionOf(arg, scope)) as [Expression, Expression]
  if (key === 'abs' && args.length === 1)
    return {
      watches: a.watches,
      value: (store, givens) => unionOf(a.value(store, givens).map(abs)),
      narrow(store, givens, to) {
        const sizes = common(to, atLeast(0))
        return a.narrow(store, givens, unionOf([...sizes.map(neg), ...sizes]))
      },
    }
  const table = args.length === 1 && scope.table(key)
  if (table)
    return forwards(
      (store, givens) => unionOf(a.value(store, givens).map((part) => rangeOver(table, part))),
      a.watches,
    )
  if (!Object.hasOwn(OPERATIONS, key) || args.length !== 2)
    throw scope.refusal(`${written(term)} is no sum, and no table`)
  const [operation, leftOf, rightOf] = OPERATIONS[key]!
  return {
    watches: a.watches | b.watches,
    value: (store, givens) => operation(a.value(store, givens), b.value(store, givens)),
    narrow(store, givens, to) {
      const [left, right] = [a.value(store, givens), b.value(store, givens)]
      const result = common(operation(left, right), to)
      return (
        result.length > 0 &&
        (!a.watches || a.narrow(store, givens, leftOf(result, right))) &&
        (!b.watches || b.narrow(store, givens, rightOf(result, left)))
      )
    },
  }
}

const watchesOf = (parts: { watches: number }[]) =>
  parts.reduce((all, { watches }) => all | watches, 0)

type Relation = Comparison | 'not in'
const same = (other: Union) => other
const different = (other: Union) => (isSingle(other) ? outside(other, HAIR) : EVERYTHING)
const [under, above] = [
  (gap: number) => (other: Union) => atMost(highOf(other) - gap),
  (gap: number) => (other: Union) => atLeast(lowOf(other) + gap),
]

/** What the right side leaves for the left, what the left leaves for the right, and the relation's denial. */
const RELATIONS: Record<Relation, [(other: Union) => Union, (other: Union) => Union, Relation]> = {
  '=': [same, same, '!='],
  '!=': [different, different, '='],
  in: [same, () => EVERYTHING, 'not in'],
  'not in': [(other) => outside(other, HAIR), () => EVERYTHING, 'in'],
  '<': [under(HAIR), above(HAIR), '>='],
  '<=': [under(0), above(0), '>'],
  '>': [above(HAIR), under(HAIR), '<='],
  '>=': [above(0), under(0), '<'],
}

/** Keeps what any of them would. */
export const anyOf = (parts: Constraint[]): Constraint => ({
  watches: watchesOf(parts),
  narrow(store, givens) {
    const ways = parts
      .map(() => ({ domains: store.domains.slice(), changed: 0 }))
      .filter((way, at) => parts[at]!.narrow(way, givens))
    const inAll = ways.reduce((bits, { changed }) => bits & changed, -1)
    const keep = (_: Union, at: number) =>
      !(inAll & (1 << at)) ||
      restrict(store, at, unionOf(ways.flatMap(({ domains }) => domains[at]!)))
    return ways.length > 0 && store.domains.every(keep)
  },
})

export function constraintOf(condition: Condition, scope: Scope, isDenied = false): Constraint {
  if (condition.kind === 'not') return constraintOf(condition.part, scope, !isDenied)
  if (condition.kind === 'claim')
    throw scope.refusal(`expected a comparison, but found "${condition.claim.name}"`)
  if (condition.kind !== 'compare') {
    const parts = condition.parts.map((part) => constraintOf(part, scope, isDenied))
    if ((condition.kind === 'or') !== isDenied) return anyOf(parts)
    return {
      watches: watchesOf(parts),
      narrow: (store, givens) => parts.every((part) => part.narrow(store, givens)),
    }
  }
  const [left, right] = [expressionOf(condition.left, scope), expressionOf(condition.right, scope)]
  const [forLeft, forRight] =
    RELATIONS[isDenied ? RELATIONS[condition.operator][2] : condition.operator]
  return {
    watches: left.watches | right.watches,
    narrow: (store, givens) =>
      left.narrow(store, givens, forLeft(right.value(store, givens))) &&
      (!right.watches || right.narrow(store, givens, forRight(left.value(store, givens)))),
  }
}
