import { z } from 'zod'
import { characterSchema } from '../../show/character'
import { gaitSchema } from '../../show/gait'
import { marginalia } from '../../show/marginalia'
import { modelSchema } from '../../show/model'
import { moveSchema } from '../../show/move'
import { reviewSchema } from '../../show/review'
import { nameSchema, setSchema, uniquelyNamed } from '../../show/set'

import { rigSchema } from '../../show/shot'
import { showSchema } from '../../show/show'
import { straySchema } from '../../show/strays'
import { venueSchema } from '../../show/venue'
import { pageSchema } from '../../show/line'

export const SOURCE_FORMAT = 'apprentice-source/1'

const textSchema = z.union([z.string(), z.object({ file: z.string().min(1) })], {
  error: 'expected text, or { "file": "name" }',
})

const sourceSetSchema = setSchema.partial({ id: true })

const sourceMoveSchema = moveSchema.extend({
  id: nameSchema.optional(),
  source: moveSchema.shape.source.default('director'),
  /** The index of a speech or direction in the scene. */
  line: z.int().min(0),
  word: z.int().min(0).default(0),
})

const sourceSceneSchema = z.object({
  id: nameSchema.optional(),
  set: sourceSetSchema.optional(),
  composed: z.boolean().default(false),
  lineIds: z.array(nameSchema).optional(),
  /** For each of those lines, its page in the script's own file. */
  pages: z.array(pageSchema.nullable()).optional(),
  moves: z.array(sourceMoveSchema).default([]),
  // These name lines by the ids in `lineIds`.
  ...marginalia,
})

export const sourceSchema = z.object({
  format: z.literal(SOURCE_FORMAT),
  /** How text with no spaces is parted into words. An export that does not say counts only by spaces. */
  words: z.literal('dictionary').optional(),
  title: z.string().optional(),
  seed: z.int().default(1),
  units: z.enum(['m', 'ft']).default('m'),
  set: sourceSetSchema.optional(),
  /** The show's sets in order: the id of each that a scene has, and in full any that none has. */
  sets: z.array(z.union([nameSchema, setSchema])).default([]),
  venue: venueSchema.optional(),
  groups: showSchema.shape.groups,
  formations: showSchema.shape.formations,
  crew: showSchema.shape.crew,
  cast: uniquelyNamed(characterSchema.partial({ colour: true })).default([]),
  gaits: z.array(gaitSchema).default([]),
  script: textSchema,
  knowledge: textSchema.default(''),
  behaviour: textSchema.default(''),
  idioms: textSchema.default(''),
  rig: rigSchema.prefault({}),
  scenes: z.array(sourceSceneSchema).default([]),
  models: z.array(modelSchema).default([]),
  recordings: z
    .array(
      z.union([
        z.object({ name: nameSchema, data: z.string() }),
        z.object({ name: nameSchema, file: z.string().min(1) }),
      ]),
    )
    .default([]),
  review: reviewSchema.optional(),
  manuscript: z.string().optional(),
  asWritten: showSchema.shape.asWritten,
  strays: z.array(straySchema).default([]),
})

export type Source = z.infer<typeof sourceSchema>
