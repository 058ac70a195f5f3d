import { z } from 'zod'
import { measure, nameSchema } from './set'

export const PLACEMENTS = [
  ...['master', 'apex', 'parallel', 'internal', 'external'],
  ...['close-up', 'tracking', 'raised', 'fixed'],
] as const
export const SHOT_SIZES = ['close', 'bust', 'medium', 'knees', 'full', 'wide'] as const

export type Placement = (typeof PLACEMENTS)[number]
export type ShotSize = (typeof SHOT_SIZES)[number]

/** The camera body, which all of a show's shots share. */
export const rigSchema = z.object({
  /** Millimetres across. */
  sensor: measure(4, 100).default(36),
  /** The picture's width over its height. */
  aspect: measure(0.5, 3).default(1.778),
})

/** Focal lengths, in millimetres. */
export const LENSES = { shortest: 4, longest: 600 }
const lensSchema = measure(LENSES.shortest, LENSES.longest)

/** A word, and the seconds from its start. */
const momentSchema = z.object({
  line: nameSchema,
  word: z.int().min(0),
  after: measure(-3600, 3600).default(0),
})

/** On the plan, and then above z = 0. */
const placeSchema = z.tuple([measure(-999, 999), measure(-999, 999), measure(-99, 999)])

const cameraKeySchema = momentSchema
  .extend({ from: placeSchema, at: placeSchema, lens: lensSchema })
  .refine(
    ({ from, at }) => Math.hypot(from[0] - at[0], from[1] - at[1]) >= 0.01,
    'a camera must look at something to one side of it',
  )

/** A director's own shot. An end that is not stated is the scene's own. */
export const shotSchema = z.object({
  id: nameSchema,
  title: nameSchema.optional(),
  start: momentSchema.optional(),
  end: momentSchema.optional(),
  kind: z.enum(PLACEMENTS),
  /** The one who is looked at, then whoever makes the line with them. */
  subjects: z.array(nameSchema).max(100).default([]),
  size: z.enum(SHOT_SIZES).optional(),
  lens: lensSchema.optional(),
  /** Where a fixed camera is. With none, a place is found for it. */
  keys: z.array(cameraKeySchema).max(200).default([]),
  /** Whether a keyed camera keeps its subject in frame, whatever the keys look at. */
  pans: z.boolean().optional(),
})

export type Rig = z.infer<typeof rigSchema>
export type Moment = z.infer<typeof momentSchema>
export type OwnShot = z.infer<typeof shotSchema>

export const momentsIn = ({ start, end, keys }: OwnShot): Moment[] =>
  [start, end, ...keys].filter((moment) => moment !== undefined)

/** With each of its moments changed. They are counted as `momentsIn` gives them. */
export function withMoments(
  shot: OwnShot,
  change: (moment: Moment, index: number) => Moment,
): OwnShot {
  let count = 0
  const changed = <T extends Moment>(moment: T): T => ({ ...moment, ...change(moment, count++) })
  return {
    ...shot,
    ...(shot.start && { start: changed(shot.start) }),
    ...(shot.end && { end: changed(shot.end) }),
    keys: shot.keys.map(changed),
  }
}

/** What is left of some shots when a scene is cut down to a run of its lines. */
export function shotsWithin(
  shots: OwnShot[],
  lines: { id: string }[],
  kept: { id: string }[],
): OwnShot[] {
  const indexOf = (id: string) => lines.findIndex((line) => line.id === id)
  const [first, last] = [indexOf(kept[0]!.id), indexOf(kept.at(-1)!.id)]
  const sideOf = (moment: Moment | undefined, otherwise: number) => {
    const index = moment ? indexOf(moment.line) : otherwise
    return index < first ? -1 : Number(index > last)
  }
  return shots.flatMap((shot) => {
    const [from, to] = [sideOf(shot.start, 0), sideOf(shot.end, lines.length - 1)]
    if (from > 0 || to < 0) return []
    const keys = shot.keys.filter((key) => sideOf(key, 0) === 0)
    const nearest = shot.keys.findLast((key) => sideOf(key, 0) < 0) ?? shot.keys[0]
    return {
      ...shot,
      start: from === 0 ? shot.start : undefined,
      end: to === 0 ? shot.end : undefined,
      keys: keys.length > 0 || !nearest ? keys : [{ ...nearest, line: kept[0]!.id, word: 0 }],
    }
  })
}
