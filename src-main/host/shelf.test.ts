import { chmodSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { emptyShow } from '#core/show/stock'
import { readShow } from '../store/opening'
import { writeShow } from '../store/show-file'
import { scratchFolder, scratchHost } from '../testing/scratch'
import { homeFolder } from './home-folder'
import { Shelf } from './shelf'

const titlesOn = (host) =>
  host.shelfCalls.shelf().map(({ title, isDeleted }) => (isDeleted ? `(${title})` : title))

afterEach(() => vi.unstubAllEnvs())

test('every show is listed under the title that it has now, though it was never opened here', async () => {
  const host = scratchHost()
  for (let at = 0; at < 14; at++) writeShow(host.shelf.placeFor('Old'), emptyShow(`Old ${at}`))
  writeFileSync(join(host.shelf.folder, 'Torn.show'), 'no')
  await host.newShow('Ferry')
  await host.edit('Rename', [{ kind: 'setShow', title: 'The Last Ferry' }])
  await host.shelfCalls.renameShow(join(host.shelf.folder, 'Old.show'), 'Elder')
  expect(titlesOn(host)).toHaveLength(16)
  expect(titlesOn(host)).toEqual(
    expect.arrayContaining(['The Last Ferry', 'Elder', 'Old 13', 'Torn']),
  )
})

test('a show that is duplicated, deleted and put back is whole, and where it was', async () => {
  const [host, path] = [scratchHost(), join(scratchFolder(), 'Ferry.show')]
  writeShow(path, emptyShow('Ferry'))
  const bytes = readFileSync(path)
  await host.openFile({ path })
  await host.shelfCalls.duplicateShow(path)
  await host.shelfCalls.deleteShow(path)
  expect([host.state().open, existsSync(path)]).toEqual([undefined, false])
  expect(titlesOn(host).sort()).toEqual(['(Ferry)', 'Ferry copy'])
  await host.shelfCalls.putBack(join(host.shelf.bin, 'Ferry.show'))
  expect(readFileSync(path).equals(bytes)).toBe(true)
  expect(titlesOn(host)).toEqual(['Ferry', 'Ferry copy'])
})

test('putting back overwrites nothing, and neither a stranger’s file nor a show in use is deleted', async () => {
  const [host, other] = [scratchHost(), scratchHost()]
  await host.newShow('Ferry')
  const { path } = host.state().open
  await host.shelfCalls.deleteShow(path)
  writeShow(path, emptyShow('Newer'))
  await host.shelfCalls.putBack(join(host.shelf.bin, 'Ferry.show'))
  expect(titlesOn(host).sort()).toEqual(['Ferry', 'Newer'])
  await other.openFile({ path })
  await expect(host.shelfCalls.deleteShow(path)).rejects.toThrow('open in another Apprentice')
  await expect(host.shelfCalls.deleteShow(import.meta.filename)).rejects.toThrow('no such file')
})

test('a show that is handed over opens whole elsewhere, and at home it is not forked', async () => {
  const [host, other] = [scratchHost(), scratchHost()]
  await host.openSample('saloon')
  const { path, show } = host.state().open
  const file = await host.shelfCalls.handOver(path)
  for (const each of [host, other]) await each.openUpload('Saloon.show', file, false)
  expect(readShow(other.state().open.path)).toEqual(show)
  expect([host.state().open.path, titlesOn(host).length]).toEqual([path, 1])
})

test('half-typed text outlasts the host, and follows its show to a new name', async () => {
  const host = scratchHost()
  await host.newShow('Ferry')
  const typed = { id: crypto.randomUUID(), key: 'move', what: 'A move', text: 'anna x', base: '' }
  host.shelfCalls.keepUnfinished({ ...typed, show: host.state().open.path })
  await host.saveAs('Barge')
  const stored = () => new Shelf(host.shelf.folder).unfinished.all()
  expect(stored()).toEqual([{ ...typed, show: host.state().open.path }])
  host.shelfCalls.dropUnfinished(typed.id)
  expect(stored()).toEqual([])
})

test.skipIf(process.platform !== 'linux')(
  'shows go in the desktop’s own Documents folder, unless a shelf has been begun',
  () => {
    const home = scratchFolder()
    writeFileSync(join(home, 'xdg-user-dir'), '#!/bin/sh\necho "$HOME/Dokumente"\n')
    chmodSync(join(home, 'xdg-user-dir'), 0o755)
    for (const [name, value] of Object.entries({ HOME: home, PATH: home, APPRENTICE_HOME: '' }))
      vi.stubEnv(name, value)
    expect(homeFolder()).toBe(join(home, 'Dokumente', 'Apprentice'))
    mkdirSync(join(home, 'Documents', 'Apprentice'), { recursive: true })
    expect(homeFolder()).toBe(join(home, 'Documents', 'Apprentice'))
  },
)
