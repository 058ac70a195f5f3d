import { z } from 'zod'
import { nameSchema } from './set'

const count = z.int().min(0)

const letters = z.string().max(200)

/** A place in a script's file, by its letters and those round them. `twin` counts places that are just the same. */
const anchorSchema = z.object({ before: letters, words: letters, after: letters, twin: count })

const correction = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.object({ kind: z.literal(kind), says: z.string().max(400), ...shape })

/** What the director has said of how a file reads, which holds for later drafts too. `says` is it in words. */
const correctionSchema = z.discriminatedUnion('kind', [
  /** One paragraph, or those `until` another, and every one that is `like` it. `play` is whatever it reads as there. */
  correction('label', {
    at: anchorSchema,
    until: anchorSchema.optional(),
    like: z.string().max(1000).optional(),
    as: z.enum(['heading', 'name', 'speech', 'lyric', 'direction', 'matter', 'play']),
    speaker: nameSchema.optional(),
  }),
  /** A scene begins there, or with a null title does not. */
  correction('break', { at: anchorSchema, title: z.string().max(200).nullable() }),
  /** These labels are nobody's, and what stands under them is something else. */
  correction('strike', {
    labels: z.array(nameSchema),
    as: z.enum(['direction', 'speech', 'matter']),
  }),
  /** These labels are another part's: throughout, or `at` one paragraph and `until` another. */
  correction('recast', {
    labels: z.array(nameSchema),
    name: nameSchema,
    at: anchorSchema.optional(),
    until: anchorSchema.optional(),
  }),
  correction('brackets', { areDirections: z.boolean() }),
])

export type Anchor = z.infer<typeof anchorSchema>
export type Correction = z.infer<typeof correctionSchema>

/** What there is to check after an import. Lines go by their ids, and may since have gone. */
export const reviewSchema = z.object({
  file: z.string(),
  /** How each word of the source was taken. */
  words: z.object({ speech: count, direction: count, heading: count, skipped: count }),
  /** `row` counts the source's lines from 1, and `after` is the line of the script that came before it. */
  skipped: z.array(z.object({ row: count, text: z.string(), after: nameSchema.optional() })),
  /** `added` is words that were left out after the line, and may belong in the script. */
  doubts: z.array(
    z.object({
      id: nameSchema,
      line: nameSchema,
      reason: z.string(),
      row: count,
      source: z.string(),
      added: z.string().optional(),
    }),
  ),
  /** With `lines`, the speeches under a label that were given to `into`. With none, two parts that may be one. */
  merges: z.array(
    z.object({
      id: nameSchema,
      from: nameSchema,
      into: nameSchema,
      lines: z.array(nameSchema),
      why: z.string().optional(),
    }),
  ),
  /** What puts the whole reading in doubt, with the line of the source where it shows. */
  warnings: z
    .array(
      z.object({
        id: nameSchema,
        text: z.string(),
        row: count.optional(),
        about: z.literal('brackets').optional(),
      }),
    )
    .default([]),
  corrections: z.array(correctionSchema).max(5000).default([]),
})

export type Review = z.infer<typeof reviewSchema>

const MANY_DOUBTS = 5

/** Whether a director should see it before they trust the blocking. */
export const isDoubtful = ({ warnings, merges, doubts }: Review) =>
  warnings.length > 0 ||
  merges.some(({ lines }) => lines.length === 0) ||
  doubts.length >= MANY_DOUBTS
