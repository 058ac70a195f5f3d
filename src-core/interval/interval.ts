import { nextDown, nextUp, productUp, quotientUp, sumUp } from './rounding'

/** Every real number from `low` to `high`. Each operation rounds outwards, so none is ever lost. */
export type Interval = readonly [low: number, high: number]

export const EMPTY: Interval = [Infinity, -Infinity]
export const ENTIRE: Interval = [-Infinity, Infinity]

export const exactly = (value: number): Interval => [value, value]
export const isEmpty = ([low, high]: Interval) => low > high
export const holds = ([low, high]: Interval, value: number) => low <= value && value <= high
export const widthOf = ([low, high]: Interval) => sumUp(high, -low)

export const hull = (a: Interval, b: Interval): Interval => [
  Math.min(a[0], b[0]),
  Math.max(a[1], b[1]),
]

export function intersection(a: Interval, b: Interval): Interval {
  const common: Interval = [Math.max(a[0], b[0]), Math.min(a[1], b[1])]
  return isEmpty(common) ? EMPTY : common
}

/** An operation that gives nothing when it is given nothing. */
export const strict =
  (operation: (a: Interval, b: Interval) => Interval) => (a: Interval, b: Interval) =>
    isEmpty(a) || isEmpty(b) ? EMPTY : operation(a, b)

export const neg = ([low, high]: Interval): Interval => [-high, -low]
export const add = strict((a, b) => [-sumUp(-a[0], -b[0]), sumUp(a[1], b[1])])
export const sub = (a: Interval, b: Interval) => add(a, neg(b))
export const widened = (a: Interval, by: number) => add(a, [-by, by])
export const min = strict((a, b) => [Math.min(a[0], b[0]), Math.min(a[1], b[1])])
export const max = (a: Interval, b: Interval) => neg(min(neg(a), neg(b)))

function overCorners(up: (a: number, b: number) => number, a: Interval, b: Interval): Interval {
  const highest = ([low, high]: Interval) =>
    Math.max(up(low, b[0]), up(low, b[1]), up(high, b[0]), up(high, b[1]))
  return [-highest(neg(a)), highest(a)]
}

export const mul = strict((a, b) => overCorners(productUp, a, b))

const overPositives = (a: Interval, [low, high]: Interval) =>
  high > 0 ? overCorners(quotientUp, a, [Math.max(0, low), high]) : EMPTY

export const div = strict((a, b) => hull(overPositives(a, b), overPositives(neg(a), neg(b))))

export const abs = (a: Interval): Interval =>
  isEmpty(a) ? EMPTY : [Math.max(0, a[0], -a[1]), Math.max(-a[0], a[1])]

export const sqr = (a: Interval) => intersection(mul(abs(a), abs(a)), [0, Infinity])

export const sqrt = ([low, high]: Interval): Interval =>
  high < 0 ? EMPTY : [low <= 0 ? 0 : nextDown(Math.sqrt(low)), high && nextUp(Math.sqrt(high))]
