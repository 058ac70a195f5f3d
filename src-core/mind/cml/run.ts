import { inCml } from './library'
import { actionsSince, type Machine } from './machine'
import { Program } from './program'

export const USUAL_BUDGET = 5_000_000
const ACTIONS_QUOTED = 5

export interface Outcome {
  plans: string[][]
  /** Why there is none. */
  failure?: string
}

/** Which test or precondition failed furthest along. */
export function failureIn({ furthest }: Machine, since = 0): string {
  if (!furthest) return 'no way through the program was found'
  const { site, situation, action } = furthest
  const done = actionsSince(situation, since).map(inCml)
  const quoted = `${done.length > ACTIONS_QUOTED ? `${done.length} actions, ending ` : ''}${done.slice(-ACTIONS_QUOTED).join(' ')}`
  const cause = action ? `${inCml(action)} is not possible` : `the test ${site.text} fails`
  return site.cursor.refusal(
    `${cause} ${done.length > 0 ? `after ${quoted}` : 'at the start'}`,
    site.token,
  ).message
}

/** A program's first plan, or all of them, in the order that a search depth first finds them. */
export function plansOf(
  text: string,
  label: string,
  { all = false, budget = USUAL_BUDGET } = {},
): Outcome {
  const program = new Program(text, label)
  const machine = program.machineIn(undefined, budget)
  const plans: string[][] = []
  machine.within(budget, () => {
    for (
      let found = machine.search(program.start);
      found;
      found = all && machine.search(undefined)
    ) {
      plans.push(actionsSince(machine.situation).map(inCml))
      machine.stepsLeft -= 4 * machine.situation.length
    }
  })
  return plans.length > 0 ? { plans } : { plans, failure: failureIn(machine) }
}
