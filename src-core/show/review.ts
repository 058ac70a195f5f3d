import { z } from 'zod'
import { nameSchema } from './set'

const count = z.int().min(0)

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
    z.object({ id: nameSchema, from: nameSchema, into: nameSchema, lines: z.array(nameSchema) }),
  ),
})

export type Review = z.infer<typeof reviewSchema>
