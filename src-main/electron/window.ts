import { fileURLToPath } from 'node:url'
import { BrowserWindow, dialog, type IpcMainEvent } from 'electron'
import { connectWindow } from '../host/connect'
import type { Desktop, Host } from '../host/host'
import { showContextMenu, showMenus } from './menus'
import { ORIGIN } from './scheme'

const SHOWS = { name: 'Shows', extensions: ['show'] }
const INPUTS = {
  name: 'Scripts and shows',
  extensions: [
    ...['show', 'json', 'fountain', 'spmd', 'fdx', 'pdf', 'docx', 'odt', 'fodt', 'rtf'],
    ...['html', 'htm', 'xhtml', 'md', 'markdown', 'mdown', 'xml', 'tei', 'txt'],
  ],
}

/** A dialog with no parent can be lost behind the window, and the show edited meanwhile. Only the window asks for one. */
const parent = () => BrowserWindow.getAllWindows()[0]!

export const desktop: Desktop = {
  showMenus,
  async chooseFile() {
    const filters = [INPUTS, { name: 'All files', extensions: ['*'] }]
    return (await dialog.showOpenDialog(parent(), { properties: ['openFile'], filters }))
      .filePaths[0]
  },
  async chooseFolder(defaultPath) {
    return (
      await dialog.showOpenDialog(parent(), {
        defaultPath,
        properties: ['openDirectory', 'createDirectory'],
      })
    ).filePaths[0]
  },
  async choosePlace(defaultPath) {
    const { canceled, filePath } = await dialog.showSaveDialog(parent(), {
      defaultPath,
      filters: [SHOWS],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    return canceled ? undefined : filePath
  },
}

const isOwnPage = ({ senderFrame }: IpcMainEvent) => !!senderFrame?.url.startsWith(`${ORIGIN}/`)

/** Resolves once the window is showing its page, or has been closed. Rejects if the page cannot start. */
export function openWindow(host: Host, built: URL): Promise<void> {
  const window = new BrowserWindow({
    width: 1600,
    height: 1000,
    minWidth: 1000,
    minHeight: 640,
    backgroundColor: '#15171c',
    show: false,
    webPreferences: {
      preload: fileURLToPath(new URL('preload/preload.cjs', built)),
      sandbox: true,
      contextIsolation: true,
    },
  })
  const { webContents } = window
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.on('will-navigate', (event) => event.preventDefault())
  webContents.on('context-menu', (_event, clicked) => showContextMenu(window, clicked))
  const part = connectWindow(host, {
    post: (message) => webContents.isDestroyed() || webContents.send('host', message),
    on: (hear) => webContents.ipc.on('host', (event, message) => isOwnPage(event) && hear(message)),
  })
  window.once('closed', part)

  return new Promise((resolve, reject) => {
    let isUp = false
    // The host has the show, so a page that has crashed loses nothing by being loaded again.
    webContents.on('render-process-gone', (_event, { reason }) => {
      if (!isUp) reject(new Error(`its page could not start (${reason})`))
      else if (reason === 'crashed' || reason === 'oom')
        setTimeout(() => webContents.isDestroyed() || webContents.reload(), 1000)
    })
    // Quitting also makes the load fail, and is no failure.
    window.once('close', () => resolve())
    window.loadURL(`${ORIGIN}/index.html`).then(() => {
      isUp = true
      if (!window.isDestroyed()) window.show()
      resolve()
    }, reject)
  })
}
