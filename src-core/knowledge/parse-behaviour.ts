import type { Condition } from '../logic/clause'
import type { Term } from '../logic/term'
import { attribute, condition, number, term } from './parse-condition'
import type { Cursor } from './tokens'

/** An action to propose, or a fact to derive or retract. */
export interface Conclusion {
  subject: Term
  attribute: string
  value?: Term
  mode?: 'retract' | 'revise'
  /** Level 1 is the highest. */
  priority?: number
}

interface Named {
  name: string
  /** 0 is switched off. */
  weight: number
  origin: string
}

/** A rule that chains forwards. */
export interface TickRule extends Named {
  condition?: Condition
  conclusions: Conclusion[]
}

const OCCASIONS = ['tick', 'leg', 'mover', 'obstacle', 'shore'] as const
export type Occasion = (typeof OCCASIONS)[number]

/** A bundle of constraints. With no `occasion` it always holds. */
export interface Morsel extends Named {
  occasion?: Occasion
  condition?: Condition
  /** In order of preference. */
  alternatives: Condition[]
}

const MOST_PARTS = 50

function conclusion(cursor: Cursor): Conclusion {
  const isRetracted = cursor.take('retract', true) || cursor.take('undo', true)
  const mode = isRetracted ? 'retract' : cursor.take('revise', true) ? 'revise' : undefined
  const [subject, name] = [term(cursor), attribute(cursor)]
  const isBare = ['.', 'and', 'priority'].some((word) => cursor.isAt(word))
  const value = isBare ? undefined : term(cursor)
  const priority = cursor.take('priority', true) ? number(cursor) : undefined
  return { subject, attribute: name, value, mode, priority }
}

function parts<T>(cursor: Cursor, between: string, read: () => T): T[] {
  const found = [read()]
  while (cursor.take(between)) {
    if (found.length >= MOST_PARTS) throw cursor.refusal(`more than ${MOST_PARTS} in a row`)
    found.push(read())
  }
  return found
}

export function tickRule(cursor: Cursor, named: Named): TickRule {
  const body = cursor.take('if') ? condition(cursor) : undefined
  cursor.need('then')
  return { ...named, condition: body, conclusions: parts(cursor, 'and', () => conclusion(cursor)) }
}

export function morsel(cursor: Cursor, named: Named): Morsel {
  let occasion: Occasion | undefined
  if (cursor.take('for')) {
    cursor.need('each')
    occasion = OCCASIONS.find((word) => cursor.take(word))
    if (!occasion) throw cursor.unexpected()
  }
  const guard = cursor.take('if') ? condition(cursor) : undefined
  if (!cursor.take('require')) cursor.need('prefer')
  const alternatives = parts(cursor, 'else', (): Condition =>
    cursor.take('anything', true) ? { kind: 'and', parts: [] } : condition(cursor),
  )
  return { ...named, occasion, condition: guard, alternatives }
}
