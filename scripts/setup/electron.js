import { spawn } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { installed, say } from './commands.js'

/** Milliseconds that a start waits for the download. */
const PATIENCE = 120_000

/** Looks without importing the package, since importing it starts a download. */
export function findElectron() {
  const pointer = installed('electron/path.txt')
  if (!existsSync(pointer)) return undefined
  return [installed(`electron/dist/${readFileSync(pointer, 'utf8').trim()}`)].find(existsSync)
}

/** Resolves when it has ended. The installer writes `path.txt` last, so half a download is never used. */
function download(installer) {
  const child = spawn(process.execPath, [installer], { stdio: 'ignore' })
  process.on('exit', () => child.kill())
  child.unref()
  return new Promise((resolve) => child.on('exit', resolve).on('error', resolve))
}

/** Gives the `program`, or the `reason` that there is none. A slow download goes on behind the browser face. */
export async function obtainElectron() {
  if (findElectron()) return { program: findElectron() }
  const installer = installed('electron/install.js')
  if (!existsSync(installer)) return { reason: 'Electron is not installed' }
  say('downloading Electron')
  const waiting = new AbortController()
  const reason = await Promise.race([
    download(installer).then(() => 'Electron could not be downloaded (each start tries again)'),
    sleep(PATIENCE, 'Electron is still downloading', { signal: waiting.signal }),
  ])
  waiting.abort()
  return findElectron() ? { program: findElectron() } : { reason }
}
