import {
  ENTIRE,
  exactly,
  intersection,
  type Interval,
  isEmpty,
  widened,
} from '../../interval/interval'
import { Miscalculation } from '../../logic/arithmetic'
import { Cell, Compound, followed, settled, type Value } from '../../logic/cells'
import { type Term, written } from '../../logic/term'
import { isLink, ListIndex } from './list-index'

/** What a program can import: CML text, and what only the product can work out. Keys are such as "sees/1". */
export interface Library<World = never> {
  text: string
  /** What messages call it, if not by the name that it is imported by. */
  label?: string
  /** Each says whether it holds, or gives every list of arguments for which it does. */
  tests?: Record<string, (world: World, ...args: Value[]) => boolean | Value[][]>
  numbers?: Record<string, (world: World, ...args: Value[]) => number>
  /** What `knows` can be asked about. */
  bounds?: Record<string, (world: World, ...args: Value[]) => Interval>
}

/** As CML writes it, in which a variable has no mark. */
export const inCml = (value: Value) => written(settled(value) as Term, '')

export function numberIn(value: Value): number {
  if (typeof value === 'number') return value
  throw new Miscalculation(
    `${inCml(value)} ${value instanceof Compound ? 'is not a number' : 'has no value yet'}`,
  )
}

export function nameIn(value: Value): string {
  if (value instanceof Compound && value.args.length === 0) return value.name
  throw new Miscalculation(`${inCml(value)} is not a name`)
}

function itemsIn(list: Value): Value[] {
  const items: Value[] = []
  for (let rest = list; isLink(rest); rest = followed(rest.args[1]!)) items.push(rest.args[0]!)
  return items
}

/** Parts past which a list is worth an index. */
const LONG = 40
const index = new ListIndex()

const OF_NUMBERS: Record<string, (...values: number[]) => number> = {
  ...{
    '+/2': (a, b) => a + b,
    '-/2': (a, b) => a - b,
    '-/1': (a) => 0 - a,
    '*/2': (a, b) => a * b,
  },
  ...{ '//2': (a, b) => a / b, '%/2': (a, b) => ((a % b) + b) % b },
  ...{ 'min/2': Math.min, 'max/2': Math.max, 'abs/1': Math.abs, 'sqrt/1': Math.sqrt },
  ...{ 'round/1': Math.round, 'floor/1': Math.floor },
  ...{ 'sin/1': Math.sin, 'cos/1': Math.cos, 'atan2/2': Math.atan2 },
}

const comparison = (holds: (a: number, b: number) => boolean) => (_: unknown, a: Value, b: Value) =>
  holds(numberIn(a), numberIn(b))

const intervalOf = (low: Value, high: Value): Interval => [numberIn(low), numberIn(high)]

/** What every program has. */
export const BASICS: Library<unknown> = {
  text: '',
  numbers: {
    ...Object.fromEntries(
      Object.entries(OF_NUMBERS).map(([signature, work]) => [
        signature,
        (_: unknown, a: Value, b: Value = 0) => work(numberIn(a), numberIn(b)),
      ]),
    ),
    'length/1': (_, list) => itemsIn(list).length,
  },
  tests: {
    'true/0': () => true,
    'false/0': () => false,
    'unbound/1': (_, value) => value instanceof Cell,
    '</2': comparison((a, b) => a < b),
    '<=/2': comparison((a, b) => a <= b),
    '>/2': comparison((a, b) => a > b),
    '>=/2': comparison((a, b) => a >= b),

    'member/2'(_, wanted, list) {
      const isIndexed =
        wanted instanceof Compound &&
        wanted.isGround &&
        isLink(list) &&
        list.isGround &&
        list.size > LONG
      return (isIndexed ? index.itemsLike(list, wanted) : itemsIn(list)).map((item) => [item, list])
    },

    'between/3'(_, low, high, wanted) {
      const [first, last] = intervalOf(low, high)
      if (typeof wanted === 'number') return first <= wanted && wanted <= last
      if (last - first > 100_000) throw new Miscalculation('there are too many numbers to try')
      return Array.from({ length: last - first + 1 }, (_, step) => [low, high, first + step])
    },

    'widened/5': (_, low, high, by) => [
      [low, high, by, ...widened(intervalOf(low, high), Math.abs(numberIn(by)))],
    ],

    /** A reading that the old interval cannot hold shows that the drift was understated, and stands alone. */
    'narrowed/6'(_, low, high, truth, error) {
      const read = widened(exactly(numberIn(truth)), Math.abs(numberIn(error)))
      const isSound = !isEmpty(intersection(intervalOf(low, high), exactly(numberIn(truth))))
      return [
        [low, high, truth, error, ...intersection(isSound ? intervalOf(low, high) : ENTIRE, read)],
      ]
    },
  },
}
