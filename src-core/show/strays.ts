import { z } from 'zod'
import { moveSchema } from './move'
import { tieSchema } from './music'
import { focusSchema, pauseSchema, remarkSchema } from './remark'
import { rulingSchema } from './ruling'
import { nameSchema } from './set'
import { shotSchema } from './shot'
import { requirementSchema, sketchPlanSchema } from './stretches'

const stray = <List extends string, Item extends z.ZodType>(list: List, item: Item) =>
  z.object({
    ...{ id: nameSchema, list: z.literal(list), item },
    /** What it was, and the scene and the line that it hung on, in words. */
    ...{ what: z.string(), scene: z.string(), words: z.string() },
    /** The id of the line that came next and has survived. */
    near: nameSchema.optional(),
    /** Of a shot: which of its start, end and keys have lost their words. If that is not stated, all. */
    lost: z.array(z.int().min(0)).optional(),
  })

/** Something that has lost its word. `list` is the scene's list that it goes back into. */
export const straySchema = z.discriminatedUnion('list', [
  stray('moves', moveSchema),
  stray('shots', shotSchema),
  stray('remarks', remarkSchema),
  stray('pauses', pauseSchema),
  stray('ties', tieSchema),
  stray('focus', focusSchema),
  stray('rulings', rulingSchema),
  stray('requirements', requirementSchema),
  stray('plans', sketchPlanSchema),
])

export type Stray = z.infer<typeof straySchema>
