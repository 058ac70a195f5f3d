import { z } from 'zod'
import { nameSchema } from './set'

/** Megabytes: of one, and of all that a show has. */
export const LARGEST_RECORDING = 32
export const ALL_RECORDINGS = 160

export const recordingSchema = z.object({
  name: nameSchema,
  /** The file as it was given, in base 64. */
  data: z
    .base64()
    .min(1)
    .max(
      Math.ceil((LARGEST_RECORDING * 2 ** 20) / 3) * 4,
      `a recording can be ${LARGEST_RECORDING} MB at most`,
    ),
})

export type Recording = z.infer<typeof recordingSchema>

export const megabytesOf = (recordings: Recording[]) =>
  recordings.reduce((sum, { data }) => sum + (0.75 * data.length) / 2 ** 20, 0)
