import { Cursor } from '../../knowledge/tokens'
import { ConductParser } from './parse-conduct'
import { callIn, expressionIn, listed, siteFrom } from './parse-expression'
import {
  type Call,
  callAt,
  CML_TOKENS,
  type Declaration,
  type Expression,
  type Source,
  type Statement,
} from './syntax'

const NOTHING: Statement = { kind: 'block', body: [] }

class Parser {
  constructor(private readonly cursor: Cursor) {}

  source(): Source {
    const source: Source = { declarations: [], main: [] }
    while (this.cursor.peek().type !== 'end') {
      const declared = this.declaration()
      if (declared) source.declarations.push(...declared)
      else source.main.push(this.statement())
    }
    return source
  }

  private ended<T>(item: T): T {
    this.cursor.need(';')
    return item
  }

  private bracketed<T>(read: () => T): T {
    this.cursor.need('(')
    const inner = read()
    this.cursor.need(')')
    return inner
  }

  private braced<T>(read: () => T): T[] {
    const items: T[] = []
    this.cursor.need('{')
    while (!this.cursor.take('}')) items.push(read())
    return items
  }

  /** The condition after some words, or else one that always holds. */
  private provided({ site }: Call, first: string, second?: string): Expression {
    if (!this.cursor.take(first)) return callAt(site, 'true')
    if (second) this.cursor.need(second)
    return expressionIn(this.cursor)
  }

  private declaration(): Declaration[] | undefined {
    const { cursor } = this
    const takes = (word: string) => cursor.peek(1).type === 'name' && cursor.take(word, true)
    const conduct = new ConductParser(cursor).declaration()
    if (conduct) return [conduct]
    if (takes('import')) return this.ended([{ kind: 'import', head: callIn(cursor) }])
    for (const [kind, word] of [
      ['initially', 'where'],
      ['defined', 'when'],
    ] as const)
      if (takes(kind)) {
        const head = callIn(cursor)
        return this.ended([{ kind, head, condition: this.provided(head, word) }])
      }
    if (takes('fluent')) return [this.fluent(callIn(cursor))]
    if (takes('uncertain')) return this.uncertain(callIn(cursor))
    if (takes('action')) {
      const head = callIn(cursor)
      const senses = cursor.take('senses')
      return this.ended([
        { kind: 'action', head, senses, condition: this.provided(head, 'possible', 'when') },
      ])
    }
    if (takes('exogenous')) {
      const head = callIn(cursor)
      cursor.need('after')
      const after = callIn(cursor)
      return this.ended([
        { kind: 'exogenous', head, after, condition: this.provided(head, 'when') },
      ])
    }
    if (!takes('void') && !this.isAtProcedure()) return undefined
    return [
      {
        kind: 'procedure',
        head: callIn(cursor),
        body: { kind: 'block', body: this.braced(() => this.statement()) },
      },
    ]
  }

  private isAtProcedure(): boolean {
    const { cursor } = this
    const isNamed =
      cursor.peek().type === 'name' && !/^(if|while|pick|test)$/.test(cursor.peek().text)
    return isNamed && cursor.isAt('(', 1) && cursor.bracketPrecedes(({ text }) => text === '{', 1)
  }

  private fluent(head: Call): Declaration {
    const { cursor } = this
    if (cursor.take(';')) return { kind: 'fluent', head }
    const occurrences = this.braced(() => {
      cursor.need('occurrence')
      const action = callIn(cursor)
      cursor.need('results')
      cursor.need('in')
      const result = expressionIn(cursor)
      return this.ended({
        action,
        effect: callAt(action.site, '&&', this.provided(action, 'when'), result),
      })
    })
    return { kind: 'fluent', head, occurrences }
  }

  /** What is known of a fluent is a fluent too, whose value is the two ends of an interval. */
  private uncertain({ name, site }: Call): Declaration[] {
    const { cursor } = this
    const [low, high, wasLow, wasHigh, truth] = ['?1', '?2', '?3', '?4', '?5'].map(
      (variable): Expression => ({ kind: 'variable', name: variable, site }),
    ) as [Expression, Expression, Expression, Expression, Expression]
    const bounds = (...ends: Expression[]) => callAt(site, `${name}_bounds`, ...ends)
    const sensors: Declaration[] = []
    const occurrences = this.braced(() => {
      const isSensed = cursor.take('sensed')
      cursor.need(isSensed ? 'within' : 'drifts')
      const amount = expressionIn(cursor)
      cursor.need(isSensed ? 'by' : 'on')
      const action = this.ended(callIn(cursor))
      if (isSensed) sensors.push({ kind: 'sensor', head: action })
      const change = isSensed
        ? callAt(
            site,
            '&&',
            callAt(site, name, truth),
            callAt(site, 'narrowed', wasLow, wasHigh, truth, amount, low, high),
          )
        : callAt(site, 'widened', wasLow, wasHigh, amount, low, high)
      return { action, effect: callAt(site, '&&', bounds(wasLow, wasHigh), change) }
    })
    const unknown = bounds(
      { kind: 'number', value: -Infinity, site },
      { kind: 'number', value: Infinity, site },
    )
    return [
      { kind: 'fluent', head: bounds(low, high), occurrences },
      { kind: 'initially', head: unknown, condition: callAt(site, 'true') },
      ...sensors,
    ]
  }

  private statement(): Statement {
    const { cursor } = this
    const first = cursor.peek()
    const takes = (word: string) => cursor.take(word, true)
    const condition = () => this.bracketed(() => expressionIn(cursor))
    const inner = () => cursor.nested(() => this.statement())
    if (takes(';')) return NOTHING
    if (cursor.isAt('{')) return { kind: 'block', body: this.braced(inner) }
    if (takes('test')) return this.ended({ kind: 'test', condition: condition() })
    if (takes('if'))
      return {
        kind: 'if',
        condition: condition(),
        then: inner(),
        otherwise: takes('else') ? inner() : NOTHING,
      }
    if (takes('while')) return { kind: 'while', condition: condition(), body: inner() }
    if (takes('star')) return { kind: 'star', site: siteFrom(cursor, first), body: inner() }
    if (takes('pick')) {
      const names = this.bracketed(() =>
        listed(cursor, () => cursor.needType('variable', 'a variable').text),
      )
      return { kind: 'pick', names, body: inner() }
    }
    if (takes('choose')) {
      const options = [inner()]
      cursor.need('or')
      do options.push(inner())
      while (takes('or'))
      return { kind: 'choose', options }
    }
    if (first.type !== 'name' || /^(or|else)$/.test(first.text))
      throw cursor.unexpected('a statement')
    return this.ended({ kind: 'do', call: callIn(cursor) })
  }
}

/** `label` names the text in messages. */
export const parseCml = (text: string, label: string) =>
  new Parser(new Cursor(text, label, CML_TOKENS)).source()

export function parseQuestion(text: string): Expression {
  const cursor = new Cursor(text.replace(/[;?\s]+$/, ''), 'the question', CML_TOKENS)
  const question = expressionIn(cursor)
  cursor.needType('end', 'the end')
  return question
}
