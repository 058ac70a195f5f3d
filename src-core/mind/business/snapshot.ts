import type { Compound } from '../../logic/cells'
import { inProse } from '../../show/character'
import { GLANCE } from '../perception'
import type { Goal } from './tree'
import type { Senses } from './senses'

export interface Row {
  depth: number
  kind: 'goal' | 'plan' | 'act'
  text: string
  /** Its priority, what it uses, and the tests that are watching over it. */
  detail: string
}

/** A character's business at one instant. */
export interface Snapshot {
  time: number
  rows: Row[]
  feelings: [name: string, level: number][]
  sensors: string[]
  isHushed: boolean
}

type Wording = (term: Compound) => string

function rowsOf(
  { term, priority, step, plan: active, act }: Goal,
  depth: number,
  inWords: Wording,
): Row[] {
  // A goal that goes on by calling itself is shown once.
  const [again] = active?.children ?? []
  if (again?.plan && depth > 0 && inWords(again.term) === inWords(term))
    return rowsOf(again, depth, inWords)
  const detail = (...parts: unknown[]) => parts.filter(Boolean).join(' · ')
  const own: Row = {
    ...{ depth, kind: act ? 'act' : 'goal', text: inWords(term) },
    detail: detail(
      depth === 0 && `priority ${priority}`,
      step.isPersistent && 'persistent',
      step.until && `until ${step.until.text}`,
      act?.uses.join(' and '),
      !act && !active && 'waiting',
    ),
  }
  if (!active) return [own]
  const { label, isParallel, context, steps } = active.plan
  const stage = isParallel
    ? 'together'
    : steps.length > 1 && `step ${active.next} of ${steps.length}`
  return [
    own,
    {
      depth: depth + 1,
      kind: 'plan',
      text: label,
      detail: detail(stage, context && `while ${context.text}`),
    },
    ...active.children.flatMap((child) => rowsOf(child, depth + 2, inWords)),
  ]
}

export const snapshotOf = (
  roots: Goal[],
  { feelings, sensors, time }: Senses,
  isHushed: boolean,
  inWords: Wording,
): Omit<Snapshot, 'time'> => ({
  rows: roots.flatMap((root) => rowsOf(root, 0, inWords)),
  feelings: [...feelings]
    .map(([name, level]): [string, number] => [name, Math.round(10 * level) / 10])
    .filter(([, level]) => level > 0),
  sensors: [...sensors]
    .filter(([, when]) => time - when < 2 * GLANCE)
    .map(([name]) => inProse(name))
    .sort(),
  isHushed,
})
