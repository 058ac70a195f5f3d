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

function showWindow() {
  const window = BrowserWindow.getAllWindows()[0] ?? openWindow(host, BUILT)
  if (window.isMinimized()) window.restore()
  window.focus()
}

function open(path: string | undefined) {
  void app.whenReady().then(async () => {
    showWindow()
    if (path === undefined) return
    await host.openFile({ path }).catch((error: Error) => {
      if (error.name !== 'AbortError' && host.state().offer?.cause !== error.message)
        dialog.showErrorBox('Apprentice cannot open that', error.message)
    })
  })
}

function start(input: string | undefined) {
  declareScheme()
  void app.whenReady().then(() => {
    session.defaultSession.setPermissionRequestHandler((_contents, _permission, grant) =>
      grant(false),
    )
    session.defaultSession.setPermissionCheckHandler(() => false)
    serveRenderer(BUILT)
  })
  open(input)

  app.on('second-instance', (_event, _argv, _folder, data) =>
    open((data as { input?: string }).input),
  )
  app.on('open-file', (event, path) => {
    event.preventDefault()
    open(path)
  })
  app.on('activate', () => open(undefined))
  app.on('window-all-closed', () => process.platform === 'darwin' || app.quit())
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
