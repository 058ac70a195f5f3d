import { accessSync, type BigIntStats, constants, existsSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type Database from 'better-sqlite3'
import { BadInput, isBadInput } from '#core/show/bad-input'
import { type Show, validShow } from '#core/show/show'
import { replaceFile, withFile } from './files'
import { freePath } from './free-path'
import { isLocked, Lock } from './lock'
import { migrate, MIGRATIONS, versionOf } from './migrations'
import { connect, inspected, readShow, showIn } from './opening'
import { writeChanges } from './tables'

export function writeShow(path: string, show: Show) {
  replaceFile(path, (draft) => {
    const database = connect(draft, {})
    try {
      database.transaction(() => {
        migrate(database, MIGRATIONS)
        writeChanges(database, undefined, show)
      })()
    } finally {
      database.close()
    }
    // SQLite would roll the journal of a file that crashed into the one that takes its place.
    rmSync(`${path}-journal`, { force: true })
  })
}

const stampOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })
const isUnchanged = (a: BigIntStats, b?: BigIntStats) =>
  a.ino === b?.ino && a.mtimeNs === b.mtimeNs && a.size === b.size
const asStored = (show: Show) => JSON.parse(JSON.stringify(validShow(show))) as unknown

/** An open show. It keeps SQLite's rollback journal, so the one file is always the whole show. */
export class ShowFile {
  private readonly lock: Lock
  /** The file as it was last seen, and whether it then still held our show. */
  private stamp: BigIntStats
  private isOurs = true
  /** A file that has taken its place and holds something else. */
  private stranger: BigIntStats | undefined

  private constructor(
    readonly path: string,
    private database: Database.Database,
    private saved: Show,
  ) {
    this.lock = new Lock(path)
    this.stamp = stampOf(path)!
  }

  /** An older format is copied aside before it is migrated. */
  static open(path: string, migrations = MIGRATIONS): ShowFile {
    return withFile(path, () => {
      const database = inspected(path, false, migrations)
      try {
        const version = versionOf(database)
        if (version < migrations.length) {
          readShow(path, migrations)
          replaceFile(
            freePath((copy) => `${path}.format-${version}${copy}.backup`),
            (draft) => database.prepare('VACUUM INTO ?').run(draft),
          )
          migrate(database, migrations)
        }
        return new ShowFile(path, database, showIn(database))
      } catch (error) {
        database.close()
        throw error
      }
    })
  }

  /** Exactly what was last read or written. */
  get show(): Show {
    return this.saved
  }

  /** Fails, saying why, if a save would. It also takes the file's lock. */
  check() {
    withFile(this.path, () => {
      const now = stampOf(this.path)
      if (!existsSync(dirname(this.path))) throw new BadInput('its folder has gone')
      if (!now || (now.ino !== this.stamp.ino && !this.takeUpReplacement(now)))
        throw new BadInput('it was moved or replaced while it was open')
      if (!this.lock.take()) throw new BadInput('it is open in another Apprentice')
      if (!isUnchanged(now, this.stamp)) {
        ;[this.isOurs, this.stamp] = [this.holdsOurShow(), now]
        this.database.pragma('shrink_memory')
      }
      if (!this.isOurs) throw new BadInput('another program has changed it since it was opened')
      for (const place of [this.path, dirname(this.path)]) accessSync(place, constants.W_OK)
    })
  }

  /** Returns once the change is on the disk. If it fails, nothing has changed. */
  save(show: Show) {
    this.check()
    withFile(this.path, () => writeChanges(this.database, this.saved, show))
    ;[this.saved, this.stamp] = [show, stampOf(this.path) ?? this.stamp]
  }

  /** Whether another Apprentice has the show at some path, which may be this one's. */
  isOpenElsewhere(path: string): boolean {
    if (!existsSync(path)) return false
    if (path === this.path) return !this.lock.take()
    return isLocked(path)
  }

  close() {
    this.database.close()
    this.lock.release()
  }

  /** A sync client puts a copy in a file's place, and what we hold open is then nowhere. */
  private takeUpReplacement(now: BigIntStats): boolean {
    if (isUnchanged(now, this.stranger) || !this.holdsOurShow()) {
      this.stranger = now
      return false
    }
    const { database } = ShowFile.open(this.path)
    this.database.close()
    ;[this.database, this.stamp, this.isOurs] = [database, stampOf(this.path) ?? now, true]
    return true
  }

  /** A save writes only the rows that differ, so it would ruin a file that holds something else. */
  private holdsOurShow(): boolean {
    try {
      return isDeepStrictEqual(asStored(readShow(this.path)), asStored(this.saved))
    } catch (error) {
      if (!isBadInput(error)) throw error
      return false
    }
  }
}
