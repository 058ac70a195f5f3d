import { Compound, settled, type Value } from '../../logic/cells'
import { inProse } from '../../show/character'
import { condition } from '../cml/conditions'
import type { Scope } from '../cml/domain'
import { inCml } from '../cml/library'
import { DONE, type Step } from '../cml/machine'
import type { Program } from '../cml/program'
import { callAt, type Expression, type PlanStep, refusalAt, signatureOf } from '../cml/syntax'
import { type Build, buildCall, entering, withLocals } from '../cml/values'
import { BODY_ACTS } from './acts'

/** A compiled condition, with its words. It is run with some values in reach. */
export interface Test {
  step: Step
  text: string
}

/** A step of a plan, or a goal that is pursued for its own sake. */
export interface Subgoal {
  term: Build<Compound>
  priority: number
  isPersistent?: boolean
  isOptional?: boolean
  /** Over the plan's variables. */
  until?: Test
  /** For `test(…)`, and for an action that only changes fluents. */
  inMind?: Step
}

export interface Plan {
  label: string
  specificity: number
  isParallel: boolean
  /** Run with the goal's arguments. Each way through leaves the plan's variables in the scope. */
  matches: Step
  context?: Test
  steps: Subgoal[]
}

export interface Feeling {
  name: string
  halfLife: number
  gait?: string
  causes: { by: number; on: 'failure' | 'success' | Test }[]
}

export const valuesOf = (scope: Value[]) => scope.map(settled)

/** A program's goals, plans and feelings, compiled: Hap's plan memory. */
export class Repertoire<World> {
  readonly pursuits: Subgoal[]
  readonly feelings: Feeling[]
  /** By signature. A goal's own success test is run with its arguments. */
  readonly plans = new Map<string, Plan[]>()
  readonly goals = new Map<
    string,
    { priority: number; until?: Test; label?: string; parameters: string[] }
  >()

  constructor(readonly program: Program<World>) {
    const { domain } = program
    for (const { head } of program.all('plan')) this.plans.set(signatureOf(head), [])
    for (const { head, priority, until, label } of program.all('goal')) {
      const step =
        until && entering(head, [until], domain, (scope) => condition(until, scope, domain, DONE))
      this.goals.set(signatureOf(head), {
        priority,
        label,
        parameters: head.args.map(({ site }) => site.text),
        until: step && { step, text: until.site.text },
      })
    }
    for (const {
      head,
      label,
      specificity,
      isParallel,
      precondition = callAt(head.site, 'true'),
      context,
      steps,
    } of program.all('plan')) {
      let scope: Scope = []
      const matches = entering(head, [precondition], domain, (inner) =>
        condition(precondition, (scope = inner), domain, DONE),
      )
      this.plans.get(signatureOf(head))!.push({
        ...{ label: label ?? head.name.replaceAll('_', ' '), specificity, isParallel, matches },
        context: context && this.test(context, scope),
        steps: steps.map((step) => this.subgoal(step, scope)),
      })
    }
    this.pursuits = program.all('pursuit').map((step) => this.subgoal(step, []))
    this.feelings = program.all('feeling').map(({ head, halfLife, gait, causes }) => ({
      ...{ name: head.name.toLowerCase(), halfLife: Math.max(0.1, halfLife), gait },
      causes: causes.map(({ by, event }) => ({
        by,
        on:
          event.kind === 'call' && (event.name === 'failure' || event.name === 'success')
            ? event.name
            : this.test(event, []),
      })),
    }))
  }

  /** As its label has it, or else "clear the table" for clear(table). Points and numbers are left out. */
  inWords(term: Compound, isPerson: (name: string) => boolean): string {
    const { label, parameters = [] } = this.goals.get(signatureOf(term)) ?? {}
    const things = term.args.map((arg) =>
      arg instanceof Compound && arg.args.length === 0
        ? isPerson(arg.key)
          ? inProse(arg.name)
          : `the ${arg.name}`
        : '',
    )
    if (term.key === 'mime' || term.key === 'test')
      return `${term.key}: ${inCml(term.args[0] ?? 0).replaceAll('"', '')}`
    return (
      label?.replace(/\p{Lu}\w*/gu, (word) => things[parameters.indexOf(word)] ?? word) ??
      `${term.name.replace(/^go$/, things[0] ? 'go to' : 'go').replaceAll('_', ' ')} ${things[0] ?? ''}`
    ).trim()
  }

  test(expression: Expression, scope: Scope): Test {
    const { domain } = this.program
    return {
      text: expression.site.text,
      step: withLocals(scope, [expression], (inner) => condition(expression, inner, domain, DONE)),
    }
  }

  private subgoal({ head, until, ...rest }: PlanStep, scope: Scope): Subgoal {
    const { domain, statements } = this.program
    const signature = signatureOf(head)
    const common = { ...rest, until: until && this.test(until, scope) }
    if (signature === 'test/1')
      return {
        ...common,
        term: buildCall(
          callAt(head.site, 'test', callAt(head.site, head.args[0]!.site.text)),
          scope,
          domain,
        ),
        inMind: this.test(head.args[0]!, scope).step,
      }
    const isBodily =
      BODY_ACTS.includes(signature) || this.plans.has(signature) || this.goals.has(signature)
    if (!isBodily && !domain.actions.has(signature))
      throw refusalAt(
        head.site,
        `there is no goal or action called ${head.name} with ${head.args.length} in its brackets`,
      )
    const inMind = isBodily
      ? undefined
      : withLocals(scope, [head], (inner) =>
          statements.one({ kind: 'do', call: head }, inner, DONE),
        )
    return { ...common, term: buildCall(head, scope, domain), inMind }
  }
}
