import { z } from 'zod'
import { countSchema, inScriptOrder, musicSchema } from './music'
import { measure, nameSchema, pointSchema, uniquelyNamed } from './set'

const onWord = { line: nameSchema, word: z.int().min(0) }

const lightStateSchema = z.object({
  general: measure(0, 1),
  up: uniquelyNamed(z.object({ name: nameSchema, level: measure(0, 1) }))
    .max(100)
    .default([]),
  seconds: measure(0, 600).default(3),
})

/** Where a cue sends a piece. What it does not state stays as it is. */
const sceneryMoveSchema = z.object({
  piece: nameSchema,
  /** For the mean of its corners. */
  to: pointSchema.optional(),
  /** From how it is drawn: radians anticlockwise, which may be several turns, and metres up. */
  turn: measure(-63, 63).optional(),
  lift: measure(-10, 50).optional(),
  seconds: measure(0, 600).default(6),
})

/** A free remark, or a numbered cue. */
export const remarkSchema = z.object({
  id: nameSchema,
  kind: z.enum(['remark', 'light', 'sound', 'other']),
  /** What an `other` cue is called by, such as FLY or SPOT. */
  department: z.string().trim().toUpperCase().min(1).max(12).optional(),
  /** Seconds before a cue at which it is warned and stood by, unless as usual. 0 is not at all. */
  warning: measure(0, 600).optional(),
  standby: measure(0, 600).optional(),
  number: z.string().trim().max(12, 'a cue’s number may have at most 12 letters').optional(),
  text: z.string().max(100_000, 'a remark may have at most 100,000 letters'),
  light: lightStateSchema.optional(),
  scenery: sceneryMoveSchema.optional(),
  /** A change that someone makes when they are next off, and the seconds that it needs. */
  costume: z.object({ who: nameSchema, seconds: measure(1, 3600) }).optional(),
  /** A sound cue that has it is a musical number. */
  music: musicSchema.optional(),
  ...onWord,
  count: countSchema.optional(),
  /** The id of the move that it hangs on, and follows from word to word. */
  move: nameSchema.optional(),
  /** Whether it was found in the script, and the director has not changed it. */
  isFound: z.literal(true).optional(),
})

/** A silence before a word. */
export const pauseSchema = z.object({ ...onWord, seconds: measure(0, 600) })

/** Whom the house should watch on a line, where that is not its speaker. */
export const focusSchema = z.object({ line: nameSchema, who: nameSchema })

export type Remark = z.infer<typeof remarkSchema>
export type LightState = z.infer<typeof lightStateSchema>
export type SceneryMove = z.infer<typeof sceneryMoveSchema>

const CUE_LETTERS = { remark: '', light: 'LX', sound: 'SQ' }

/** Each has its own run of numbers. A remark has none. */
export const departmentOf = ({ kind, department }: Pick<Remark, 'kind' | 'department'>) =>
  kind === 'other' ? (department ?? 'Q') : CUE_LETTERS[kind]

export const cueName = (cue: Remark) => `${departmentOf(cue)} ${cue.number ?? ''}`.trim()

type Marked = { lines: { id: string }[]; remarks: Remark[] }

/** Every cue of some scenes, in the order of the play. */
export const cuesIn = (scenes: Marked[]): Remark[] =>
  scenes.flatMap(({ remarks, lines }) => {
    const order = new Map(lines.map(({ id }, index) => [id, index]))
    return remarks
      .filter(({ kind }) => kind !== 'remark')
      .sort((a, b) => inScriptOrder(order, a, b))
  })

/** A number for one of the scenes' cues that leaves the others theirs: the next whole one, or else a point between its neighbours'. */
export function numberFor(cue: Remark, scenes: Marked[]): string {
  const alike = cuesIn(scenes).filter((each) => departmentOf(each) === departmentOf(cue))
  const numbersOf = (some: Remark[]) =>
    some.map(({ number }) => parseFloat(number ?? '')).filter(Number.isFinite)
  const [before, after] = [
    alike.slice(0, alike.indexOf(cue)),
    alike.slice(alike.indexOf(cue) + 1),
  ].map(numbersOf) as [number[], number[]]
  const [low, high, taken] = [before.at(-1) ?? 0, after[0] ?? Infinity, [...before, ...after]]
  const points = [1, 2, 3].map((places) => Number(((low + high) / 2).toFixed(places)))
  const fitting = [Math.floor(low) + 1, ...points].find(
    (each) => low < each && each < high && !taken.includes(each),
  )
  return String(fitting ?? Math.floor(Math.max(0, ...taken)) + 1)
}
