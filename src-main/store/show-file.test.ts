import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { takeOf } from '#core/planner/pipeline'
import { isBadInput } from '#core/show/bad-input'
import { applyEdits } from '#core/show/edits/apply'
import { validShow } from '#core/show/show'
import { anyEdit } from '#core/testing/random-edits'
import { anyShow, runs } from '#core/testing/random-shows'
import { reread } from '#core/import/keeping'
import { wordsOf } from '#core/show/words'
import { sample } from '#core/testing/shows'
import { scratchFolder } from '../testing/scratch'
import { MIGRATIONS } from './migrations'
import { readShow } from './opening'
import { ShowFile, writeShow } from './show-file'

const SALOON = sample('saloon')

function saved(show = SALOON) {
  const path = join(scratchFolder(), 'a.show')
  writeShow(path, show)
  return path
}

function withSql(path, sql) {
  new Database(path).exec(sql).close()
  return path
}

test('after any edits, the file opens as the last show', async () => {
  await fc.assert(
    fc.property(anyShow, fc.array(anyEdit, { maxLength: 12, size: 'max' }), (given, makers) => {
      const file = ShowFile.open(saved(given))
      for (const make of makers)
        try {
          file.save(applyEdits(file.show, [make(file.show)]).show)
        } catch (error) {
          if (!isBadInput(error)) throw error
        }
      expect(readShow(file.path)).toEqual(validShow(file.show))
      file.close()
    }),
    runs(40),
  )
})

test('moving one piece writes one row', () => {
  const file = ShowFile.open(saved())
  const [piece] = SALOON.sets[0].pieces
  file.save(
    applyEdits(file.show, [
      { kind: 'putPiece', set: 'saloon', was: piece.name, item: { ...piece, height: 2 } },
    ]).show,
  )
  expect(file.database.prepare('SELECT total_changes()').pluck().get()).toBe(1)
  file.close()
})

test('an older format is backed up and migrated when opened, and left alone when only read', () => {
  const path = saved()
  const bytes = readFileSync(path)
  const later = [...MIGRATIONS, (database) => database.exec(`UPDATE show SET title = title || '!'`)]
  expect(readShow(path, later).title).toBe(`${SALOON.title}!`)
  expect(readFileSync(path)).toEqual(bytes)

  ShowFile.open(path, later).close()
  expect(readShow(path, later).title).toBe(`${SALOON.title}!`)
  expect(readShow(`${path}.format-${MIGRATIONS.length}.backup`)).toEqual(SALOON)
  expect(() => readShow(path)).toThrow(/from a newer Apprentice/)
})

test('a migration that fails changes nothing', () => {
  const path = saved()
  const failing = (database) => database.exec('DELETE FROM moves; SELECT nonsense')
  expect(() => ShowFile.open(path, [...MIGRATIONS, failing])).toThrow(path)
  expect(readShow(path)).toEqual(SALOON)
})

const fixture = (version) =>
  withSql(
    join(scratchFolder(), 'old.show'),
    readFileSync(join(import.meta.dirname, 'testing', `format-${version}.sql`), 'utf8'),
  )

test.each(MIGRATIONS.map((_, at) => at + 1))(
  'a show in format %i is kept as a fixture, opens, and loses no field',
  (version) => {
    const path = fixture(version)
    const database = new Database(path)
    expect(database.pragma('user_version', { simple: true })).toBe(version)
    const [rows, scenes] = ['show', 'scenes'].map((table) =>
      database
        .prepare(`SELECT details FROM ${table} ORDER BY position`)
        .pluck()
        .all()
        .map(JSON.parse),
    )
    database.close()
    const file = ShowFile.open(path)
    file.close()
    expect(file.show).toMatchObject({ ...rows[0], scenes })
    expect(takeOf(file.show).scenes[0].moves.length).toBeGreaterThan(3)
  },
)

test('a show in format 2 keeps its model, business and shots', () => {
  const { models, scenes, behaviour } = readShow(fixture(2))
  expect([models[0].name, scenes[0].plans[0].who, scenes[0].shots[0].id]).toEqual([
    'pyramid.glb',
    'CANON',
    'c1',
  ])
  expect(behaviour).toContain('task reset')
})

test('a show of format 2 that switched off a rule which is gone is still blocked', () => {
  const knowledge = 'switch off "Change the picture as the talk goes on".\nCANON is tired.\n'
  const show = readShow(withSql(fixture(2), `UPDATE show SET knowledge = '${knowledge}'`))
  expect(show.knowledge).toBe('CANON is tired.\n')
  expect(takeOf(show).scenes[0].moves.length).toBeGreaterThan(3)
})

test('in a show of format 2, what hung on Chinese words is on the same words', () => {
  const path = withSql(
    fixture(2),
    `UPDATE lines SET text = '我们明天去北京。 你听着。', details = '{"directions":[{"word":1,"text":"笑"}]}' WHERE id = 'l11';
     UPDATE moves SET word = 1 WHERE id = 'm5'`,
  )
  const [{ lines, moves }] = readShow(path).scenes
  const { text, directions } = lines.find(({ id }) => id === 'l11')
  const from = ({ word }) => wordsOf(text).slice(word).join('')
  expect([moves.find(({ id }) => id === 'm5'), directions[0]].map(from)).toEqual([
    '你听着。',
    '你听着。',
  ])
})

test('migrating never replaces the copy from an earlier migration', () => {
  const path = fixture(2)
  writeFileSync(`${path}.format-2.backup`, 'earlier')
  ShowFile.open(path).close()
  expect(readFileSync(`${path}.format-2.backup`, 'utf8')).toBe('earlier')
  expect(readShow(`${path}.format-2 2.backup`)).toEqual(readShow(path))
})

test('a show in format 1 still opens whole', () => {
  const { cast, sets, scenes } = readShow(fixture(1))
  expect([cast.length, sets[0].pieces.length, scenes[0].lines.length]).toEqual([3, 6, 14])
  expect(scenes[0].moves.at(-1)).toMatchObject({
    who: 'MISS JUNE',
    kind: 'exit',
    door: 'kitchen door',
    gait: 'shuffle',
  })
})

test.for([
  ['an empty file', (path) => writeFileSync(path, ''), 'it is not an Apprentice show'],
  [
    'text',
    (path) => writeFileSync(path, 'Some words. '.repeat(99)),
    'it is not an Apprentice show',
  ],
  [
    'another program’s database',
    (path) => withSql(path, 'PRAGMA application_id = 7'),
    'it is not an Apprentice show',
  ],
  [
    'half a show',
    (path) => writeFileSync(path, readFileSync(path).subarray(0, 30_000)),
    'it is damaged',
  ],
  [
    'a show with a bad row',
    (path) => withSql(path, `UPDATE moves SET details = '{"to":3}'`),
    'it is damaged',
  ],
  ['a show with no scenes', (path) => withSql(path, 'DROP TABLE scenes'), 'it is damaged'],
  [
    'a show with a trigger',
    (path) => withSql(path, 'CREATE TRIGGER t AFTER INSERT ON moves BEGIN DELETE FROM lines; END'),
    'it holds a trigger',
  ],
])('%s is refused and not touched', ([, spoil, cause]) => {
  const path = saved()
  spoil(path)
  const bytes = readFileSync(path)
  for (const open of [readShow, ShowFile.open])
    expect(() => open(path)).toThrow(`${path}: ${cause}`)
  expect(readFileSync(path).equals(bytes)).toBe(true)
})

test('a missing file is not made', () => {
  const path = join(scratchFolder(), 'none.show')
  expect(() => ShowFile.open(path)).toThrow('there is no such file')
  expect(existsSync(path)).toBe(false)
})

test.skipIf(process.platform === 'win32')(
  'a save to a file that has been moved fails, and says so',
  () => {
    const file = ShowFile.open(saved())
    renameSync(file.path, `${file.path}.elsewhere`)
    expect(() => file.save({ ...file.show, title: 'Lost' })).toThrow(
      'it was moved or replaced while it was open',
    )
    expect(file.show.title).toBe(SALOON.title)
    file.close()
  },
)

test('a show in format 3 keeps its script’s file, and reads it again as it was corrected', () => {
  const show = readShow(fixture(3))
  expect(reread(show).draft.scenes[0].lines).toMatchObject(
    show.scenes[0].lines.map(({ id, ...line }) => line),
  )
  expect(show.review.corrections).toMatchObject([{ kind: 'strike', labels: ['HORN'] }])
})
