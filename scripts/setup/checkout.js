import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { giveUp, installed, ROOT, say, step } from './commands.js'

const SOURCES = ['src-core', 'src-main', 'src-renderer', 'assets', 'electron.vite.config.ts']

/** An installed package comes built, and has no sources. */
const isCheckout = () => existsSync(join(ROOT, 'src-core'))

function filesIn(path) {
  if (!existsSync(path)) return []
  if (!statSync(path).isDirectory()) return [path]
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)))
}

function digest(paths) {
  const hash = createHash('sha256')
  for (const file of paths.flatMap((path) => filesIn(join(ROOT, path))))
    if (!/\.(test|bench)\.ts$/.test(file))
      hash.update(file.slice(ROOT.length)).update(readFileSync(file))
  return hash.digest('hex')
}

function whenChanged(paths, stamp, work) {
  const now = digest(paths)
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === now) return
  work()
  writeFileSync(stamp, now)
}

export function ensurePackages() {
  if (!isCheckout()) return
  whenChanged(['package-lock.json'], installed('.apprentice-lock'), () => {
    say('installing packages')
    const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']
    if (!step('npm', [...args, '--loglevel=error'], { shell: process.platform === 'win32' }))
      giveUp('npm ci failed.')
  })
}

export function ensureBuild() {
  if (!isCheckout()) return
  whenChanged([...SOURCES, 'package-lock.json'], join(ROOT, 'out', '.sources'), () => {
    say('building')
    const args = [installed('electron-vite/bin/electron-vite.js'), 'build', '--logLevel', 'error']
    if (!step(process.execPath, args)) giveUp('the build failed.')
  })
}
