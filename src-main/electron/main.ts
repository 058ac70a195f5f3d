import { resolve } from 'node:path'
import { app, BrowserWindow, dialog, session } from 'electron'
import { Host } from '../host/host'
import { declareScheme, serveRenderer } from './scheme'
import { desktop, openWindow } from './window'

const BUILT = new URL(/* @vite-ignore */ '..', import.meta.url)
const host = new Host({ built: BUILT, desktop })

/** Unpackaged, the first argument that is no switch is the app itself. */
const inputIn = (argv: string[]) =>
  argv.slice(1).filter((argument) => !argument.startsWith('-'))[app.isPackaged ? 0 : 1]

/** scripts/setup/window.js waits for this line, and serves a browser if the program fails before it. */
function reportOpen() {
  console.log('apprentice: the window is open')
  return true
}

async function failToStart({ message }: Error) {
  console.error(`apprentice: ${message}`)
  if (app.isPackaged) dialog.showErrorBox('Apprentice cannot start', message)
  await host.stop()
  app.exit(1)
  return false
}

let opening: Promise<boolean> | undefined

/** Gives whether there is a window to work in. */
async function showWindow() {
  await app.whenReady()
  if (BrowserWindow.getAllWindows().length === 0)
    opening = openWindow(host, BUILT).then(reportOpen, failToStart)
  if (!(await opening)) return false
  const [window] = BrowserWindow.getAllWindows()
  if (window?.isMinimized()) window.restore()
  window?.focus()
  return !!window
}

/** The window comes first, so that a start that fails leaves no new show behind. */
async function open(path: string | undefined) {
  if (!(await showWindow()) || path === undefined) return
  await host.openFile({ path }).catch((error: Error) => {
    if (error.name !== 'AbortError' && host.state().offer?.cause !== error.message)
      dialog.showErrorBox('Apprentice cannot open that', error.message)
  })
}

function start(input: string | undefined) {
  // Allows WebGL in software where there is no GPU. It is unsafe for strangers' pages, and we load none.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader')
  declareScheme()
  void app.whenReady().then(() => {
    session.defaultSession.setPermissionRequestHandler((_contents, _permission, grant) =>
      grant(false),
    )
    session.defaultSession.setPermissionCheckHandler(() => false)
    serveRenderer(BUILT)
  })
  void open(input)

  app.on('second-instance', (_event, _argv, _folder, data) =>
    open((data as { input?: string }).input),
  )
  app.on('open-file', (event, path) => {
    event.preventDefault()
    void open(path)
  })
  app.on('activate', () => open(undefined))
  app.on('window-all-closed', () => {
    // A Mac's program stays, but the window's commands have gone with the window.
    if (process.platform === 'darwin') desktop.showMenus([], () => {})
    else app.quit()
  })
  app.once('will-quit', (event) => {
    event.preventDefault()
    // Electron may still be unwinding the quit that was just prevented, and would ignore another.
    void host.stop().finally(() => app.exit())
  })
}

// Chromium may reorder a second instance's arguments, so its input is passed as data.
const given = inputIn(process.argv)
const input = given && resolve(given)
if (app.requestSingleInstanceLock({ input })) start(input)
else app.quit()
