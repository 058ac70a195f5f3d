import { clamp, rounded } from '../geometry/point'
import type { Moment, OwnShot } from '../show/shot'
import { timeOfWord, wordAt } from '../take/sample'
import type { SceneTake, Span } from '../take/take'

/** Seconds. A cut that comes just before a word belongs to that word. */
const LEAD = 0.2

export const timeOfMoment = (take: SceneTake, { line, word, after }: Moment) =>
  clamp(timeOfWord(take, line, word) + after, 0, take.duration)

export function momentAt(take: SceneTake, time: number): Moment {
  const { line, word } = wordAt(take, time + LEAD)!
  return { line, word, after: rounded(time - timeOfWord(take, line, word)) }
}

export const spanOf = (take: SceneTake, { start, end }: OwnShot): Span => ({
  start: start ? rounded(timeOfMoment(take, start)) : 0,
  end: end ? rounded(timeOfMoment(take, end)) : take.duration,
})

export const endsFor = (take: SceneTake, { start, end }: Span) => ({
  start: start > 0 ? momentAt(take, start) : undefined,
  end: end < take.duration ? momentAt(take, end) : undefined,
})
