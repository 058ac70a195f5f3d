import { type Cursor, type Token, unquoted } from '../../knowledge/tokens'
import { type Call, callAt, type Expression, type Site } from './syntax'

/** From the loosest to the tightest. */
const OPERATORS = [
  ['||'],
  ['&&'],
  ['==', '=', 'is', '!=', '<=', '>=', '<', '>'],
  ['+', '-'],
  ['*', '/', '%'],
]
const COMPARISONS = 2
const LONGEST_CHAIN = 1000

export const siteFrom = (cursor: Cursor, token: Token): Site => ({
  cursor,
  token,
  text: cursor.textFrom(token),
})

export function listed<T>(cursor: Cursor, read: () => T): T[] {
  const items = [read()]
  while (cursor.take(','))
    if (items.push(read()) > LONGEST_CHAIN) throw cursor.refusal('this list is too long')
  return items
}

export function callIn(cursor: Cursor): Call {
  const token = cursor.needType('name', 'a name that starts with a small letter')
  const isOpen = cursor.take('(', true)
  const args = isOpen && !cursor.isAt(')') ? listed(cursor, () => expressionIn(cursor)) : []
  if (isOpen) cursor.need(')')
  return callAt(siteFrom(cursor, token), token.text, ...args)
}

function listIn(cursor: Cursor, first: Token): Expression {
  const items = cursor.isAt(']') ? [] : listed(cursor, () => expressionIn(cursor))
  const rest = cursor.take('|') ? expressionIn(cursor) : undefined
  cursor.need(']')
  const site = siteFrom(cursor, first)
  return items.reduceRight(
    (tail, item) => callAt(site, '|', item, tail),
    rest ?? callAt(site, '[]'),
  )
}

function primaryIn(cursor: Cursor): Expression {
  const token = cursor.peek()
  if (token.type === 'name') return callIn(cursor)
  if (cursor.take('[', true)) return listIn(cursor, token)
  if (cursor.take('-', true)) {
    const operand = cursor.nested(() => primaryIn(cursor))
    return callAt(siteFrom(cursor, token), '-', operand)
  }
  if (cursor.take('(', true)) {
    const inner = expressionIn(cursor)
    cursor.need(')')
    return inner
  }
  if (!/^(number|variable|quoted)$/.test(token.type))
    throw cursor.unexpected('a name, a number or a variable')
  const site = siteFrom(cursor, cursor.next())
  if (token.type === 'number') return { kind: 'number', value: Number(token.text), site }
  if (token.type === 'variable') return { kind: 'variable', name: token.text, site }
  return { ...callAt(site, unquoted(token)), isQuoted: true }
}

function operationIn(cursor: Cursor, level: number): Expression {
  if (level === OPERATORS.length) return primaryIn(cursor)
  const first = cursor.peek()
  if (level === COMPARISONS && cursor.take('!', true)) {
    const denied = cursor.nested(() => operationIn(cursor, level))
    return callAt(siteFrom(cursor, first), '!', denied)
  }
  let left = operationIn(cursor, level + 1)
  for (let count = 0; count < LONGEST_CHAIN; count++) {
    const sign = OPERATORS[level]!.find((each) => cursor.take(each, true))
    if (!sign) return left
    const right = operationIn(cursor, level + 1)
    left = callAt(siteFrom(cursor, first), sign === 'is' || sign === '=' ? '==' : sign, left, right)
  }
  throw cursor.refusal('this is too long')
}

export const expressionIn = (cursor: Cursor) => cursor.nested(() => operationIn(cursor, 0))
