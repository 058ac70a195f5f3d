import { z } from 'zod'
import { crossesItself, signedArea } from '../geometry/polygon'
import { MOST } from './limits'
import type { Venue } from './venue'

/** Adding 0 turns -0 into 0, so that a show is the same after a trip through JSON. */
export const measure = (low: number, high: number) =>
  z
    .number()
    .min(low)
    .max(high)
    .transform((value) => value + 0)

export const pointSchema = z.tuple([measure(-500, 500), measure(-500, 500)])
export const angleSchema = measure(-7, 7)
export const nameSchema = z.string().trim().min(1).max(200, 'a name may have at most 200 letters')

export const outlineSchema = z
  .array(pointSchema)
  .min(3)
  .max(500)
  .refine((outline) => !crossesItself(outline), {
    error: 'the outline crosses itself',
    abort: true,
  })
  .refine((outline) => Math.abs(signedArea(outline)) > 1e-6, 'the outline has no area')

export const uniquelyNamed = <T extends z.ZodType<{ name: string }>>(item: T) =>
  z.array(item).superRefine((items, context) => {
    const seen = new Set<string>()
    items.forEach(({ name }, index) => {
      const message = `the name "${name}" is used twice`
      if (seen.has(name)) context.addIssue({ code: 'custom', path: [index, 'name'], message })
      seen.add(name)
    })
  })

const pieceSchema = z.object({
  name: nameSchema,
  /** What it is drawn as, where its name does not tell: a kind of furniture, "wall" or "stairs". */
  kind: nameSchema.optional(),
  outline: outlineSchema,
  /** Of its top, above z = 0. A solid of no height is a hole. */
  height: measure(0, 50).default(0.75),
  /** A `floor` is a platform or a flight of stairs. */
  use: z.enum(['seat', 'solid', 'floor']).default('solid'),
  /** Of its underside. */
  base: measure(0, 50).optional(),
  /** The way that its front looks. Towards the audience if not stated. */
  facing: angleSchema.optional(),
  /** The name of one of the show's models, which is stretched to the piece's size. */
  model: nameSchema.optional(),
  /** How it moves on a cue. */
  rigged: z.enum(['truck', 'revolve', 'flown', 'trap', 'curtain']).optional(),
  /** Metres above its place as a scene opens, for one that is flown out. Below 0, for a trap that is down. */
  lift: measure(-10, 50).optional(),
})

const doorSchema = z.object({
  name: nameSchema,
  at: pointSchema,
  kind: z.enum(['door', 'wing', 'window']).optional(),
  /** The place behind it. */
  leads: nameSchema.optional(),
})

const whose = z.enum(['actor', 'audience'])

/** Whose left and right the script's letters and its words are, and how that was decided. */
const sidesSchema = z.object({
  letters: whose,
  words: whose,
  because: z.enum(['note', 'letters', 'prose', 'director']),
})

const markSchema = z.object({ name: nameSchema, at: pointSchema })

/** A hand prop, where it is as the set is first used. */
export const propSchema = markSchema.extend({
  holder: nameSchema.optional(),
  /** Where it is, if it is neither in a hand nor lying in view. The first two have a holder. */
  kept: z.enum(['pocket', 'worn', 'drawer', 'wings']).optional(),
  model: nameSchema.optional(),
})

/** A pool of light, round a point of the floor. */
export const lightSchema = markSchema.extend({
  radius: measure(0.3, 30).default(2),
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .default('#fff1dc'),
})

/** A designer's plan to trace over. */
export const backdropSchema = z.object({
  image: z
    .string()
    .max(8_000_000)
    .regex(
      /^data:image\/(png|jpeg|webp);base64,[\w+/]+=*$/,
      'expected a PNG, JPEG or WebP picture',
    ),
  /** Of its middle. */
  at: pointSchema,
  /** Metres across the whole picture. */
  width: measure(0.5, 500),
  opacity: measure(0, 1),
})

/** Metres from one number to the next, and from one depth mark to the next. Both count from down centre. */
const numberLineSchema = z.object({ across: measure(0.15, 5), deep: measure(0.15, 5) })

export type NumberLine = z.infer<typeof numberLineSchema>

export const setSchema = z.object({
  id: nameSchema,
  audience: z.enum(['proscenium', 'thrust', 'traverse', 'round']).default('proscenium'),
  floor: outlineSchema,
  pieces: uniquelyNamed(pieceSchema).max(MOST['pieces on a set']).default([]),
  numberLine: numberLineSchema.optional(),
  doors: uniquelyNamed(doorSchema).max(MOST['doors on a set']).default([]),
  marks: uniquelyNamed(markSchema).max(MOST['marks on a set']).default([]),
  props: uniquelyNamed(propSchema).max(MOST['props on a set']).default([]),
  lights: uniquelyNamed(lightSchema).max(MOST['lights on a set']).optional(),
  /** The actor's, if it is not stated. */
  sides: sidesSchema.optional(),
  backdrop: backdropSchema.optional(),
})

/** As it is stored, with what it has only while a scene is played on it. */
export interface StageSet extends z.infer<typeof setSchema> {
  pieces: Piece[]
  venue?: Venue
  /** In a take, how the light changes. */
  lighting?: LightKey[]
  /** At one instant of a take. All is in full light if it is absent. */
  lit?: Levels
}

export type Audience = StageSet['audience']
export interface Piece extends z.infer<typeof pieceSchema> {
  /** In a take, for one that moves. */
  keys?: ShiftKey[]
}
export type Prop = z.infer<typeof propSchema>
export type Backdrop = z.infer<typeof backdropSchema>
export type Sides = z.infer<typeof sidesSchema>
export type Door = z.infer<typeof doorSchema>
export type Light = z.infer<typeof lightSchema>

/** A piece is displaced by so many metres, and turned about the mean of its corners. */
export type Shift = [dx: number, dy: number, dz: number, turn: number]
export type ShiftKey = [time: number, ...Shift]

/** From 0 to 1: the general light, and then each of the set's own lights in order. */
export type Levels = number[]
export type LightKey = [time: number, ...Levels]
