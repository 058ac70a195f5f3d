import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { writeWhole } from '../store/files'

const memorySchema = z.object({
  /** Every show that has been opened, with the title that it last had. */
  recents: z.array(
    z.object({ path: z.string(), title: z.string(), opened: z.number().default(0) }),
  ),
  /** Where each deleted show came from, by where it now is. */
  origins: z.record(z.string(), z.string()).default({}),
  preferences: z.record(z.string(), z.string()),
})

type Remembered = z.infer<typeof memorySchema>

/** What is remembered from one start to the next. No show depends on it. */
export class Memory {
  constructor(private readonly path: string) {}

  read(): Remembered {
    try {
      return memorySchema.parse(JSON.parse(readFileSync(this.path, 'utf8')))
    } catch {
      return { recents: [], origins: {}, preferences: {} }
    }
  }

  change(changes: (now: Remembered) => Partial<Remembered>) {
    try {
      const now = this.read()
      writeWhole(this.path, JSON.stringify({ ...now, ...changes(now) }))
    } catch {
      // Losing a recent show's name or a pane's width is no reason to stop work.
    }
  }
}
