import { realpathSync, rmSync } from 'node:fs'
import { join, parse } from 'node:path'
import Database from 'better-sqlite3'

/**
 * Says that one Apprentice has a show. It is SQLite's lock on an empty file beside it, so the system
 * lets it go when a process dies, and the show itself can still be read.
 */
export class Lock {
  private readonly path: string
  private held: Database.Database | undefined

  constructor(show: string) {
    const { dir, base } = parse(realpathSync(show))
    this.path = join(dir, `.${base}.lock`)
  }

  /** False only if another has it. Where no lock can be made, a change to the file is still noticed. */
  take(): boolean {
    try {
      if (this.held) return true
      this.held = new Database(this.path, { timeout: 0 })
      this.held.pragma('journal_mode = MEMORY')
      this.held.exec('BEGIN EXCLUSIVE')
      return true
    } catch (error) {
      this.held = void this.held?.close()
      return (error as { code?: string }).code !== 'SQLITE_BUSY'
    }
  }

  release() {
    if (!this.held) return
    this.held = void this.held.close()
    try {
      rmSync(this.path)
    } catch {
      // One that is left behind locks nothing.
    }
  }
}

export function isLocked(show: string): boolean {
  const lock = new Lock(show)
  const isFree = lock.take()
  lock.release()
  return !isFree
}
