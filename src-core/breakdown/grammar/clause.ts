import type { Party, Term, Verb } from './term'

/** `meant` is not done yet, `asked` is another's wish, and `already` was done at some time before. */
export type Mode = 'done' | 'state' | 'already' | 'meant' | 'asked' | 'undone'

export interface Clause {
  /** None where a thing is the subject. */
  subject?: Party
  /** None for "L. of table", or a bare list of names. */
  verb?: Verb
  mode: Mode
  isPassive?: boolean
  /** Whether it only says when another happens: "as he goes out". */
  isSubordinate?: boolean
  /** What stands before the verb and after it, without the subject. */
  lead: Term[]
  rest: Term[]
  /** Clauses of one step happen together. */
  step: number
  /** Where its sentence starts and ends in the text. */
  span: [number, number]
}
