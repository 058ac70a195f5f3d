import { COMPARISONS, type Condition } from '../logic/clause'
import { claimOf, listOf, named, type Term } from '../logic/term'
import { type Cursor, type Token, unquoted } from './tokens'

/** Words that are a name only inside quotation marks. */
export const KEYWORDS = new Set(
  'rule if then and or not in every conserve revise compromise'.split(' '),
)

/** Everything is reckoned in metres, seconds and radians. */
const UNITS = new Map([
  ['m', 1],
  ['cm', 0.01],
  ['ft', 0.3048],
  ['s', 1],
  ['m/s', 1],
  ['deg', Math.PI / 180],
  ['%', 0.01],
])
const MOST_ITEMS = 200

const isName = ({ type, text }: Token) =>
  type === 'quoted' || (type === 'name' && !KEYWORDS.has(text.toLowerCase()))

function several<T>(cursor: Cursor, read: () => T, continues: () => boolean): T[] {
  const items = [read()]
  while (continues()) {
    if (items.length >= MOST_ITEMS) throw cursor.refusal(`more than ${MOST_ITEMS} in a row`)
    items.push(read())
  }
  return items
}

function argument(cursor: Cursor): Term {
  if (cursor.peek().type !== 'name' || !cursor.isAt(':', 1)) return term(cursor)
  const label = named(cursor.next().text)
  cursor.next()
  return named(':', label, term(cursor))
}

function list(cursor: Cursor): Term {
  if (cursor.take(']')) return listOf([])
  const items = several(
    cursor,
    () => term(cursor),
    () => cursor.take(','),
  )
  const rest = cursor.take('|', true) ? term(cursor) : undefined
  cursor.need(']')
  return listOf(items, rest)
}

export function number(cursor: Cursor): number {
  const amount = Number(cursor.needType('number', 'a number').text)
  const unit = [...UNITS].find(([name]) => cursor.take(name, true))
  return amount * (unit?.[1] ?? 1)
}

function factor(cursor: Cursor): Term {
  const token = cursor.peek()
  if (token.type === 'number') return number(cursor)
  if (token.type === 'variable') return { variable: cursor.next().text.slice(1).toLowerCase() }
  if (cursor.take('[', true)) return list(cursor)
  if (cursor.take('-', true)) {
    const value = cursor.nested(() => factor(cursor))
    return typeof value === 'number' ? 0 - value : named('-', 0, value)
  }
  if (cursor.take('(', true)) {
    const inner = term(cursor)
    cursor.need(')')
    return inner
  }
  if (!isName(token)) throw cursor.unexpected('a name, a number or a ?variable')
  const name = unquoted(cursor.next())
  if (!cursor.take('(', true)) return named(name)
  const args = several(
    cursor,
    () => argument(cursor),
    () => cursor.take(','),
  )
  cursor.need(')')
  return named(name, ...args)
}

function chain(cursor: Cursor, signs: string[], operand: () => Term): Term {
  const used: string[] = []
  const operands = several(cursor, operand, () => {
    const sign = signs.find((each) => cursor.take(each, true))
    return sign !== undefined && used.push(sign) > 0
  })
  return operands.reduce((left, right, index) => named(used[index - 1]!, left, right))
}

export const term = (cursor: Cursor): Term =>
  cursor.nested(() =>
    chain(cursor, ['+', '-'], () => chain(cursor, ['*', '/'], () => factor(cursor))),
  )

/** "is a villain" reads better than "is_a villain", and means the same. */
export function attribute(cursor: Cursor): string {
  if (cursor.peek().type !== 'name' || !isName(cursor.peek()))
    throw cursor.unexpected('an attribute such as "is" or "fears"')
  const word = cursor.next().text.toLowerCase()
  const hasArticle =
    word === 'is' &&
    (cursor.isAt('a') || cursor.isAt('an')) &&
    (isName(cursor.peek(1)) || cursor.peek(1).type === 'variable')
  if (hasArticle) cursor.next()
  return hasArticle ? 'is_a' : word
}

function simpleCondition(cursor: Cursor): Condition {
  if (cursor.take('not', true))
    return { kind: 'not', part: cursor.nested(() => simpleCondition(cursor)) }
  const opensSum = () => cursor.bracketPrecedes(({ text }) => /^([-+*/=<>]|[<>!]=|in)$/.test(text))
  if (cursor.isAt('(') && !opensSum()) {
    cursor.next()
    const inner = cursor.nested(() => condition(cursor))
    cursor.need(')')
    return inner
  }
  const left = term(cursor)
  const operator = COMPARISONS.find((sign) => cursor.take(sign, true))
  if (operator) return { kind: 'compare', operator, left, right: term(cursor) }
  const name = attribute(cursor)
  const isDenied = name === 'is' && cursor.take('not', true)
  const part: Condition = { kind: 'claim', claim: claimOf(left, name, term(cursor)) }
  return isDenied ? { kind: 'not', part } : part
}

function joined(cursor: Cursor, kind: 'and' | 'or', read: () => Condition): Condition {
  const parts = several(cursor, read, () => cursor.take(kind))
  return parts.length === 1 ? parts[0]! : { kind, parts }
}

export const condition = (cursor: Cursor): Condition =>
  joined(cursor, 'or', () => joined(cursor, 'and', () => simpleCondition(cursor)))
