import { z } from 'zod'
import { nameSchema } from './set'

export const LARGEST_MODEL = 32 * 2 ** 20

/** A user's own 3D model, which pieces, props and characters take by its name. */
export const modelSchema = z.object({
  name: nameSchema,
  /** The .glb or .vrm file as it was given, in base 64. */
  glb: z
    .base64()
    .startsWith('Z2xUR', 'expected a .glb file')
    .max(Math.ceil(LARGEST_MODEL / 3) * 4, 'a model can be 32 MB at most'),
})

export type Model = z.infer<typeof modelSchema>
