import { z } from 'zod'
import { MOST } from './limits'
import { measure, nameSchema, pointSchema } from './set'

/** What the moves that make one formation have in common. They go in step, and all arrive when the time is up. */
export const formingSchema = z.object({
  name: nameSchema,
  seconds: measure(0.5, 120),
  /** While they hang on a count, these set the seconds. */
  counts: z.int().min(1).max(128).optional(),
})

/** Places for any people, in any scene. */
export const keptFormationSchema = z.object({
  name: nameSchema,
  places: z.array(pointSchema).min(2).max(MOST['characters in a scene']),
})
