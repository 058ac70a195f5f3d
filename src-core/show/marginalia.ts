import { z } from 'zod'
import { MOST } from './limits'
import { moveSchema } from './move'
import { lineTimeSchema, tieSchema } from './music'
import { focusSchema, pauseSchema, remarkSchema } from './remark'
import { presetSchema, rulingSchema } from './ruling'
import { measure, nameSchema, uniquelyNamed } from './set'
import { shotSchema } from './shot'
import { straySchema } from './strays'
import { requirementSchema, sketchPlanSchema } from './stretches'

/** A scene's blocking as it once stood. */
const versionSchema = z.object({
  name: nameSchema,
  /** The ids of the lines that it is the blocking of. If they are not stated, all the scene's. */
  lines: z.array(nameSchema).optional(),
  moves: z.array(moveSchema),
  /** Those that hung on its moves. */
  remarks: z.array(remarkSchema).default([]),
  /** What has since lost its word. It is listed for re-attaching if the version is restored. */
  strays: z.array(straySchema).default([]),
})

export type Version = z.infer<typeof versionSchema>

export const changeSchema = z.object({
  /** Seconds that it may take, such as an interval's. */
  allowed: measure(0, 7200).optional(),
  /** By the name of the piece, or of the job. */
  jobs: uniquelyNamed(
    z.object({
      name: z.string().max(400),
      by: z.array(nameSchema).max(50).optional(),
      seconds: measure(0, 7200).optional(),
    }),
  )
    .max(1100)
    .default([]),
})

/** What a director adds to a scene besides its moves. */
export const marginalia = {
  remarks: z.array(remarkSchema).default([]),
  pauses: z.array(pauseSchema).default([]),
  ties: z.array(tieSchema).default([]),
  times: z.array(lineTimeSchema).default([]),
  focus: z.array(focusSchema).default([]),
  rulings: z.array(rulingSchema).max(5000).default([]),
  /** The props that it needs besides its set's, each as it starts. */
  presets: uniquelyNamed(presetSchema).max(MOST['props on a set']).default([]),
  requirements: z.array(requirementSchema).max(200).default([]),
  plans: z.array(sketchPlanSchema).max(2000).default([]),
  shots: z.array(shotSchema).max(5000).default([]),
  /** Whether the window shows its shots. An export covers it regardless. */
  covered: z.boolean().default(false),
  versions: z.array(versionSchema).default([]),
  /** The keys of the notes that the director has chosen to live with. */
  accepted: z.array(z.string().max(1000)).default([]),
  /** How the stage is made ready for it, where the director has said. */
  change: changeSchema.optional(),
  /** The planner gives notes on it, and adds no move unless it is asked to. */
  byHand: z.boolean().default(false),
}

const marginaliaSchema = z.object(marginalia)

export const noMarginalia = () => marginaliaSchema.parse({})
