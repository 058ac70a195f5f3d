import { type Cursor, unquoted } from '../../knowledge/tokens'
import { callIn, expressionIn } from './parse-expression'
import type { Conduct, Expression, PlanStep, TaskEntry } from './syntax'

/** Reads Hap's goals, plans and feelings, and Steve's tasks. */
export class ConductParser {
  constructor(private readonly cursor: Cursor) {}

  declaration(): Conduct | undefined {
    const { cursor } = this
    const takes = (word: string) => cursor.peek(1).type === 'name' && cursor.take(word, true)
    if (takes('pursue')) return { kind: 'pursuit', ...this.step() }
    if (takes('goal')) return { kind: 'goal', ...this.step() }
    if (takes('plan')) return this.plan()
    if (takes('feeling')) return this.feeling()
    if (!takes('task')) return undefined
    return {
      kind: 'task',
      head: callIn(cursor),
      label: this.label(),
      entries: this.braced(() => this.entry()),
    }
  }

  private label(): string | undefined {
    return this.cursor.peek().type === 'quoted' ? unquoted(this.cursor.next()) : undefined
  }

  private after(word: string): Expression | undefined {
    return this.cursor.take(word) ? expressionIn(this.cursor) : undefined
  }

  private number(): number {
    return (
      (this.cursor.take('-', true) ? -1 : 1) *
      Number(this.cursor.needType('number', 'a number').text)
    )
  }

  private braced<T>(read: () => T): T[] {
    const items: T[] = []
    this.cursor.need('{')
    while (!this.cursor.take('}')) items.push(read())
    return items
  }

  private step(): PlanStep {
    const { cursor } = this
    const step: PlanStep = { head: callIn(cursor), label: this.label(), priority: 0 }
    while (!cursor.take(';'))
      if (cursor.take('priority')) step.priority = this.number()
      else if (cursor.take('persistent')) step.isPersistent = true
      else if (cursor.take('optional')) step.isOptional = true
      else if (cursor.take('until')) step.until = expressionIn(cursor)
      else throw cursor.unexpected()
    return step
  }

  private plan(): Conduct {
    const { cursor } = this
    return {
      ...{ kind: 'plan', head: callIn(cursor), label: this.label() },
      specificity: cursor.take('specificity') ? this.number() : 0,
      ...{ precondition: this.after('when'), context: this.after('while') },
      isParallel: cursor.take('together'),
      steps: this.braced(() => this.step()),
    }
  }

  private feeling(): Conduct {
    const { cursor } = this
    const head = callIn(cursor)
    cursor.need('fades')
    const [halfLife, gait] = [this.number(), cursor.take('shows') ? callIn(cursor).name : undefined]
    const causes = []
    while (cursor.take('rises')) {
      const by = this.number()
      cursor.need('on')
      causes.push({ by, event: expressionIn(cursor) })
    }
    cursor.need(';')
    return { kind: 'feeling', head, halfLife, gait, causes }
  }

  private entry(): TaskEntry {
    const { cursor } = this
    const name = () => cursor.needType('name', 'a step’s name').text.toLowerCase()
    const token = cursor.peek()
    let entry: TaskEntry
    if (
      cursor.peek(2).text !== 'for' &&
      !/^(before|achieves)$/.test(cursor.peek(1).text) &&
      cursor.take('step')
    )
      entry = {
        kind: 'step',
        token,
        name: name(),
        label: this.label(),
        action: cursor.take('does') ? callIn(cursor) : undefined,
      }
    else {
      const from = name()
      if (cursor.take('before')) entry = { kind: 'link', token, from, to: name() }
      else {
        cursor.need('achieves')
        const [goal, test] = [
          unquoted(cursor.needType('quoted', 'what it achieves, in quotation marks')),
          this.after('when'),
        ]
        cursor.need('for')
        entry = { kind: 'link', token, from, to: name(), goal, test }
      }
    }
    cursor.need(';')
    return entry
  }
}
