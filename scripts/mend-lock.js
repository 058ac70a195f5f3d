import { existsSync, readFileSync, writeFileSync } from 'node:fs'

// better-sqlite3 comes compiled, and says so with `gypfile: false`. npm leaves that out whenever it
// writes the lock file, and would then run node-gyp, which needs Python. So npm runs this afterwards.
// `ignore-scripts` in an .npmrc would also stop `npm pack` from building.
const path = new URL('../package-lock.json', import.meta.url)
const lock = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined
const entry = lock?.packages['node_modules/better-sqlite3']
if (entry && entry.gypfile !== false) {
  entry.gypfile = false
  writeFileSync(path, `${JSON.stringify(lock, null, 2)}\n`)
}
