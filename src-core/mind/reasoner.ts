import { type Compound, compound, settled } from '../logic/cells'
import { isBadInput } from '../show/bad-input'
import { inCml } from './cml/library'
import { actionsSince, type Machine, type Place, type Situation } from './cml/machine'
import type { Program } from './cml/program'
import { failureIn } from './cml/run'

/** Steps of search in one bout of thought. */
export const THINKING_BUDGET = 200_000

/** What the senses say of a body's own fluents, by name. */
export type Sensed = Record<string, Compound[]>

export type Thought =
  | { actions: Compound[]; isLast: boolean }
  /** `isMistake` is false where the program is sound, and may yet find a plan. */
  | { trouble: string; isMistake: boolean }

export function withSensed<World>(
  program: Program<World>,
  values: Situation['values'],
  sensed: Sensed,
) {
  const put = [...values]
  for (const [name, things] of Object.entries(sensed)) {
    const fluent = program.domain.fluents.get(`${name}/1`)
    if (fluent) put[fluent.index] = things.map((thing) => compound(name, thing))
  }
  return put
}

/** The reasoning layer: follows a program as far as its next sensing action, and commits to that much. */
export class Reasoner<World extends { time: number }> {
  /** The fluents as they were at each bout, for anyone who asks afterwards. */
  readonly history: { time: number; values: Situation['values'] }[] = []
  /** Of the last bout. */
  steps = 0
  private readonly machine: Machine
  private resume: Place

  constructor(
    readonly program: Program<World>,
    private readonly view: World,
  ) {
    this.machine = program.machineIn(view, THINKING_BUDGET)
    this.machine.pausesToSense = true
    this.resume = this.machine.placeAt(program.start)
  }

  think(sensed: Sensed): Thought {
    const { machine, program } = this
    const start = machine.goTo(this.resume)
    const values = withSensed(program, machine.situation.values, sensed)
    const { length } = machine.situation
    // Rolling forward: once every fluent is listed, how it came about can be forgotten.
    machine.situation = values.every(Boolean)
      ? { values, length, isSettled: true }
      : { ...machine.situation, values }
    machine.paused = machine.furthest = undefined
    this.history.push({ time: this.view.time, values })
    try {
      const isFound = machine.within(THINKING_BUDGET, () => machine.search(start))
      return isFound
        ? this.commit(length)
        : { trouble: failureIn(machine, length), isMistake: false }
    } catch (error) {
      if (!isBadInput(error)) throw error
      return { trouble: error.message, isMistake: true }
    } finally {
      machine.choices.length = 0
      this.steps = THINKING_BUDGET - machine.stepsLeft
    }
  }

  private commit(since: number): Thought {
    const { machine } = this
    const actions = actionsSince(machine.situation, since).map(settled)
    const vague = actions.find(({ isGround }) => !isGround)
    if (vague)
      return { trouble: `${inCml(vague)} has a variable that nothing has bound`, isMistake: true }
    if (!machine.situation.isSettled)
      machine.within(THINKING_BUDGET, () => this.program.effects.catchUp(machine))
    machine.trail.cells.length = 0
    if (machine.paused) this.resume = machine.placeAt(machine.paused)
    return { actions, isLast: !machine.paused }
  }
}
