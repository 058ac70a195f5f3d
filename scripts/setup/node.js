import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { findOnPath, giveUp, handOver, say, step } from './commands.js'

/** better-sqlite3 crashes without Node-API 10, which came in Node 22.14 and 23.6. */
const isRecentEnough = () => Number(process.versions.napi) >= 10

export function cacheFolder() {
  if (process.env.XDG_CACHE_HOME) return process.env.XDG_CACHE_HOME
  if (process.platform === 'win32') return process.env.LOCALAPPDATA ?? homedir()
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache')
}

/** Returns only under a recent Node. Under an old one it runs this same command again in Node 24. */
export async function ensureNode() {
  if (isRecentEnough()) return
  const home = join(cacheFolder(), 'apprentice', 'node-24')
  const node = join(home, process.platform === 'win32' ? 'node.exe' : 'bin/node')
  const needed = `Node 22.14 or later is needed (but not 23.0 to 23.5), and this is ${process.versions.node}`
  if (process.execPath === node) giveUp(`${needed}. Delete ${home} and try again.`)
  if (!existsSync(node)) {
    const micromamba = findOnPath('micromamba')
    if (!micromamba) giveUp(`${needed}. Install Node 24 and try again.`)
    say(`${needed}. Making a Node 24 in ${home}`)
    const args = ['create', '-y', '-q', '-p', home, '-c', 'conda-forge', 'nodejs=24']
    if (!step(micromamba, args)) giveUp('micromamba could not install Node 24.')
  }
  const PATH = dirname(node) + delimiter + process.env.PATH
  await handOver(node, process.argv.slice(1), { ...process.env, PATH })
}
