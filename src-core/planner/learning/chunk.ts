import { rulesOf } from '../../knowledge/catalogue'
import { quotedName, withRule } from '../../knowledge/rewriting'
import { inProse } from '../../show/character'
import type { Prepared } from '../pipeline'
import { groundsOf } from './backtrace'
import type { Habit } from './habits'
import { type Decision, decisionBehind, plannersOwn, withKnowledge } from './decision'
import { type Lesson, readingsOf } from './lessons'

/** A rule in the making. The director may change which conditions it has, and which lesson. */
export interface Chunk {
  conditions: { text: string; words: string; isUsed: boolean }[]
  /** `isProven` if the planner, with that weight, makes the director's choice by itself. */
  lessons: (Lesson & { weight: number; isProven: boolean })[]
  lesson: number
  isMotive: boolean
}

const WEIGHTS = [8, 16, 32, 64]

export function nameOf({ conditions, lessons, lesson }: Chunk, knowledge: string): string {
  const when = conditions.filter(({ isUsed }) => isUsed).map(({ words }) => words)
  const name = `${when.length > 0 ? `When ${when.join(' and ')},` : 'Always'} ${lessons[lesson]!.label}`
  const taken = new Set(rulesOf(knowledge).map((rule) => rule.name.toLowerCase()))
  let fresh = name
  for (let copy = 2; taken.has(fresh.toLowerCase()); copy++) fresh = `${name} ${copy}`
  return fresh
}

export function textOf({ conditions, lessons, lesson, isMotive }: Chunk, name: string): string {
  const { seeks, motive, needs, weight, label } = lessons[lesson]!
  const tests = [
    '?who is onstage',
    ...conditions.filter(({ isUsed }) => isUsed).map(({ text }) => text),
    ...(needs ? [needs] : []),
  ]
  const conclusions = [
    `?who seeks ${seeks}`,
    ...(isMotive
      ? [
          `?who moves_when ${motive}`,
          `?who gives_reason ${JSON.stringify(`Moves on LINE, to ${label.replace(/the .*, or any/, 'the')}`)}`,
        ]
      : []),
  ]
  return `rule ${JSON.stringify(name)} weight ${weight}\n  if ${tests.join(' and ')}\n  then ${conclusions.join('\n    and ')}.`
}

export function conditionsOf(
  decision: Decision,
  { staging: { cast } }: Prepared,
): Chunk['conditions'] {
  const people = new Map<string, string>()
  const conditions = groundsOf(decision).map(({ fact: [, relation, value], isDecisive }) => {
    const key = String(value).toLowerCase()
    const isPerson = cast.some(({ name }) => name.toLowerCase() === key)
    if (isPerson && !people.has(key)) people.set(key, `?someone${people.size || ''}`)
    const variable = people.get(key)
    const words = variable
      ? `one ${relation} someone here`
      : relation === 'is'
        ? key
        : relation === 'wants_to'
          ? `wanting to ${key}`
          : `one ${relation} ${key}`
    return {
      text: variable
        ? `?who ${relation} ${variable} and ${variable} is onstage`
        : `?who ${relation} ${quotedName(key)}`,
      ...{ words: words.replaceAll('_', ' '), isUsed: isDecisive },
    }
  })
  conditions.push({
    text: `?who = ${quotedName(decision.move.who)}`,
    words: `it is ${inProse(decision.move.who)}`,
    isUsed: false,
  })
  return conditions
}

/** Soar's chunking, for a move with which the director overrode the planner. A `habit` says what it shares with others. */
export function chunkFrom(prepared: Prepared, id: string, habit?: Habit): Chunk {
  const { knowledge } = prepared.staging
  const decision = decisionBehind(prepared, id)
  const conditions = conditionsOf(decision, prepared).map((each) =>
    habit ? { ...each, isUsed: habit.conditions.includes(each.text) } : each,
  )
  const isMotive = !decision.wouldMove || decision.move.kind === 'cross'
  const lessons = readingsOf(decision).map(({ isMetAt, ...lesson }) => {
    const weight = WEIGHTS.find((weight) => {
      const trial = textOf(
        { conditions, lessons: [{ ...lesson, weight, isProven: false }], lesson: 0, isMotive },
        'On trial',
      )
      const mark = plannersOwn(
        withKnowledge(prepared, withRule(knowledge, 'On trial', trial)),
        decision.move,
      )?.to
      return mark && isMetAt(mark)
    })
    return { ...lesson, weight: weight ?? WEIGHTS[1]!, isProven: !!weight }
  })
  return {
    conditions,
    lessons,
    isMotive,
    lesson: Math.max(
      0,
      lessons.findIndex(({ isProven, label }) => (habit ? label === habit.lesson : isProven)),
    ),
  }
}
