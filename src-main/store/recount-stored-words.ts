import type { Database } from 'better-sqlite3'
import { onWordsIn, recountWords } from '#core/show/recount-words'
import type { OnWord } from '#core/show/word-trail'

interface Row {
  rowid: number
  id: string
  text: string
  details: string
}

/** Keeps everything in a show of format 2 on its word, where a dictionary parts what was one word before. */
export function recountStoredWords(database: Database) {
  const rowsOf = <T = Row>(table: string, owner: string) =>
    database.prepare(`SELECT rowid, * FROM ${table} WHERE owner = ?`).all(owner) as (T & Row)[]
  const [putLine, putMove, putScene] = [
    ['lines', 'details'],
    ['moves', 'word'],
    ['scenes', 'details'],
  ].map(([table, column]) => database.prepare(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`))

  for (const scene of rowsOf('scenes', '')) {
    const [lines, moves] = [rowsOf('lines', scene.id), rowsOf<OnWord>('moves', scene.id)]
    const details = JSON.parse(scene.details)
    recountWords(lines, [...moves, ...onWordsIn(details)])
    putScene!.run(JSON.stringify(details), scene.rowid)
    for (const { word, rowid } of moves) putMove!.run(word, rowid)
    for (const line of lines) {
      const own = JSON.parse(line.details) as { directions?: { word: number }[] }
      const directions = own.directions?.map((direction) => ({ ...direction, line: line.id })) ?? []
      recountWords([line], directions)
      own.directions?.forEach((direction, at) => (direction.word = directions[at]!.word))
      putLine!.run(JSON.stringify(own), line.rowid)
    }
  }
}
