import type { Database } from 'better-sqlite3'
import { recountStoredWords } from './recount-stored-words'
import { forgetRetiredRules } from './retired-rules'

/** "APPR", which marks a SQLite file as a show. */
export const APPLICATION_ID = 0x41505052

export type Migration = (database: Database) => void

const list = (name: string, columns: string) => `
  CREATE TABLE ${name} (
    owner TEXT NOT NULL, position INTEGER NOT NULL, ${columns}, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;`

/**
 * Each takes a show from the format version that is its index to the next; a new file runs them all.
 * One that has been released is never changed: add another.
 */
export const MIGRATIONS: Migration[] = [
  (database) =>
    database.exec(
      [
        list('show', 'title TEXT NOT NULL, knowledge TEXT NOT NULL'),
        list('characters', 'name TEXT NOT NULL'),
        list('sets', 'id TEXT NOT NULL, audience TEXT NOT NULL'),
        list('pieces', 'name TEXT NOT NULL, use TEXT NOT NULL'),
        list('doors', 'name TEXT NOT NULL'),
        list('marks', 'name TEXT NOT NULL'),
        list('scenes', 'id TEXT NOT NULL, title TEXT NOT NULL'),
        list('lines', 'id TEXT NOT NULL, kind TEXT NOT NULL, speaker TEXT, text TEXT NOT NULL'),
        list(
          'moves',
          `id TEXT NOT NULL, who TEXT NOT NULL, kind TEXT NOT NULL, source TEXT NOT NULL,
           line TEXT NOT NULL, word INTEGER NOT NULL`,
        ),
      ].join(''),
    ),
  (database) => database.exec(list('models', 'name TEXT NOT NULL, glb TEXT NOT NULL')),
  (database) => {
    database.exec('ALTER TABLE show ADD COLUMN manuscript TEXT')
    recountStoredWords(database)
    forgetRetiredRules(database)
  },
  (database) => database.exec(list('recordings', 'name TEXT NOT NULL, data TEXT NOT NULL')),
]

export const versionOf = (database: Database) =>
  database.pragma('user_version', { simple: true }) as number

/** Brings a file to the latest version, wholly or not at all. */
export function migrate(database: Database, migrations: Migration[]) {
  database.transaction(() => {
    for (const migration of migrations.slice(versionOf(database))) migration(database)
    database.pragma(`application_id = ${APPLICATION_ID}`)
    database.pragma(`user_version = ${migrations.length}`)
  })()
}
