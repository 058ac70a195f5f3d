import { Cell, type Value } from '../../logic/cells'
import type { Library } from './library'
import type { Step } from './machine'
import { type Call, refusalAt, signatureOf } from './syntax'

/** Something that can be called before it has been compiled, as recursion needs. */
export interface Routine {
  /** Run with the call's arguments as its scope. */
  start: Step
}

export interface Fluent {
  index: number
  name: string
  /** Works it out from the situation before. The last action comes after its arguments. */
  regress: Routine
}

export interface Action {
  possible: Routine
  senses: boolean
}

/** The names of the variables in reach, in the order in which the machine holds their values. */
export type Scope = string[]

export const unwritten = (): Routine => ({ start: () => undefined })

/** Every name that a program can use, by its signature. */
export class Domain {
  readonly fluents = new Map<string, Fluent>()
  readonly definitions = new Map<string, Routine>()
  readonly actions = new Map<string, Action>()
  readonly procedures = new Map<string, Routine>()
  /** Fluents that are named but given no axioms, and so never hold. */
  readonly bare = new Set<string>()

  constructor(readonly libraries: Library[]) {}

  native<Kind extends 'tests' | 'numbers' | 'bounds'>(kind: Kind, call: Call) {
    const signature = signatureOf(call)
    const table = this.libraries
      .map((library) => library[kind])
      .find((each) => each && signature in each)
    return call.isQuoted
      ? undefined
      : (table?.[signature] as NonNullable<Library<unknown>[Kind]>[string] | undefined)
  }

  private get signatures(): string[] {
    return [this.fluents, this.definitions, this.actions, this.procedures]
      .flatMap((table) => [...table.keys()])
      .concat(this.libraries.flatMap(({ tests, numbers }) => Object.keys({ ...tests, ...numbers })))
  }

  get names(): string[] {
    return this.signatures.flatMap((signature) => /^\p{L}.*(?=\/)/u.exec(signature) ?? [])
  }

  unknown(call: Call, what: string) {
    const known = this.signatures
    const prefix = `${call.name.toLowerCase()}/`
    const takes = known
      .find((each) => each.startsWith(prefix) && each !== signatureOf(call))
      ?.slice(prefix.length)
    const cause = takes
      ? `${call.name} takes ${takes} argument${takes === '1' ? '' : 's'}, and is given ${call.args.length}`
      : `there is no ${what} called ${call.name}`
    return refusalAt(call.site, cause)
  }
}

/** Brings new variables into reach. `inner` compiles what follows, given the wider scope. */
export function withFresh(scope: Scope, names: string[], inner: (scope: Scope) => Step): Step {
  const next = inner([...scope, ...names])
  if (names.length === 0) return next
  const kept = scope.length
  return (machine) => {
    const values = new Array<Value>(kept + names.length)
    for (let at = 0; at < kept; at++) values[at] = machine.scope[at]!
    for (let at = 0; at < names.length; at++) values[kept + at] = new Cell(names[at]!)
    machine.scope = values
    return next
  }
}
