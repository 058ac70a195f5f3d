import { spawnSync } from 'node:child_process'
import { globSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { ROOT } from './setup/commands.js'

// Each is bundled and run by itself, since a test runner's module wrappers would distort its times.
const [filter = ''] = process.argv.slice(2)
const files = globSync('{src-*,e2e}/**/*.bench.ts', { cwd: ROOT }).sort()
for (const file of files.filter((name) => name.includes(filter))) {
  const output = { entryFileNames: 'bench.js' }
  const options = { ssr: file, outDir: 'out/bench', rollupOptions: { output } }
  await build({ root: ROOT, configFile: false, logLevel: 'error', build: options })
  const { status } = spawnSync(process.execPath, [join(ROOT, 'out', 'bench', 'bench.js')], {
    stdio: 'inherit',
  })
  if (status !== 0) process.exitCode = 1
}
