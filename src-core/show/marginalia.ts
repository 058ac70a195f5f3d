import { z } from 'zod'
import { moveSchema } from './move'
import { measure, nameSchema } from './set'
import { shotSchema } from './shot'
import { requirementSchema, sketchPlanSchema } from './stretches'

const onWord = { line: nameSchema, word: z.int().min(0) }

/** A free remark, or a numbered light or sound cue. */
export const remarkSchema = z.object({
  id: nameSchema,
  kind: z.enum(['remark', 'light', 'sound']),
  number: z.string().trim().max(12).optional(),
  text: z.string().max(2000),
  ...onWord,
  /** The id of the move that it hangs on, and follows from word to word. */
  move: nameSchema.optional(),
})

/** A silence before a word. */
export const pauseSchema = z.object({ ...onWord, seconds: measure(0, 600) })

/** Whom the house should watch on a line, where that is not its speaker. */
export const focusSchema = z.object({ line: nameSchema, who: nameSchema })

/** A scene's blocking as it once stood. */
const versionSchema = z.object({ name: nameSchema, moves: z.array(moveSchema) })

export type Remark = z.infer<typeof remarkSchema>

/** What a director adds to a scene besides its moves. */
export const marginalia = {
  remarks: z.array(remarkSchema).default([]),
  pauses: z.array(pauseSchema).default([]),
  focus: z.array(focusSchema).default([]),
  requirements: z.array(requirementSchema).max(200).default([]),
  plans: z.array(sketchPlanSchema).max(500).default([]),
  shots: z.array(shotSchema).max(5000).default([]),
  /** Whether the window shows its shots. An export covers it regardless. */
  covered: z.boolean().default(false),
  versions: z.array(versionSchema).default([]),
  /** The keys of the notes that the director has chosen to live with. */
  accepted: z.array(z.string().max(1000)).default([]),
  /** The planner gives notes on it, and adds no move unless it is asked to. */
  byHand: z.boolean().default(false),
}

const marginaliaSchema = z.object(marginalia)

export const noMarginalia = () => marginaliaSchema.parse({})

const CUE_LETTERS = { remark: '', light: 'LX', sound: 'SQ' }

export const cueName = ({ kind, number }: Remark) => `${CUE_LETTERS[kind]} ${number ?? ''}`.trim()
