import { apart } from '../geometry/angle'
import { bearing } from '../geometry/point'
import { inProse } from '../show/character'
import { figuresAt } from '../take/sample'
import { setAt } from '../take/set-at'
import { type SceneTake, type Span, speakersOf } from '../take/take'
import { FACE_LOST } from './faults'
import type { HouseSeat } from './house'
import { maskOf } from './sight-lines'

const SAMPLE = 0.5

/** Every stretch of a second or more in which one seat cannot see the speaker's face, and why. */
export function missedFrom(seat: HouseSeat, take: SceneTake): (Span & { text: string })[] {
  const missed: (Span & { text: string })[] = []
  for (const line of take.lines)
    for (let time = line.start + SAMPLE / 2; time < line.end; time += SAMPLE) {
      const figures = figuresAt(take, time)
      const speaker = figures.find(({ who }) => who === (line.focus ?? speakersOf(line)[0]))
      if (!speaker) continue
      const others = figures.filter((figure) => figure !== speaker)
      const mask = maskOf(speaker, others, setAt(take.set, time), seat)
      if (!mask && apart(speaker.facing, bearing(speaker.at, seat.at)) <= FACE_LOST) continue
      const cause = mask
        ? `behind ${'who' in mask ? inProse(mask.who) : `the ${mask.name}`}`
        : 'turned away'
      const [text, last] = [`${inProse(speaker.who)} is ${cause}`, missed.at(-1)]
      if (last?.text === text && time - last.end < 2 * SAMPLE) last.end = time + SAMPLE / 2
      else missed.push({ start: time - SAMPLE / 2, end: time + SAMPLE / 2, text })
    }
  return missed.filter(({ start, end }) => end - start > 0.99)
}
