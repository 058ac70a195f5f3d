import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { installed, say, step } from './commands.js'

/** Looks without importing the package, since importing it starts a download. */
export function findElectron() {
  const pointer = installed('electron/path.txt')
  if (!existsSync(pointer)) return undefined
  return [installed(`electron/dist/${readFileSync(pointer, 'utf8').trim()}`)].find(existsSync)
}

/** Downloads the binary if that has not been tried since the packages were installed. */
export function obtainElectron() {
  const installer = installed('electron/install.js')
  const tried = installed('electron/.download-tried')
  if (!findElectron() && existsSync(installer) && !existsSync(tried)) {
    say('downloading Electron')
    step(process.execPath, [installer], { stdio: 'ignore', timeout: 180_000 })
    writeFileSync(tried, '')
  }
  return findElectron()
}
