import { mkdirSync, renameSync, rmdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { entryAt } from '../store/overwriting'

/** Changes to a folder that are all renames, so that they can be taken back. */
export class Moves {
  private readonly undoings: (() => void)[] = []

  /** `bin` is a folder on the same disk, which the caller deletes afterwards. */
  constructor(private readonly bin: string) {}

  move(from: string, to: string) {
    this.makeFolder(dirname(to))
    renameSync(from, to)
    this.undoings.push(() => renameSync(to, from))
  }

  discard(path: string) {
    if (entryAt(path)) this.move(path, join(this.bin, `old ${this.undoings.length}`))
  }

  /** Does all of the work, or none of it. */
  wholly<T>(work: () => T): T {
    try {
      return work()
    } catch (error) {
      for (const undo of this.undoings.toReversed()) undo()
      throw error
    }
  }

  private makeFolder(path: string) {
    if (entryAt(path)) return
    this.makeFolder(dirname(path))
    mkdirSync(path)
    this.undoings.push(() => rmdirSync(path))
  }
}
