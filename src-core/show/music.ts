// A musical number's bars and counts, and the clock that they make.
import { z } from 'zod'
import { mix } from '../geometry/point'
import { BadInput } from './bad-input'
import { measure, nameSchema } from './set'

const MOST_COUNTS = 20_000

/** A bar, and a count in it, which may be a half. The pick-up is bar 0. */
export const countSchema = z.tuple([
  z.int().min(0).max(9999),
  z.number().min(1).max(16.5).multipleOf(0.5),
])

/** Bars that share a metre and a tempo, in counts a minute. */
const sectionSchema = z.object({
  bars: z.int().min(1).max(999),
  beats: z.int().min(1).max(16),
  tempo: measure(20, 400),
  /** A vamp is played this many times, and then again for as long as the talk needs. */
  vamp: z.int().min(1).max(50).optional(),
})

/** One of the show's recordings, from so many seconds in. */
const excerptSchema = z.object({ name: nameSchema, from: measure(0, 86_400) })

export const musicSchema = z
  .object({
    /** Counts before the first bar. */
    pickUp: z.int().min(0).max(15).default(0),
    sections: z.array(sectionSchema).min(1).max(200),
    recording: excerptSchema.optional(),
  })
  .refine(
    ({ pickUp, sections }) => pickUp < (sections[0]?.beats ?? 16),
    'a pick-up must be shorter than a bar',
  )
  .refine(
    ({ sections }) =>
      sections.reduce((sum, { bars, beats, vamp = 1 }) => sum + bars * beats * vamp, 0) <=
      MOST_COUNTS,
    'a number may have at most 20,000 counts',
  )

/** A word that is sung on a count, or with none, that waits for the number to end. */
export const tieSchema = z.object({
  line: nameSchema,
  word: z.int().min(0),
  count: countSchema.optional(),
})

/** How long a line took in a read-through, up to the start of the next. */
export const lineTimeSchema = z.object({
  line: nameSchema,
  seconds: measure(0.05, 3600),
  recording: excerptSchema.optional(),
})

export type Count = z.infer<typeof countSchema>
export type Section = z.infer<typeof sectionSchema>
export type Excerpt = z.infer<typeof excerptSchema>
export type Music = z.infer<typeof musicSchema>
export type Tie = z.infer<typeof tieSchema>
export type LineTime = z.infer<typeof lineTimeSchema>

/** A whole count as it is played, and when. */
export type Tick = [time: number, bar: number, beat: number]

/** Every count in turn, and last the one on which the music stops. `repeats` are more times through each section. */
export function ticksOf({ pickUp, sections }: Music, start = 0, repeats: number[] = []): Tick[] {
  const ticks: Tick[] = []
  let [time, first] = [start, 1]
  const play = (bar: number, from: number, { beats, tempo }: Section) => {
    for (let beat = from; beat <= beats; beat++, time += 60 / tempo) ticks.push([time, bar, beat])
  }
  play(0, sections[0]!.beats - pickUp + 1, sections[0]!)
  sections.forEach((section, at) => {
    for (let pass = 0; pass < (section.vamp ?? 1) + (repeats[at] ?? 0); pass++)
      for (let bar = 0; bar < section.bars; bar++) play(first + bar, 1, section)
    first += section.bars
  })
  return [...ticks, [time, first, 1]]
}

/** The first bar of each section, and last the bar after the end. */
export const firstBars = ({ sections }: Music) =>
  sections.reduce((bars, section) => [...bars, bars.at(-1)! + section.bars], [1])

/** How many counts in it is. In a vamp that is the first time through, and past the end the last bar goes on. */
export function indexOfCount(ticks: Tick[], [bar, beat]: Count): number {
  const at = ticks.findIndex((tick) => tick[1] >= bar)
  if (at >= 0) return ticks[at]![1] > bar ? at : Math.max(0, at + beat - ticks[at]![2])
  return ticks.length - 1 + (bar - ticks.at(-1)![1]) * ticks.at(-2)![2] + beat - 1
}

/** When a count comes, or one that is some counts `later`. */
export function timeOfCount(ticks: Tick[], count: Count, later = 0): number {
  const index = indexOfCount(ticks, count) + later
  const at = Math.min(Math.floor(index), ticks.length - 2)
  return mix(ticks[at]![0], ticks[at + 1]![0], index - at)
}

/** Whether the music has it, which it may not once bars are cut or the metre is changed. */
export const hasCount = (ticks: Tick[], [bar, beat]: Count) =>
  ticks.some((tick) => tick[1] === bar && tick[2] === Math.floor(beat))

/** For sorting. What is on no count comes first. */
export const countOrder = ({ count }: { count?: Count }) => (count ? 100 * count[0] + count[1] : 0)

type OnLine = { line: string; word: number; count?: Count }

/** Compares by line, word and count. `order` has the index of each line. */
export const inScriptOrder = (order: Map<string, number>, a: OnLine, b: OnLine) =>
  order.get(a.line)! - order.get(b.line)! || a.word - b.word || countOrder(a) - countOrder(b)

const beatInWords = (beat: number) => `${Math.floor(beat)}${beat % 1 ? '&' : ''}`
/** As it is typed. */
export const countInShort = ([bar, beat]: Count) => `${bar}:${beatInWords(beat)}`
export const countInWords = ([bar, beat]: Count) =>
  `${bar > 0 ? `bar ${bar}` : 'the pick-up'}, count ${beatInWords(beat)}`

/** Such as 9, 9:3, "bar 9, count 3", or 9:3& for the half count after it. */
export function parseCount(text: string, ticks: Tick[]): Count {
  const [, bar, beat = '1', half] =
    /^(?:bar|m\.?)?\s*(\d{1,4})(?:[\s:.,|/]+(?:count|beat)?\s*(\d\d?)\s*(&|\+|and)?)?$/i.exec(
      text.trim(),
    ) ?? []
  if (!bar) throw new BadInput(`“${text}” is not a count. Type a bar and a count, such as 9:1.`)
  const count: Count = [Number(bar), Number(beat) + (half ? 0.5 : 0)]
  if (!hasCount(ticks, count))
    throw new BadInput(`The number has no ${countInWords(count).replace(/^the /, '')}.`)
  return count
}

/** The steady beat that best fits some taps: counts a minute, and when the first tap should have been. */
export function tappedTempo(taps: number[]): { tempo: number; first: number } | undefined {
  if (taps.length < 4) return undefined
  const gaps = taps.slice(1).map((tap, at) => tap - taps[at]!)
  const usual = gaps.toSorted((a, b) => a - b)[gaps.length >> 1]!
  // A missed tap leaves a gap of two counts.
  const counts = gaps.reduce((all, gap) => [...all, all.at(-1)! + Math.round(gap / usual)], [0])
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length
  const [count, time] = [mean(counts), mean(taps)]
  const seconds =
    mean(counts.map((each, at) => (each - count) * (taps[at]! - time))) /
    mean(counts.map((each) => (each - count) ** 2))
  return seconds > 0
    ? { tempo: Math.round(600 / seconds) / 10, first: time - count * seconds }
    : undefined
}
