import { type Interval, intersection, isEmpty } from './interval'

/** Intervals that do not meet, in order. */
export type Union = readonly Interval[]

export const EVERYTHING: Union = [[-Infinity, Infinity]]

export const only = (value: number): Union => [[value, value]]

export const isSingle = (union: Union) => union.length === 1 && union[0]![0] === union[0]![1]

export const lowOf = (union: Union) => union[0]?.[0] ?? Infinity
export const highOf = (union: Union) => union.at(-1)?.[1] ?? -Infinity

export function unionOf(parts: readonly Interval[]): Union {
  const merged: Interval[] = []
  for (const part of parts.length > 1 ? parts.toSorted((a, b) => a[0] - b[0]) : parts) {
    const last = merged.at(-1)
    if (isEmpty(part)) continue
    if (last && part[0] <= last[1])
      merged[merged.length - 1] = [last[0], Math.max(last[1], part[1])]
    else merged.push(part)
  }
  return merged
}

export function common(first: Union, second: Union): Union {
  const parts: Interval[] = []
  for (const a of first)
    for (const b of second) if (a[0] <= b[1] && b[0] <= a[1]) parts.push(intersection(a, b))
  return parts
}

/** All the rest, up to `gap` from its ends. */
export function outside(union: Union, gap: number): Union {
  const lows = [-Infinity, ...union.map(([, high]) => high + gap)]
  const parts = lows.map((low, at): Interval => [low, (union[at]?.[0] ?? Infinity) - gap])
  return unionOf(parts.filter(([low, high]) => low < Infinity && high > -Infinity))
}

/** An operation on intervals, for unions. */
export const lifted =
  (operation: (a: Interval, b: Interval) => Interval) => (first: Union, second: Union) =>
    first.length === 1 && second.length === 1
      ? unionOf([operation(first[0]!, second[0]!)])
      : unionOf(first.flatMap((a) => second.map((b) => operation(a, b))))

export function nearestIn(union: Union, wanted: number): number {
  let best = NaN
  for (const [low, high] of union) {
    const value = Math.min(Math.max(wanted, low), high)
    if (!(Math.abs(best - wanted) <= Math.abs(value - wanted))) best = value
  }
  return best
}
