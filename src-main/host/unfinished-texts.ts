import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { withFile, writeWhole } from '../store/files'
import { namesIn } from '../store/folders'

export const unfinishedSchema = z.object({
  id: z.uuid(),
  /** The path of its show, or none for what belongs to no show. */
  show: z.string(),
  /** Which field it was typed in, and the same in words. */
  key: z.string(),
  what: z.string(),
  text: z.string(),
  /** What the field held when the typing began. */
  base: z.string(),
  /** How to get back to the field: a word to pick, and a command to run. */
  place: z
    .object({ scene: z.string(), line: z.string(), word: z.int(), command: z.string() })
    .partial()
    .optional(),
})

/** Text that has been typed and is not yet in a show. */
export type Unfinished = z.infer<typeof unfinishedSchema>

/** Milliseconds for which keystrokes are gathered before the disk is written. */
const GATHER = 300

/** Keeps half-typed text through a reload, a quit or a crash. Each is a file, so two Apprentices do not clash. */
export class UnfinishedTexts {
  private readonly waiting = new Map<string, Unfinished>()
  private timer: NodeJS.Timeout | undefined

  constructor(private readonly folder: string) {}

  all(): Unfinished[] {
    const stored = namesIn(this.folder).flatMap((name) => {
      try {
        return unfinishedSchema.parse(JSON.parse(readFileSync(join(this.folder, name), 'utf8')))
      } catch {
        return []
      }
    })
    return [...stored.filter(({ id }) => !this.waiting.has(id)), ...this.waiting.values()]
  }

  keep(typed: Unfinished) {
    this.waiting.set(typed.id, typed)
    this.timer ??= setTimeout(() => this.flush(), GATHER)
  }

  drop(id: string) {
    this.waiting.delete(id)
    withFile(this.fileOf(id), () => rmSync(this.fileOf(id), { force: true }))
  }

  /** When a show has gone to another path. */
  follow(from: string, to: string) {
    for (const typed of this.all()) if (typed.show === from) this.keep({ ...typed, show: to })
    this.flush()
  }

  flush() {
    this.timer = void clearTimeout(this.timer)
    for (const [id, typed] of this.waiting)
      try {
        writeWhole(this.fileOf(id), JSON.stringify(typed))
        this.waiting.delete(id)
      } catch {
        // It stays in memory, and is tried again with the next.
      }
  }

  private fileOf(id: string) {
    return join(this.folder, `${id}.json`)
  }
}
