import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'

/** In a folder of shots, and in each shot, so that either can be moved and still be known. */
export const WRITTEN = '.apprentice-written.json'

const writtenSchema = z.object({
  /** A digest that stands for one scene of one show. */
  origin: z.string().optional(),
  /** Each file's digest, as it was written. */
  files: z.record(z.string(), z.string()),
  /** The shared files that a shot needs. */
  shared: z.array(z.string().regex(/^[0-9a-f]{16}\.[a-z]+$/)).optional(),
})
export type Written = z.infer<typeof writtenSchema>

export const writtenText = (written: Written) => `${JSON.stringify(written, null, 2)}\n`

/** What an export wrote in a folder, if it left a record. */
export function writtenIn(folder: string): Written | undefined {
  try {
    return writtenSchema.parse(JSON.parse(readFileSync(join(folder, WRITTEN), 'utf8')))
  } catch {
    return undefined
  }
}
