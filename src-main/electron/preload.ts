import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '../host/api'

const bridge: Bridge = {
  post: (message) => ipcRenderer.send('host', message),
  listen: (listener) =>
    void ipcRenderer.on('host', (_event, message: unknown) => listener(message)),
}

contextBridge.exposeInMainWorld('apprentice', bridge)
