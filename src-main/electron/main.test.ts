import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test, vi } from 'vitest'
import { IS_OPEN } from '../../scripts/setup/window.js'
import { readShow } from '../store/opening'
import { scratchFolder } from '../testing/scratch'
import { eventually, launch } from './testing/launch'
import { isAllowed } from './testing/stand-in'

function script(
  name = 'Harmonium.fountain',
  text = 'INT. PARLOUR\n\nANNA\nIt has come.\n\nBORIS\nSo I hear.\n',
) {
  const path = join(scratchFolder(), name)
  writeFileSync(path, text)
  return path
}

const titleIn = (program) => async () => (await program.openShow())?.show.title
const rolesOf = (items) => items.map(({ role, label, type }) => role ?? label ?? type)

test('it starts with one sandboxed window on its own page, and tells the launcher', async () => {
  const { app, seen, printed, ask } = await launch()
  const [window, ...others] = seen.windows
  expect(others).toEqual([])
  expect(window.page).toContain('<script type="module"')
  expect(window.show).toHaveBeenCalled()
  expect(window.options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true })
  expect(existsSync(window.options.webPreferences.preload)).toBe(true)
  expect(app.commandLine.appendSwitch).toHaveBeenCalledWith('enable-unsafe-swiftshader')
  expect(printed.mock.calls).toEqual([[IS_OPEN]])
  expect(await ask('state')).toMatchObject({ isDesktop: true, open: undefined })
})

test('the window goes nowhere else, is granted nothing, and is served only its own files', async () => {
  const { seen, session, request } = await launch()
  const [{ webContents, url }] = seen.windows
  expect(isAllowed(webContents, 'will-navigate')).toBe(false)
  expect(webContents.setWindowOpenHandler.mock.lastCall[0]()).toEqual({ action: 'deny' })
  const grant = vi.fn()
  session.defaultSession.setPermissionRequestHandler.mock.lastCall[0](webContents, 'media', grant)
  expect(grant).toHaveBeenCalledWith(false)
  expect((await request(url)).headers.get('Content-Security-Policy')).toContain("'self'")
  for (const path of ['..%2Fmain%2Fcli.js', 'absent.js'])
    expect((await request(new URL(path, url).href)).status).toBe(404)
})

test('a page that cannot load ends the program with the reason, and makes no show', async () => {
  const { seen, printed, complained, home } = await launch({
    args: [script()],
    loadFailure: 'ERR_FAILED',
  })
  expect(seen.exitCode).toBe(1)
  expect(printed).not.toHaveBeenCalled()
  expect(complained).toHaveBeenCalledWith('apprentice: ERR_FAILED')
  expect(readdirSync(home)).toEqual([])
})

test('a page that crashes later is loaded again', async () => {
  const [{ webContents }] = (await launch()).seen.windows
  webContents.emit('render-process-gone', {}, { reason: 'crashed' })
  await eventually(() => webContents.reload.mock.calls).toHaveLength(1)
})

test.for([false, true])(
  'a file on the command line is opened (installed: %s)',
  async (isPackaged) => {
    const program = await launch({ args: ['--lang=en', script()], isPackaged })
    await eventually(titleIn(program)).toBe('Harmonium')
  },
)

test('a file that cannot be opened is named in a box, and the window stays', async () => {
  const { dialog, seen } = await launch({ args: [script('Blank.txt', '')] })
  await eventually(() => dialog.showErrorBox.mock.lastCall?.[1]).toContain('Blank.txt')
  expect(seen.windows).toHaveLength(1)
})

test('a second start offers its file by its whole path, and ends', async () => {
  const { app, seen } = await launch({ args: ['play.txt'], isFirst: false })
  expect(app.requestSingleInstanceLock).toHaveBeenCalledWith({ input: resolve('play.txt') })
  expect(seen).toMatchObject({ windows: [], exitCode: 0 })
})

test('a file from a second start or from the Finder opens in the one window, which comes forward', async () => {
  const program = await launch()
  const [window] = program.seen.windows
  window.isMinimized.mockReturnValue(true)
  program.app.emit('second-instance', {}, [], '', { input: script('First.fountain') })
  await eventually(titleIn(program)).toBe('First')
  expect(window.restore).toHaveBeenCalled()
  expect(isAllowed(program.app, 'open-file', script('Second.fountain'))).toBe(false)
  await eventually(titleIn(program)).toBe('Second')
  expect(program.seen.windows).toEqual([window])
})

test('the open dialog offers every kind of script, and opens what is chosen', async () => {
  const { dialog, seen, ask, openShow } = await launch()
  dialog.showOpenDialog.mockResolvedValueOnce({ canceled: true, filePaths: [] })
  await ask('openChosen', false)
  expect(await openShow()).toBeUndefined()
  const [parent, { filters }] = dialog.showOpenDialog.mock.lastCall
  expect(parent).toBe(seen.windows[0])
  expect(filters[0].extensions).toEqual(
    expect.arrayContaining('show json txt docx odt rtf html md pdf fountain fdx xml'.split(' ')),
  )
  dialog.showOpenDialog.mockResolvedValueOnce({ canceled: false, filePaths: [script()] })
  await ask('openChosen', false)
  expect((await openShow()).show.cast).toMatchObject([{ name: 'ANNA' }, { name: 'BORIS' }])
})

test('the dialogs for a place and a folder give what is chosen, and nothing if dismissed', async () => {
  const { dialog, ask, openShow } = await launch()
  await ask('newShow', 'Harmonium')
  const [{ path }, folder] = [await openShow(), scratchFolder()]
  dialog.showSaveDialog.mockResolvedValueOnce({ canceled: true, filePath: '' })
  await ask('saveAs', null)
  expect((await openShow()).path).toBe(path)
  const filePath = join(folder, 'Tour.show')
  dialog.showSaveDialog.mockResolvedValueOnce({ canceled: false, filePath })
  await ask('saveAs', null)
  expect((await openShow()).path).toBe(filePath)

  dialog.showOpenDialog.mockResolvedValueOnce({ canceled: false, filePaths: [folder] })
  expect(await ask('chooseFolder', path)).toBe(folder)
  dialog.showOpenDialog.mockResolvedValueOnce({ canceled: true, filePaths: [] })
  expect(await ask('chooseFolder', path)).toBe(null)
})

const COMMANDS = [
  { command: 'recent0', menu: 'File', group: 0, label: 'Reopen Tom & Viv', enabled: true },
  { command: 'undo', menu: 'Edit', group: 0, label: 'Undo', keys: 'CmdOrCtrl+Z', enabled: false },
  { command: 'editLine', menu: 'Edit', group: 1, label: 'Edit the line', keys: 'E', enabled: true },
]

test('the window’s commands become menus, and a choice goes back to it', async () => {
  const { seen, ask, heard } = await launch()
  await ask('setMenus', COMMANDS)
  const [file, edit] = seen.menus.map(({ submenu }) => submenu)
  expect(rolesOf(file)).toEqual(['Reopen Tom && Viv', 'separator', 'quit'])
  expect(edit[0]).toMatchObject({ label: 'Undo', enabled: false, registerAccelerator: false })
  edit[2].click()
  await eventually(() => heard).toContainEqual({ kind: 'command', command: 'editLine' })
})

test('a Mac’s menus have the keys that text fields need, and take no bare letter from them', async () => {
  const { seen, ask } = await launch({ platform: 'darwin' })
  await ask('setMenus', COMMANDS)
  expect(rolesOf(seen.menus)).toEqual(['appMenu', 'File', 'Edit', 'windowMenu'])
  const edit = seen.menus[2].submenu
  expect(rolesOf(edit).slice(-4)).toEqual(['cut', 'copy', 'paste', 'selectAll'])
  expect(edit.flatMap(({ accelerator }) => accelerator ?? [])).toEqual(['CmdOrCtrl+Z'])
})

test('a right click offers editing in a field, copying on chosen text, and nothing elsewhere', async () => {
  const { seen } = await launch()
  const [{ webContents }] = seen.windows
  const editFlags = { canCut: false, canCopy: false, canPaste: true, canSelectAll: true }
  function menuOn(clicked) {
    webContents.emit('context-menu', {}, { editFlags, dictionarySuggestions: [], ...clicked })
    return seen.popup
  }
  expect(menuOn({})).toBeUndefined()
  expect(rolesOf(menuOn({ selectionText: 'Anna' }))).toEqual(['copy'])
  expect(menuOn({ isEditable: true })).toEqual([
    { role: 'cut', enabled: false },
    { role: 'copy', enabled: false },
    { role: 'paste', enabled: true },
    { role: 'selectAll', enabled: true },
  ])
  menuOn({ isEditable: true, dictionarySuggestions: ['harmonium'] })[0].click()
  expect(webContents.replaceMisspelling).toHaveBeenCalledWith('harmonium')
})

test('closing the window quits, but only once the show has been put away', async () => {
  const { seen, ask, openShow, home } = await launch()
  await ask('newShow', 'Harmonium')
  const { path } = await openShow()
  const locks = () => readdirSync(home).filter((name) => name.endsWith('.lock'))
  expect(locks()).toHaveLength(1)
  seen.windows[0].close()
  expect(seen.exitCode).toBeUndefined()
  await eventually(() => seen.exitCode).toBe(0)
  expect(readShow(path).title).toBe('Harmonium')
  expect(locks()).toEqual([])
})

test('on a Mac it outlives its window, and the Dock brings the show back', async () => {
  const program = await launch({ platform: 'darwin' })
  const { app, seen, ask } = program
  await ask('newShow', 'Harmonium')
  await ask('setMenus', COMMANDS)
  seen.windows[0].close()
  expect(rolesOf(seen.menus)).toEqual(['appMenu', 'windowMenu'])
  app.emit('activate')
  await eventually(() => seen.windows[0]?.page).toBeDefined()
  expect(await titleIn(program)()).toBe('Harmonium')
  expect(seen.exitCode).toBeUndefined()
})
