import { spawn } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { installed, say } from './commands.js'

/** Milliseconds that the first start waits for the download. */
const PATIENCE = 120_000

/** Looks without importing the package, since importing it starts a download. */
export function findElectron() {
  const pointer = installed('electron/path.txt')
  if (!existsSync(pointer)) return undefined
  return [installed(`electron/dist/${readFileSync(pointer, 'utf8').trim()}`)].find(existsSync)
}

/** Goes on until it ends or this process does. The installer writes `path.txt` last, so half a download is never used. */
function download(installer) {
  const child = spawn(process.execPath, [installer], { stdio: 'ignore' })
  process.on('exit', () => child.kill())
  const ended = new Promise((resolve) => child.on('exit', resolve).on('error', resolve))
  return { child, ended }
}

/**
 * Gives the `program`, or the `reason` that there is none. Only the first start waits for a download.
 * Later ones try again behind the browser face, so that nobody who is offline is kept waiting.
 */
export async function obtainElectron() {
  if (findElectron()) return { program: findElectron() }
  const installer = installed('electron/install.js')
  if (!existsSync(installer)) return { reason: 'Electron is not installed' }
  const tried = installed('electron/.download-tried')
  const { child, ended } = download(installer)
  if (!existsSync(tried)) {
    writeFileSync(tried, '')
    say('downloading Electron')
    const hasEnded = await Promise.race([ended.then(() => true), sleep(PATIENCE, false, { ref: false })])
    if (findElectron()) return { program: findElectron() }
    if (hasEnded) return { reason: 'Electron could not be downloaded (the next start tries again)' }
  }
  child.unref()
  return { reason: 'Electron is not downloaded yet (that is being tried meanwhile, for the next start)' }
}
