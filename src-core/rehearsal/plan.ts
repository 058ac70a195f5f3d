import type { Link, Step, TaskModel } from './task-model'

/** Steve's plan: back from the task's goals, each step that achieves one which is wanted and does not hold. */
export function planFor({ steps, links }: TaskModel, holds: (link: Link) => boolean): Step[] {
  const serving = Map.groupBy(
    links.filter(({ goal }) => goal),
    ({ to }) => to,
  )
  const wanted = new Set<string | undefined>([undefined])
  for (const id of wanted)
    for (const link of serving.get(id) ?? []) if (!holds(link)) wanted.add(link.from)
  return steps.filter(({ id }) => wanted.has(id))
}

/** The steps of a plan that wait for no other. Those of the sub-task in hand come first. */
export function readyIn(plan: Step[], { links }: TaskModel, inHand: string[] = []): Step[] {
  const planned = new Set(plan.map(({ id }) => id))
  const waiting = new Set(links.filter(({ from }) => planned.has(from)).map(({ to }) => to))
  const kinship = ({ within }: Step) =>
    within.filter((task, depth) => task === inHand[depth]).length
  return plan.filter(({ id }) => !waiting.has(id)).sort((a, b) => kinship(b) - kinship(a))
}

/** The answers to "why?", asked again and again, along the causal links. */
export function whysOf(step: Step, plan: Step[], { links, steps, label }: TaskModel): string[] {
  const linkFrom = ({ id }: Step) => {
    const own = links.filter(({ from, goal }) => from === id && goal)
    return (
      own.find(({ to }) => plan.some((each) => each.id === to)) ??
      own.find(({ to }) => !to) ??
      own[0]!
    )
  }
  let [last, link] = [step, linkFrom(step)]
  // Where a move leads to no other, what it achieves only says it again.
  const answers = link.to || !step.reasons ? [`To ${link.goal}.`] : []
  while (link.to) {
    last = steps.find(({ id }) => id === link.to)!
    link = linkFrom(last)
    answers.push(
      `So as to ${last.label}.`,
      ...(link.to || last.reasons ? [] : [`So as to ${link.goal}.`]),
    )
  }
  return [...answers, ...(last.reasons ?? [`That is part of the task: ${label}.`])]
}
