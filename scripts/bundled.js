import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { build } from 'vite'
import { ROOT } from './setup/commands.js'

/** Bundles one source file and runs it by itself. */
export async function runBundled(file, args = []) {
  const output = { entryFileNames: 'bench.js' }
  const options = { ssr: file, outDir: 'out/bench', rollupOptions: { output } }
  await build({ root: ROOT, configFile: false, logLevel: 'error', build: options })
  const { status } = spawnSync(
    process.execPath,
    [join(ROOT, 'out', 'bench', 'bench.js'), ...args],
    {
      stdio: 'inherit',
    },
  )
  if (status !== 0) process.exitCode = 1
}
