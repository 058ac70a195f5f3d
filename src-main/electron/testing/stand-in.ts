import { EventEmitter } from 'node:events'
import { readFile } from 'node:fs/promises'
import { setImmediate } from 'node:timers/promises'
import { vi } from 'vitest'

/** Tells the listeners, and gives whether they let it happen. */
export function isAllowed(emitter, name, ...args) {
  const preventDefault = vi.fn()
  emitter.emit(name, { preventDefault }, ...args)
  return preventDefault.mock.calls.length === 0
}

/**
 * As much of the `electron` module as we use, with the order of events that its documentation gives,
 * and its refusals of what comes too early or too late. `seen` is what a user would see.
 */
export function standInElectron({ isPackaged = false, isFirst = true, loadFailure } = {}) {
  const seen = { windows: [], menus: [], popup: undefined, exitCode: undefined }
  const schemes = new Map()
  const ipcRenderer = new EventEmitter()
  let [isReady, isQuitting] = [false, false]
  let ready
  const when = (wanted, work) =>
    vi.fn((...args) => {
      if (isReady !== wanted) throw new Error(`called ${wanted ? 'before' : 'after'} app is ready`)
      return work?.(...args)
    })

  const app = Object.assign(new EventEmitter(), {
    isPackaged,
    commandLine: { appendSwitch: when(false) },
    whenReady: () => (ready ??= setImmediate().then(() => void (isReady = true))),
    requestSingleInstanceLock: vi.fn(() => isFirst),
    exit: (code = 0) => void (seen.exitCode ??= code),
    quit() {
      if (isQuitting || !isAllowed(app, 'before-quit')) return
      isQuitting = true
      for (const window of [...seen.windows]) window.close()
      if (isAllowed(app, 'will-quit')) app.exit(0)
      isQuitting = false
    },
  })

  const request = (url) => schemes.get(new URL(url).protocol.slice(0, -1))({ url })

  class BrowserWindow extends EventEmitter {
    static getAllWindows = () => [...seen.windows]
    isDestroyed = () => !seen.windows.includes(this)
    isMinimized = vi.fn(() => false)
    restore = vi.fn()
    focus = vi.fn()
    show = vi.fn()
    webContents = Object.assign(new EventEmitter(), {
      ipc: new EventEmitter(),
      isDestroyed: this.isDestroyed,
      send: (channel, message) => ipcRenderer.emit(channel, {}, structuredClone(message)),
      setWindowOpenHandler: vi.fn(),
      replaceMisspelling: vi.fn(),
      reload: vi.fn(),
    })

    constructor(options) {
      super()
      when(true)()
      this.options = options
      seen.windows.push(this)
    }

    async loadURL(url) {
      this.url = url
      const response = await request(url)
      if (loadFailure || !response.ok) throw new Error(loadFailure ?? 'ERR_FAILED')
      this.page = await response.text()
    }

    close() {
      if (!isAllowed(this, 'close')) return
      seen.windows.splice(seen.windows.indexOf(this), 1)
      this.emit('closed')
      if (seen.windows.length === 0 && !isQuitting) app.emit('window-all-closed')
    }
  }

  ipcRenderer.send = (channel, message) => {
    const [{ webContents, url }] = seen.windows
    webContents.ipc.emit(channel, { senderFrame: { url } }, structuredClone(message))
  }

  const electron = {
    app,
    BrowserWindow,
    ipcRenderer,
    contextBridge: { exposeInMainWorld: vi.fn() },
    dialog: { showOpenDialog: vi.fn(), showSaveDialog: vi.fn(), showErrorBox: vi.fn() },
    Menu: {
      buildFromTemplate: (items) => ({ items, popup: () => (seen.popup = items) }),
      setApplicationMenu: ({ items }) => (seen.menus = items),
    },
    net: { fetch: async (url) => new Response(await readFile(new URL(url))) },
    protocol: {
      registerSchemesAsPrivileged: when(false),
      handle: when(true, (scheme, handler) => schemes.set(scheme, handler)),
    },
    session: {
      defaultSession: {
        setPermissionRequestHandler: when(true),
        setPermissionCheckHandler: when(true),
      },
    },
  }
  return { electron, seen, request }
}
