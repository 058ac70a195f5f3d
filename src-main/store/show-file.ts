import { existsSync, statSync } from 'node:fs'
import Database from 'better-sqlite3'
import { BadInput } from '#core/show/bad-input'
import { type Show, validShow } from '#core/show/show'
import { replaceFile, withFile } from './files'
import { APPLICATION_ID, migrate, type Migration, MIGRATIONS, versionOf } from './migrations'
import { readTables, writeChanges } from './tables'

function connect(path: string, options: Database.Options): Database.Database {
  const database = new Database(path, options)
  try {
    database.pragma('trusted_schema = OFF')
    database.pragma('synchronous = FULL')
    return database
  } catch (error) {
    database.close()
    throw error
  }
}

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
  // A trigger or a view would run a stranger's SQL at our next write or read.
  const foreign = database
    .prepare(`SELECT name FROM sqlite_schema WHERE type IN ('trigger', 'view') OR rootpage = 0`)
    .pluck()
    .get()
  if (foreign !== undefined) throw new BadInput('it holds a trigger or a view that no show has')
}

function showIn(database: Database.Database): Show {
  try {
    return validShow(readTables(database))
  } catch (error) {
    if (error instanceof BadInput || error instanceof SyntaxError || error instanceof TypeError)
      throw new BadInput(`it is damaged: ${error.message}`)
    throw error
  }
}

function inspected(path: string, readonly: boolean, migrations: Migration[]) {
  if (statSync(path).isDirectory()) throw new BadInput('it is a folder')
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
        migrate(database, migrations)
      }
      return showIn(database)
    } finally {
      database.close()
    }
  })
}

export function writeShow(path: string, show: Show) {
  replaceFile(path, (draft) => {
    const database = connect(draft, {})
    try {
      migrate(database, MIGRATIONS)
      writeChanges(database, undefined, show)
    } finally {
      database.close()
    }
  })
}

/** An open show. It keeps SQLite's rollback journal, so the one file is always the whole show. */
export class ShowFile {
  private constructor(
    readonly path: string,
    private readonly database: Database.Database,
    private saved: Show,
  ) {}

  /** An older format is copied aside before it is migrated. */
  static open(path: string, migrations = MIGRATIONS): ShowFile {
    return withFile(path, () => {
      const database = inspected(path, false, migrations)
      try {
        const version = versionOf(database)
        if (version < migrations.length) {
          readShow(path, migrations)
          replaceFile(`${path}.format-${version}.backup`, (draft) =>
            database.prepare('VACUUM INTO ?').run(draft),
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

  /** Exactly what the file holds. */
  get show(): Show {
    return this.saved
  }

  /** Returns once the change is on the disk. If it fails, nothing has changed. */
  save(show: Show) {
    withFile(this.path, () => writeChanges(this.database, this.saved, show))
    this.saved = show
  }

  close() {
    this.database.close()
  }
}
