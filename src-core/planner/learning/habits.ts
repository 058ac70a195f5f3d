// Corrections that are alike, and what they have in common.
import type { Chunk } from './chunk'

/** One of the director's moves, as all that it might teach and all that was so at the time. */
export interface Correction {
  scene: string
  move: string
  /** The likeliest first. */
  lessons: { label: string }[]
  conditions: { text: string; isUsed: boolean }[]
}

export interface Habit {
  latest: Correction
  times: number
  lesson: string
  /** Those that held every time, and mattered. */
  conditions: string[]
}

export interface Suggestion {
  times: number
  chunk: Chunk
}

const OFTEN = 3

/** The habit with most corrections behind it, unless the show has a rule for it. */
export function habitIn(corrections: Correction[], knowledge: string): Habit | undefined {
  const labels = new Set(corrections.flatMap(({ lessons }) => lessons.map(({ label }) => label)))
  const habits = [...labels].flatMap((lesson) => {
    const teaching = corrections.filter(({ lessons }) =>
      lessons.some(({ label }) => label === lesson),
    )
    const telling = new Set(
      teaching.flatMap(({ conditions }) =>
        conditions.flatMap(({ text, isUsed }) => (isUsed || isPersonal(text) ? text : [])),
      ),
    )
    return [...telling].map((condition) => {
      const alike = teaching.filter(({ conditions }) =>
        conditions.some(({ text }) => text === condition),
      )
      const shared = [...telling].filter((each) =>
        alike.every(({ conditions }) => conditions.some(({ text }) => text === each)),
      )
      const general = shared.filter((each) => !isPersonal(each))
      // It is one person's own only where nothing else tells those moments from the rest.
      const conditions = general.some((each) => !isCommon(each)) ? general : shared
      const rank = Math.max(
        ...alike.map(({ lessons }) => lessons.findIndex(({ label }) => label === lesson)),
      )
      return { latest: alike.at(-1)!, times: alike.length, lesson, conditions, rank }
    })
  })
  return habits
    .filter(
      ({ times, conditions, lesson }) =>
        times >= OFTEN && !conditions.every(isCommon) && !knowledge.includes(`, ${lesson}"`),
    )
    .sort(
      (a, b) => b.times - a.times || a.rank - b.rank || b.conditions.length - a.conditions.length,
    )[0]
}

const isPersonal = (condition: string) => condition.startsWith('?who = ')
const isCommon = (condition: string) => /^\?who is (speaking|listening)$/.test(condition)
