import { copyFileSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { emptyShow } from '#core/show/stock'
import { Backups } from '../store/backups'
import { readShow } from '../store/opening'
import { writeShow } from '../store/show-file'
import { scratchFolder, scratchHost } from '../testing/scratch'
import { callers } from './caller'
import { answer } from './calls'

const retitle = (host, title) => answer(host, 'edit', ['Rename', [{ kind: 'setShow', title }]])
const troubleOf = (host) => (host.editor.keeper.look(), host.state().open.trouble?.cause)

/** A host with a show that is not on its shelf, and one edit made. */
async function working() {
  const [host, path] = [scratchHost(), join(scratchFolder(), 'drive', 'Ferry.show')]
  writeShow(path, emptyShow('Ferry'))
  await host.openFile({ path })
  await retitle(host, 'Worked on')
  return { host, path }
}

const other = () => {
  const path = join(scratchFolder(), 'other.show')
  writeShow(path, emptyShow('Other'))
  return path
}

describe.skipIf(process.platform === 'win32')('a warning, and a Save As that works', () => {
  test.for([
    ['its folder has gone', ({ path }) => rmSync(dirname(path), { recursive: true })],
    ['it was moved or replaced', ({ path }) => writeShow(path, emptyShow('Other'))],
    ['another program has changed it', ({ path }) => copyFileSync(other(), path)],
    [
      'another program has changed it',
      ({ path }) => new Database(path).exec(`UPDATE scenes SET title = 'x'`).close(),
    ],
    ['it is read-only', ({ host }) => host.editor.file.database.pragma('query_only = ON')],
    ['the disk is full', ({ host }) => host.editor.file.database.pragma('max_page_count = 1')],
  ])('when %s', async ([cause, befall]) => {
    const { host, path } = await working()
    const heard = []
    host.listen((event) => heard.push(event.trouble?.cause))
    befall({ host, path })
    expect(
      (await retitle(host, 'Long '.repeat(9) + '!')).error ??
        (
          await answer(host, 'edit', [
            'Rules',
            [{ kind: 'setShow', behaviour: '// x\n'.repeat(9000) }],
          ])
        ).error,
    ).toContain(cause)
    expect(heard).toContainEqual(expect.stringContaining(cause))
    const { show } = host.state().open
    const rescue = join(scratchFolder(), 'elsewhere', 'Rescued')
    await host.saveAs(rescue)
    expect(troubleOf(host)).toBeUndefined()
    expect(readShow(`${rescue}.show`)).toEqual(show)
    expect(await retitle(host, 'Kept')).toEqual({ value: null })
  })

  test('before any edit is tried, with a backup made at once', async () => {
    const { host, path } = await working()
    rmSync(dirname(path), { recursive: true })
    expect(troubleOf(host)).toContain('its folder has gone')
    expect(host.shelfCalls.backups()).toMatchObject([{ path, title: 'Worked on' }])
  })
})

test('a file that is only touched is no trouble', async () => {
  const { host, path } = await working()
  utimesSync(path, 1e9, 1e9)
  expect(await retitle(host, 'Again')).toEqual({ value: null })
})

test.skipIf(process.platform === 'win32')(
  'saving goes on when a sync client puts a copy in the file’s place',
  async () => {
    const { host, path } = await working()
    for (const title of ['Once', 'Twice']) {
      copyFileSync(path, `${path}.part`)
      renameSync(`${path}.part`, path)
      expect(await retitle(host, title)).toEqual({ value: null })
      expect(readShow(path).title).toBe(title)
    }
    const { database } = host.editor.file
    expect(
      ['synchronous', 'fullfsync'].map((name) => database.pragma(name, { simple: true })),
    ).toEqual([3, 1])
  },
)

test('an edit is refused if it was made in sight of another show, or behind another window’s', async () => {
  const { host } = await working()
  const [first, second] = [{}, {}]
  const basis = host.state().open
  const from = (window, title) => callers.run({ window, basis }, () => retitle(host, title))
  expect(await from(first, 'One')).toEqual({ value: null })
  expect(await from(first, 'Two')).toEqual({ value: null })
  expect((await from(second, 'Three')).error).toContain('Another window')
  const opening = host.newShow('Other')
  expect((await from(first, 'Four')).error).toContain('no longer open')
  await opening
  expect([readShow(basis.path).title, host.state().open.show.title]).toEqual(['Two', 'Other'])
})

test('a show that is opened twice is written by the first alone, until that one closes', async () => {
  const [{ host, path }, second] = [await working(), scratchHost()]
  await second.openFile({ path })
  expect(second.state().open.trouble.cause).toContain('open in another Apprentice')
  expect(await retitle(second, 'Clash')).toHaveProperty('error')
  await expect(second.saveAs(path)).rejects.toThrow('exists already')
  await host.openFile({ path })
  expect(troubleOf(host)).toBeUndefined()
  await host.close()
  expect(troubleOf(second)).toBeUndefined()
  expect(await retitle(second, 'Mine now')).toEqual({ value: null })
})

test('a damaged show is left alone, and its last good backup is offered', async () => {
  const { host, path } = await working()
  await host.close()
  const { backups } = host.shelf
  backups.keep(path, emptyShow('Spoilt too'), Date.now() + 1000)
  writeFileSync(backups.fileOf(path, backups.timesOf(path)[0]), 'no')
  const damaged = readFileSync(path).fill(7, 4096, 20_000)
  writeFileSync(path, damaged)
  await expect(host.openFile({ path })).rejects.toThrow('it is damaged')
  await host.restore(path, host.state().offer.backup.times[0])
  expect(host.state().open).toMatchObject({
    path: expect.stringContaining('Ferry restored.show'),
    show: { title: 'Worked on' },
  })
  expect(readFileSync(path).equals(damaged)).toBe(true)
})

test('backups roll: the last ten stay, and the last of each day', () => {
  const [backups, show, HOUR] = [new Backups(scratchFolder()), emptyShow('Ferry'), 3_600_000]
  for (let step = 0; step < 24; step++) backups.keep('/a.show', show, step * 3 * HOUR)
  expect(backups.timesOf('/a.show').map((time) => time / HOUR)).toEqual([
    69, 66, 63, 60, 57, 54, 51, 48, 45, 42, 21,
  ])
})

test('an edit cannot take a show past a limit at which it would not open', async () => {
  const { host } = await working()
  const { id: set } = host.state().open.show.sets[0]
  const doors = Array.from({ length: 101 }, (_, at) => ({
    kind: 'putDoor',
    set,
    item: { name: `door ${at}x`, at: [0, 0] },
  }))
  expect(await answer(host, 'edit', ['Doors', doors])).toEqual({
    error: 'a show may have at most 100 doors on a set',
  })
})
