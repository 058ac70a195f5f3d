import { z } from 'zod'
import { measure, nameSchema } from './set'

const onWord = { line: nameSchema, word: z.int().min(0) }

/** A free remark, or a numbered light or sound cue. */
export const remarkSchema = z.object({
  id: nameSchema,
  kind: z.enum(['remark', 'light', 'sound']),
  number: z.string().trim().max(12, 'a cue’s number may have at most 12 letters').optional(),
  text: z.string().max(100_000, 'a remark may have at most 100,000 letters'),
  ...onWord,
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

const CUE_LETTERS = { remark: '', light: 'LX', sound: 'SQ' }

export const cueName = ({ kind, number }: Remark) => `${CUE_LETTERS[kind]} ${number ?? ''}`.trim()
