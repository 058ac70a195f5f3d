import { holdsArithmetic } from '../logic/arithmetic'
import { type Clause, type Condition, mapTerms, STRATEGIES } from '../logic/clause'
import { claimOf, type Term, variablesIn, written } from '../logic/term'
import { keyOf } from '../logic/unify'
import { type Morsel, morsel, type TickRule, tickRule } from './parse-behaviour'
import { attribute, condition, number, term } from './parse-condition'
import { Cursor, type Token, unquoted } from './tokens'

/** The lines over which a fact holds. Scenes and lines go by their number from 1, or by their id. */
export interface Span {
  scene?: number | string
  from?: number | string
  to?: number | string
}

type Meaning =
  | { kind: 'fact'; clause: Clause; span?: Span }
  | { kind: 'rule'; name: string; clauses: Clause[] }
  | ({ kind: 'tick' } & TickRule)
  | ({ kind: 'morsel' } & Morsel)
  /** A weight of 0 switches a rule off. `refuse` makes an error that points at the rule's name. */
  | { kind: 'reweight'; name: string; weight: number; refuse(cause: string): Error }

/** With its offsets in the source, its full stop included. */
export type Statement = Meaning & { start: number; end: number }

const HEAVIEST = 1000

const all = (parts: Condition[]): Condition | undefined =>
  parts.length > 1 ? { kind: 'and', parts } : parts[0]

/** One assertion, with the conditions that "every" and any arithmetic in it stand for. */
function assertion(cursor: Cursor) {
  const strategy = STRATEGIES.find((word) => cursor.take(word, true))
  const classes: string[] = []
  const conditions: Condition[] = []
  const party = (variable: string): Term => {
    const isClass = cursor.take('every', true)
    const value = term(cursor)
    if (isClass) {
      classes.push(variable)
      conditions.push({ kind: 'claim', claim: claimOf({ variable }, 'is_a', value) })
    } else if (holdsArithmetic(value))
      conditions.push({ kind: 'compare', operator: '=', left: { variable }, right: value })
    else return value
    return { variable }
  }
  const claim = claimOf(party('the subject'), attribute(cursor), party('the value'))
  const [left, right] = claim.args as [Term, Term]
  if (classes.length === 2) conditions.push({ kind: 'compare', operator: '!=', left, right })
  return { claim, strategy, conditions }
}

function checkBound(cursor: Cursor, start: Token, { claim, condition: body }: Clause) {
  const bound = new Set<string>()
  if (body)
    mapTerms(body, (each) => {
      for (const name of variablesIn(each)) bound.add(name)
      return each
    })
  const loose = variablesIn(claim).find((name) => !bound.has(name))
  if (loose !== undefined)
    throw cursor.refusal(
      `expected a name in place of ?${loose}, or an "if" that gives it one`,
      start,
    )
}

function weight(cursor: Cursor): number {
  const start = cursor.peek()
  const value = number(cursor)
  if (value > HEAVIEST) throw cursor.refusal(`expected a weight from 0 to ${HEAVIEST}`, start)
  return value
}

function needs(body: Condition | undefined, clause: Clause): boolean {
  if (body?.kind === 'claim') return keyOf(body.claim) === keyOf(clause.claim)
  return body?.kind === 'and' && body.parts.some((part) => needs(part, clause))
}

function rule(cursor: Cursor, start: Token): Meaning {
  const name = unquoted(cursor.needType('quoted', 'the rule’s name in quotation marks'))
  const isEachTick = () => cursor.take('each', true) && (cursor.need('tick') ?? true)
  const isForwards = isEachTick()
  const common = {
    rule: name,
    weight: cursor.take('weight') ? weight(cursor) : 1,
    origin: cursor.placeOf(start),
  }
  if (isForwards || isEachTick())
    return {
      kind: 'tick',
      ...tickRule(cursor, { name, weight: common.weight, origin: common.origin }),
    }
  const body = cursor.take('if') ? [condition(cursor)] : []
  cursor.need('then')
  const clauses: Clause[] = []
  do {
    const at = cursor.peek()
    const { claim, strategy, conditions } = assertion(cursor)
    const clause = { ...common, claim, strategy, condition: all([...body, ...conditions]) }
    // A rule about lists may take one apart in its conclusion, and so needs no condition to bind it.
    if (!claim.args.some((arg) => written(arg).includes('['))) checkBound(cursor, at, clause)
    if (!strategy && needs(clause.condition, clause))
      throw cursor.refusal(`the rule "${name}" loops: it needs what it is to prove`, at)
    clauses.push(clause)
  } while (cursor.take('and'))
  return { kind: 'rule', name, clauses }
}

function span(cursor: Cursor): Span | undefined {
  const place = (noun: string) => {
    cursor.need(noun)
    if (cursor.peek().type === 'number') return Number(cursor.next().text)
    if (/^(name|quoted)$/.test(cursor.peek().type)) return unquoted(cursor.next())
    throw cursor.unexpected(`the ${noun}’s number`)
  }
  const found: Span = {}
  if (cursor.take('in', true)) found.scene = place('scene')
  if (cursor.take('at', true)) found.from = found.to = place('line')
  if (cursor.take('from', true)) found.from = place('line')
  if (cursor.take('to', true)) found.to = place('line')
  if (found.scene === undefined && (cursor.take('of', true) || cursor.take('in', true)))
    found.scene = place('scene')
  return Object.keys(found).length > 0 ? found : undefined
}

function fact(cursor: Cursor, start: Token): Meaning {
  const { claim, strategy, conditions } = assertion(cursor)
  const clause: Clause = {
    claim,
    strategy,
    condition: all(conditions),
    rule: conditions.length > 0 ? cursor.textFrom(start) : undefined,
    weight: 1,
    origin: cursor.placeOf(start),
  }
  checkBound(cursor, start, clause)
  return { kind: 'fact', clause, span: span(cursor) }
}

function statement(cursor: Cursor): Meaning {
  const start = cursor.peek()
  if (cursor.take('rule', true)) return rule(cursor, start)
  if (cursor.isAt('morsel') && cursor.peek(1).type === 'quoted') {
    cursor.next()
    const named = { name: unquoted(cursor.next()), weight: 1, origin: cursor.placeOf(start) }
    return { kind: 'morsel', ...morsel(cursor, named) }
  }
  const switchesOff = cursor.isAt('switch') && cursor.isAt('off', 1)
  if (!switchesOff && !cursor.isAt('reweight')) return fact(cursor, start)
  cursor.next()
  if (switchesOff) cursor.next()
  const name = cursor.needType('quoted', 'the rule’s name in quotation marks')
  if (!switchesOff) cursor.need('to')
  return {
    kind: 'reweight',
    name: unquoted(name),
    weight: switchesOff ? 0 : weight(cursor),
    refuse: (cause) => cursor.refusal(cause, name),
  }
}

/** Reads SCL, or fails with the line, the column and what was expected there. */
export function parseStatements(source: string, label: string): Statement[] {
  const cursor = new Cursor(source, label)
  const statements: Statement[] = []
  while (cursor.peek().type !== 'end') {
    const start = cursor.peek().at
    statements.push({ ...statement(cursor), start, end: cursor.peek().at + 1 })
    cursor.need('.')
  }
  return statements
}

export function parseQuestion(source: string): Condition {
  const cursor = new Cursor(source, 'the question')
  const question = condition(cursor)
  if (!cursor.take('?', true)) cursor.take('.', true)
  cursor.needType('end', 'the end of the question')
  return question
}
