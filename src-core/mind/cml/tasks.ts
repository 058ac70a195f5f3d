import { type Call, type Declared, type Expression, refusalAt } from './syntax'

/** A step with nothing under it. `within` is the tasks that it is part of, the outermost first. */
export interface Primitive {
  id: string
  label: string
  within: string[]
  action?: Call
}

/** With no `goal` it is only an ordering, and with no `to` its goal is one of the whole task's. */
interface Link {
  from: string
  to?: string
  goal?: string
  test?: Expression
}

export interface Procedure {
  label: string
  steps: Primitive[]
  links: Link[]
}

type Task = Declared<'task'>

const MOST_STEPS = 500
const inWords = (name: string) => name.replaceAll('_', ' ')

/** Some names of which each leads to the next and the last to the first, if there are any. */
function cycleIn(names: string[], nextOf: (name: string) => string[]): string[] | undefined {
  const cleared = new Set<string>()
  const visit = (name: string, path: string[]): string[] | undefined => {
    if (path.includes(name)) return [...path.slice(path.indexOf(name)), name]
    if (cleared.has(name)) return undefined
    const found = nextOf(name)
      .values()
      .map((next) => visit(next, [...path, name]))
      .find(Boolean)
    cleared.add(name)
    return found
  }
  return names
    .values()
    .map((name) => visit(name, []))
    .find(Boolean)
}

function check({ head, entries }: Task) {
  const [steps, links] = [
    entries.filter((each) => each.kind === 'step'),
    entries.filter((each) => each.kind === 'link'),
  ]
  const names = steps.map(({ name }) => name)
  if (entries.length > 4 * MOST_STEPS) throw refusalAt(head.site, 'this task is too long')
  for (const [at, { name, token }] of steps.entries())
    if (names.indexOf(name) < at || name === 'end')
      throw head.site.cursor.refusal(`the name ${name} is taken`, token)
  for (const { from, to, token } of links)
    for (const name of to === 'end' ? [from] : [from, to])
      if (!names.includes(name))
        throw head.site.cursor.refusal(`the task ${head.name} has no step called ${name}`, token)
  const cycle = cycleIn(names, (name) =>
    links.filter(({ from }) => from === name).map(({ to }) => to),
  )
  if (cycle)
    throw refusalAt(
      head.site,
      `the task ${head.name} goes round in a circle: ${cycle.join(' before ')}`,
    )
}

/** Each task taken apart into its primitive steps, by its name. A step that has a task's name stands for all of that. */
export function proceduresOf(tasks: Task[]): Map<string, Procedure> {
  const byName = new Map(tasks.map((task) => [task.head.name.toLowerCase(), task]))
  const stepsOf = (task: Task) => task.entries.filter((each) => each.kind === 'step')
  tasks.forEach(check)
  const cycle = cycleIn([...byName.keys()], (name) =>
    stepsOf(byName.get(name)!)
      .map((step) => step.name)
      .filter((step) => byName.has(step)),
  )
  if (cycle)
    throw refusalAt(
      byName.get(cycle[0]!)!.head.site,
      `a task is part of itself: ${cycle.join(' has ')}`,
    )

  function expanded(
    task: Task,
    prefix: string,
    outer: string[],
    count: { steps: number },
  ): Procedure {
    const label = task.label ?? inWords(task.head.name)
    const parts = new Map(
      stepsOf(task).map(({ name, label: own, action }): [string, Omit<Procedure, 'label'>] => {
        const [inner, within] = [byName.get(name), [...outer, label]]
        if (++count.steps > MOST_STEPS)
          throw refusalAt(task.head.site, `the task has more than ${MOST_STEPS} steps`)
        return [
          name,
          inner
            ? expanded(inner, `${prefix}${name} `, within, count)
            : {
                steps: [{ id: prefix + name, label: own ?? inWords(name), within, action }],
                links: [],
              },
        ]
      }),
    )
    const idsOf = (name: string) => parts.get(name)?.steps.map(({ id }) => id) ?? [undefined]
    // A sub-task achieves its goal by those of its steps that serve no other.
    const lastOf = (name: string) =>
      idsOf(name).filter(
        (id) => !parts.get(name)!.links.some(({ from, to, goal }) => from === id && to && goal),
      )
    const links = task.entries
      .filter((each) => each.kind === 'link')
      .flatMap(({ from, to, goal, test }) =>
        (goal ? lastOf : idsOf)(from).flatMap((first) =>
          idsOf(to).map((then): Link => ({ from: first!, to: then, goal, test })),
        ),
      )
    return {
      label,
      steps: [...parts.values()].flatMap(({ steps }) => steps),
      links: [...links, ...[...parts.values()].flatMap((part) => part.links)],
    }
  }
  return new Map([...byName].map(([name, task]) => [name, expanded(task, '', [], { steps: 0 })]))
}
