import type { Database } from 'better-sqlite3'
import { BadInput } from '#core/show/bad-input'
import { refuseOver } from '#core/show/limits'
import type { Show } from '#core/show/show'

type Item = Record<string, unknown>

/** A list in the show. Fields that are neither columns nor lists of their own go in `details`, as JSON. */
interface Table {
  name: string
  columns: string[]
  /** By the field that holds each. Their rows are owned by this item's id. */
  lists?: Record<string, Table>
}

const SHOW: Table = {
  name: 'show',
  columns: ['title', 'knowledge', 'manuscript'],
  lists: {
    cast: { name: 'characters', columns: ['name'] },
    models: { name: 'models', columns: ['name', 'glb'] },
    recordings: { name: 'recordings', columns: ['name', 'data'] },
    sets: {
      name: 'sets',
      columns: ['id', 'audience'],
      lists: {
        pieces: { name: 'pieces', columns: ['name', 'use'] },
        doors: { name: 'doors', columns: ['name'] },
        marks: { name: 'marks', columns: ['name'] },
      },
    },
    scenes: {
      name: 'scenes',
      columns: ['id', 'title'],
      lists: {
        lines: { name: 'lines', columns: ['id', 'kind', 'speaker', 'text'] },
        moves: { name: 'moves', columns: ['id', 'who', 'kind', 'source', 'line', 'word'] },
      },
    },
  },
}

const ownerOf = (item: Item) => String(item.id ?? '')

function rowOf({ columns, lists = {} }: Table, item: Item): unknown[] {
  const details = Object.entries(item).filter(
    ([field]) => !columns.includes(field) && !(field in lists),
  )
  return [
    ...columns.map((column) => item[column] ?? null),
    JSON.stringify(Object.fromEntries(details)),
  ]
}

function writeList(database: Database, table: Table, owner: string, before: Item[], after: Item[]) {
  if (before === after) return
  const { name, columns, lists = {} } = table
  const put = database.prepare(
    `INSERT OR REPLACE INTO ${name} (owner, position, ${columns.join()}, details)
     VALUES (?, ?, ${columns.map(() => '?').join()}, ?)`,
  )
  after.forEach((item, position) => {
    const old = before[position]
    if (old === item) return
    const row = rowOf(table, item)
    if (!old || rowOf(table, old).some((value, at) => value !== row[at]))
      put.run(owner, position, ...row)
  })
  database.prepare(`DELETE FROM ${name} WHERE owner = ? AND position >= ?`).run(owner, after.length)

  const [olds, news] = [before, after].map(
    (items) => new Map(items.map((item) => [ownerOf(item), item])),
  )
  for (const [field, list] of Object.entries(lists))
    for (const id of new Set([...olds!.keys(), ...news!.keys()])) {
      const [was, is] = [olds, news].map((items) => (items!.get(id)?.[field] ?? []) as Item[])
      writeList(database, list, id, was!, is!)
    }
}

/** Writes the rows that differ. An edit shares all that it left alone, so this is quick. */
export function writeChanges(database: Database, before: Show | undefined, after: Show) {
  database.transaction(() => writeList(database, SHOW, '', before ? [before] : [], [after]))()
}

/** `read` counts rows. Items that share an id share their lists, so a small file could ask for very many. */
function readList(
  database: Database,
  { name, columns, lists = {} }: Table,
  owner: string,
  read: { rows: number },
): Item[] {
  const from = `FROM ${name} WHERE owner = ?`
  refuseOver(
    'rows in all',
    (read.rows += database.prepare(`SELECT count(*) ${from}`).pluck().get(owner) as number),
  )
  const rows = database
    .prepare(`SELECT ${columns.join()}, details ${from} ORDER BY position`)
    .all(owner) as Item[]
  if (name === 'scenes' || name === 'sets') refuseOver(name, rows.length)
  if (name === 'show' && rows.length !== 1) throw new BadInput('it does not hold one show')
  return rows.map((row) => {
    const item = JSON.parse(row.details as string) as Item
    for (const column of columns) item[column] = row[column] ?? undefined
    for (const [field, list] of Object.entries(lists))
      item[field] = readList(database, list, ownerOf(item), read)
    return item
  })
}

/** What the tables hold, not yet checked. */
export const readTables = (database: Database): unknown =>
  readList(database, SHOW, '', { rows: 0 })[0]
