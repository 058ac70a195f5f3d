import type { Compound, Value } from '../../logic/cells'
import { inCml } from '../cml/library'
import { signatureOf } from '../cml/syntax'
import type { Viewpoint } from '../viewpoint'
import type { Act, Resource } from './acts'
import type { Evaluator } from './evaluator'
import type { Plan, Repertoire, Subgoal } from './repertoire'

export interface Goal {
  term: Compound
  priority: number
  step: Pick<Subgoal, 'isPersistent' | 'isOptional' | 'until' | 'inMind'>
  parent?: Active
  /** How often each plan has been tried, with each set of values. */
  tried: Map<string, number>
  /** A goal has a plan, an act that is under way, or neither. */
  plan?: Active
  act?: Act
  /** When a persistent goal may be taken up again. */
  notBefore: number
}

/** A plan that has been chosen. */
interface Active {
  plan: Plan
  scope: Value[]
  goal: Goal
  children: Goal[]
  next: number
}

/** What the tree asks of the body that it drives. */
export interface Doer {
  /** Nothing where the term is no act of the body. */
  actFor(goal: Goal): Act | undefined
  /** From 0 to 1. */
  dice(): number
  planFailed(): void
  ended(goal: Goal, hasSucceeded: boolean): void
}

const MOST = { depth: 200, tries: 16, triesAlike: 2, turns: 60 }
/** Seconds before a persistent goal that has ended is taken up again. */
const RESPITE = { success: 0.05, failure: 1 }

const depthOf = (goal: Goal): number => (goal.parent ? 1 + depthOf(goal.parent.goal) : 0)

/** Hap's active plan tree. */
export class Tree {
  readonly roots: Goal[] = []
  private now = 0

  constructor(
    private readonly repertoire: Repertoire<Viewpoint>,
    private readonly judge: Evaluator,
    private readonly doer: Doer,
  ) {}

  adopt(term: Compound, step: Goal['step'], priority: number): Goal {
    return this.roots[this.roots.push(this.goalFor(term, step, priority)) - 1]!
  }

  drop(goal: Goal) {
    this.abandon(goal)
    if (this.roots.includes(goal)) this.roots.splice(this.roots.indexOf(goal), 1)
  }

  /** The goals that have nothing under them, the most pressing first. */
  get leaves(): Goal[] {
    const under = (goal: Goal): Goal[] => (goal.plan ? goal.plan.children.flatMap(under) : [goal])
    return this.roots.flatMap(under).sort((a, b) => b.priority - a.priority)
  }

  /** Prunes what has come about or become pointless, and then sets going all that can go at once. */
  cycle(now: number) {
    this.now = now
    for (const root of [...this.roots]) this.update(root)
    const passed = new Set<Goal>()
    for (let turn = 0; turn < MOST.turns; turn++) {
      const leaves = this.leaves
      const next = leaves.find((goal) => !goal.act && goal.notBefore <= now && !passed.has(goal))
      if (!next) return
      if (!this.pursue(next, leaves)) passed.add(next)
    }
  }

  /** Every act starts again when the body is free. */
  interrupt() {
    for (const leaf of this.leaves) this.abandon(leaf)
  }

  finish(goal: Goal, hasSucceeded: boolean) {
    const { parent, step } = goal
    const hasLasted = goal.plan !== undefined || goal.act !== undefined
    this.abandon(goal)
    if (step.isPersistent && !this.isMet(goal, true)) {
      goal.tried.clear()
      goal.notBefore = this.now + RESPITE[hasSucceeded && hasLasted ? 'success' : 'failure']
    } else if (!parent) {
      this.drop(goal)
      this.doer.ended(goal, hasSucceeded)
    } else if (hasSucceeded || step.isOptional) {
      parent.children.splice(parent.children.indexOf(goal), 1)
      this.advance(parent)
    } else this.fail(parent)
  }

  private goalFor(term: Compound, step: Goal['step'], priority: number, parent?: Active): Goal {
    const own = this.repertoire.goals.get(signatureOf(term))?.priority ?? 0
    return { term, step, parent, priority: priority + own, tried: new Map(), notBefore: 0 }
  }

  /** A persistent goal outlasts its own success test, but not its step's. */
  private isMet({ term, step, parent }: Goal, byStep = false): boolean {
    const own = byStep ? undefined : this.repertoire.goals.get(signatureOf(term))?.until
    return (
      (!!step.until && this.judge.holds(step.until, parent?.scope ?? [])) ||
      (!!own && this.judge.holds(own, term.args))
    )
  }

  private update(goal: Goal) {
    const active = goal.plan
    if (goal.notBefore > this.now) return
    if (this.isMet(goal)) return this.finish(goal, true)
    if (active?.plan.context && !this.judge.holds(active.plan.context, active.scope))
      return this.fail(active)
    for (const child of [...(active?.children ?? [])])
      if (goal.plan === active && active!.children.includes(child)) this.update(child)
  }

  /** Says whether anything came of it. */
  private pursue(goal: Goal, leaves: Goal[]): boolean {
    if (this.isMet(goal)) this.finish(goal, true)
    else if (goal.step.inMind)
      this.finish(goal, this.judge.does(goal.step.inMind, goal.parent?.scope ?? []))
    else if (this.repertoire.plans.has(signatureOf(goal.term))) this.expand(goal)
    else {
      const act = this.doer.actFor(goal)
      const shares = (uses: Resource[] = []) =>
        uses.some((resource) => act?.uses.includes(resource))
      const rivals = leaves.filter((other) => shares(other.act?.uses))
      if (rivals.some(({ priority }) => priority >= goal.priority)) return false
      for (const rival of rivals) this.abandon(rival)
      goal.act = act
      if (!act) this.finish(goal, false)
    }
    return true
  }

  /** The most specific plan that fits and has not been tried, and among equals any. */
  private expand(goal: Goal) {
    const plans = this.repertoire.plans.get(signatureOf(goal.term))!
    const isSpent = goal.tried.size >= MOST.tries || depthOf(goal) > MOST.depth
    for (const specificity of isSpent
      ? []
      : new Set(plans.map((plan) => plan.specificity).sort((a, b) => b - a))) {
      const choices = plans
        .flatMap((plan, at) =>
          plan.specificity === specificity
            ? this.judge
                .ways(plan, goal.term)
                .map((scope) => ({ plan, scope, key: `${at} ${scope.map(inCml)}` }))
            : [],
        )
        .filter(
          ({ key, plan }) => (goal.tried.get(key) ?? 0) < (plan.context ? MOST.triesAlike : 1),
        )
      if (choices.length === 0) continue
      const { plan, scope, key } = choices[Math.floor(this.doer.dice() * choices.length)]!
      goal.tried.set(key, (goal.tried.get(key) ?? 0) + 1)
      return this.advance((goal.plan = { plan, scope, goal, children: [], next: 0 }))
    }
    this.finish(goal, false)
  }

  /** A parallel plan is done when all that is left of it is persistent. */
  private advance(active: Active) {
    const { plan, children, scope, goal } = active
    while (active.next < plan.steps.length && (plan.isParallel || children.length === 0)) {
      const step = plan.steps[active.next++]!
      children.push(
        this.goalFor(this.judge.termOf(step, scope), step, goal.priority + step.priority, active),
      )
    }
    const isBackground = plan.isParallel && plan.steps.some(({ isPersistent }) => !isPersistent)
    if (children.every(({ step }) => isBackground && step.isPersistent)) this.finish(goal, true)
  }

  private fail({ goal }: Active) {
    this.abandon(goal)
    this.doer.planFailed()
  }

  private abandon(goal: Goal) {
    goal.act?.stop?.()
    for (const child of goal.plan?.children ?? []) this.abandon(child)
    goal.act = goal.plan = undefined
  }
}
