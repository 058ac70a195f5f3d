import { Miscalculation } from './arithmetic'
import type { Structure, Variable } from './term'

/** Terms for a long search, in which a variable holds its own value and a trail takes it back. */
export type Value = number | Cell | Compound

export class Cell implements Variable {
  value: Value | undefined = undefined
  constructor(readonly variable: string) {}
}

export interface Functor {
  name: string
  key: string
  hash: number
}

/** A hash within this is never boxed. */
const SMALL = 0x3fffffff

export function functorOf(name: string): Functor {
  const key = name.toLowerCase()
  let hash = 7
  for (let at = 0; at < key.length; at++) hash = (Math.imul(hash, 31) + key.charCodeAt(at)) & SMALL
  return { name, key, hash }
}

const LARGEST = 200_000

export class Compound implements Structure, Functor {
  readonly name: string
  readonly key: string
  /** Equal for equal ground terms, so most that differ are told apart at once. */
  readonly hash: number
  readonly isGround: boolean
  readonly size: number

  constructor(
    readonly functor: Functor,
    readonly args: Value[],
  ) {
    let hash = functor.hash
    let isGround = true
    let size = 1
    for (let at = 0; at < args.length; at++) {
      const arg = args[at]!
      const isCompound = arg instanceof Compound
      hash =
        (Math.imul(hash, 1009) +
          (isCompound ? arg.hash : typeof arg === 'number' ? (arg * 64) | 0 : 0)) &
        SMALL
      isGround &&= isCompound ? arg.isGround : typeof arg === 'number'
      size += isCompound ? arg.size : 1
    }
    if (size > LARGEST) throw new Miscalculation(`a term has grown past ${LARGEST} parts`)
    this.name = functor.name
    this.key = functor.key
    this.hash = hash
    this.isGround = isGround
    this.size = size
  }
}

export const compound = (name: string, ...args: Value[]) => new Compound(functorOf(name), args)

export function followed(value: Value): Value {
  let end = value
  while (end instanceof Cell && end.value !== undefined) end = end.value
  return end
}

/** With every bound cell replaced, so that it outlasts the bindings. */
export function settled<T extends Value>(value: T): T {
  const end = followed(value)
  return (
    end instanceof Compound && !end.isGround
      ? new Compound(end.functor, end.args.map(settled))
      : end
  ) as T
}

function occursIn(cell: Cell, value: Value): boolean {
  const end = followed(value)
  return (
    end === cell ||
    (end instanceof Compound && !end.isGround && end.args.some((arg) => occursIn(cell, arg)))
  )
}

export class Trail {
  readonly cells: Cell[] = []

  undoTo(mark: number) {
    while (this.cells.length > mark) this.cells.pop()!.value = undefined
  }

  /** On failing it may leave bindings, which going back to a choice undoes. */
  unify(first: Value, second: Value): boolean {
    const a = followed(first)
    const b = followed(second)
    if (a === b) return true
    if (a instanceof Cell) return this.bind(a, b)
    if (b instanceof Cell) return this.bind(b, a)
    if (typeof a === 'number' || typeof b === 'number') return false
    if (a.isGround && b.isGround && a.hash !== b.hash) return false
    return a.key === b.key && this.unifyAll(a.args, b.args)
  }

  unifyAll(first: Value[], second: Value[]): boolean {
    if (first.length !== second.length) return false
    for (let at = 0; at < first.length; at++) if (!this.unify(first[at]!, second[at]!)) return false
    return true
  }

  canUnify(first: Value, second: Value): boolean {
    const mark = this.cells.length
    const can = this.unify(first, second)
    this.undoTo(mark)
    return can
  }

  private bind(cell: Cell, value: Value): boolean {
    if (value instanceof Compound && !value.isGround && occursIn(cell, value)) return false
    cell.value = value
    this.cells.push(cell)
    return true
  }
}
