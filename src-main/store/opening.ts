import { existsSync, statSync } from 'node:fs'
import Database from 'better-sqlite3'
import { BadInput } from '#core/show/bad-input'
import { PastLimit } from '#core/show/limits'
import { type Show, validShow } from '#core/show/show'
import { withFile } from './files'
import { APPLICATION_ID, migrate, type Migration, MIGRATIONS, versionOf } from './migrations'
import { readTables } from './tables'

const LARGEST_SHOW = 4 * 2 ** 30

export function connect(path: string, options: Database.Options): Database.Database {
  const database = new Database(path, options)
  try {
    database.pragma('trusted_schema = OFF')
    // Under FULL a power cut can undo the last commit, and macOS keeps it in the drive's cache unless asked.
    database.pragma('synchronous = EXTRA')
    database.pragma('fullfsync = ON')
    return database
  } catch (error) {
    database.close()
    throw error
  }
}

/** A trigger or a view would run a stranger's SQL at our next write or read. */
const foreignIn = (database: Database.Database) =>
  database
    .prepare(`SELECT name FROM sqlite_schema WHERE type IN ('trigger', 'view') OR rootpage = 0`)
    .pluck()
    .get()

/** Refuses, before anything is written, whatever is not a sound show that this release can read. */
function inspect(database: Database.Database, latest: number) {
  if (database.pragma('application_id', { simple: true }) !== APPLICATION_ID)
    throw new BadInput('it is not an Apprentice show')
  const version = versionOf(database)
  if (version > latest)
    throw new BadInput(
      `it is in format ${version}, from a newer Apprentice; this one reads up to ${latest}`,
    )
  if (version < 1 || database.pragma('quick_check', { simple: true }) !== 'ok')
    throw new BadInput('it is damaged')
  if (foreignIn(database) !== undefined)
    throw new BadInput('it holds a trigger or a view that no show has')
}

/** Work on a file's rows fails in these ways only if they are not a show's. */
function unlessDamaged<T>(work: () => T): T {
  try {
    return work()
  } catch (error) {
    if (error instanceof PastLimit) throw error
    if (error instanceof BadInput || error instanceof SyntaxError || error instanceof TypeError)
      throw new BadInput(`it is damaged: ${error.message}`)
    throw error
  }
}

export const showIn = (database: Database.Database): Show =>
  unlessDamaged(() => validShow(readTables(database)))

export function inspected(path: string, readonly: boolean, migrations: Migration[]) {
  const stats = statSync(path)
  if (!stats.isFile())
    throw new BadInput(stats.isDirectory() ? 'it is a folder' : 'it is not a plain file')
  if (stats.size > LARGEST_SHOW)
    throw new BadInput(`it is larger than ${LARGEST_SHOW / 2 ** 30} GB`)
  const database = connect(path, { fileMustExist: true, readonly })
  try {
    inspect(database, migrations.length)
    return database
  } catch (error) {
    database.close()
    throw error
  }
}

/** The show in a file, which is left as it is. An older format is migrated in memory. */
export function readShow(path: string, migrations = MIGRATIONS): Show {
  return withFile(path, () => {
    // A journal left by a crash has to be rolled back, which takes a connection that can write.
    let database = inspected(path, !existsSync(`${path}-journal`), migrations)
    try {
      if (versionOf(database) < migrations.length) {
        const copy = new Database(database.serialize())
        database.close()
        database = copy
        unlessDamaged(() => migrate(copy, migrations))
      }
      return showIn(database)
    } finally {
      database.close()
    }
  })
}

/** Without reading the rest, so that a long shelf is listed at once. Nothing if it cannot be had. */
export function titleOf(path: string): string | undefined {
  let database: Database.Database | undefined
  try {
    database = connect(path, { fileMustExist: true, readonly: true, timeout: 0 })
    if (foreignIn(database) !== undefined) return undefined
    return String(database.prepare('SELECT title FROM show').pluck().get() ?? '') || undefined
  } catch {
    return undefined
  } finally {
    database?.close()
  }
}
