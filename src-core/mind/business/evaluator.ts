import type { Compound, Value } from '../../logic/cells'
import type { Machine, Step } from '../cml/machine'
import type { Program } from '../cml/program'
import { type Sensed, withSensed } from '../reasoner'
import type { Viewpoint } from '../viewpoint'
import { type Plan, type Subgoal, type Test, valuesOf } from './repertoire'

/** Steps of search for one condition. Hap does not deliberate. */
const BUDGET = 50_000
const MOST_WAYS = 30

/** Answers a program's conditions as things stand, and keeps its fluents. */
export class Evaluator {
  private readonly machine: Machine

  constructor(
    private readonly program: Program<Viewpoint>,
    view: Viewpoint,
  ) {
    this.machine = program.machineIn(view, BUDGET)
  }

  sense(sensed: Sensed) {
    const { machine, program } = this
    machine.situation = {
      values: withSensed(program, machine.situation.values, sensed),
      length: 0,
      isSettled: true,
    }
  }

  holds({ step }: Test, scope: Value[]): boolean {
    return this.within(scope, () => this.machine.proves(step))
  }

  /** The plan's variables, for each way in which it fits a goal. */
  ways({ matches }: Plan, goal: Compound): Value[][] {
    const ways: Value[][] = []
    this.within(goal.args, () =>
      this.machine.explore(matches, () => ways.push(valuesOf(this.machine.scope)) >= MOST_WAYS),
    )
    return ways
  }

  termOf({ term }: Subgoal, scope: Value[]): Compound {
    return this.within(scope, () => term(this.machine))
  }

  /** Does an action that changes only fluents, if it is possible. */
  does(action: Step, scope: Value[]): boolean {
    const { machine } = this
    let after = machine.situation
    const isDone = this.within(scope, () =>
      machine.explore(action, () => !!(after = machine.situation)),
    )
    if (after.values.every(Boolean))
      machine.situation = { values: after.values, length: 0, isSettled: true }
    return isDone
  }

  private within<T>(scope: Value[], work: () => T): T {
    this.machine.scope = scope
    return this.machine.within(BUDGET, work)
  }
}
