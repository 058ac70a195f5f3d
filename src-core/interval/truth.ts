import { type Interval, isEmpty, max, min } from './interval'

/** A truth value is an interval over 0 and 1. */
export type Truth = Interval

export const TRUE: Truth = [1, 1]
export const FALSE: Truth = [0, 0]
export const UNKNOWN: Truth = [0, 1]

export const and = min
export const or = max
export const not = ([low, high]: Truth): Truth => [1 - high, 1 - low]

export const isTrue = ([low]: Truth) => low === 1
export const isKnown = ([low, high]: Truth) => low === high

export function less(a: Interval, b: Interval): Truth {
  if (isEmpty(a) || isEmpty(b)) return UNKNOWN
  return a[1] < b[0] ? TRUE : a[0] >= b[1] ? FALSE : UNKNOWN
}

export const equal = (a: Interval, b: Interval) => and(not(less(a, b)), not(less(b, a)))
