import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { ensureBuild, ensurePackages } from './setup/checkout.js'
import { ensureChromium } from './setup/chromium.js'
import { installed, ROOT } from './setup/commands.js'
import { ensureNode } from './setup/node.js'
import { ensureReaders } from './setup/readers.js'

function tool(script, ...args) {
  const { status } = spawnSync(process.execPath, [installed(script), ...args], {
    cwd: ROOT,
    stdio: 'inherit',
  })
  if (status !== 0) process.exit(status ?? 1)
}

/** The window's specs that `npm test` has time for. `npm run test:window` runs the rest. */
const MAIN_SPECS = String.raw`(spine|tutorial|keeping)\.spec`

const [task, ...args] = process.argv.slice(2)

const tasks = {
  build: ensureBuild,
  prepare: ensureBuild,
  installers() {
    ensureBuild()
    tool('electron-builder/cli.js', '--publish', 'never', ...args)
  },
  install: () => tool('vitest/vitest.mjs', 'run', '--mode', 'outside', ...args),
  long() {
    ensureBuild()
    for (const [file, runs] of Object.entries({
      'pipeline.test': 250,
      'crash.test': 200,
      'fuzz.test': 10_000,
    })) {
      process.env.RUNS = String(runs)
      tool('vitest/vitest.mjs', 'run', file, ...args)
    }
  },
  format: () => tool('prettier/bin/prettier.cjs', '--write', '--log-level=warn', '.'),
  typecheck: () => tool('vue-tsc/bin/vue-tsc.js', '--noEmit'),
  lint() {
    tool('eslint/bin/eslint.js', '--max-warnings=0', '.')
    tool('knip/bin/knip.js', '--no-progress')
    tool('prettier/bin/prettier.cjs', '--check', '--log-level=warn', '.')
  },
  async bench() {
    ensureBuild()
    await ensureChromium()
    tool('../scripts/bench.js', ...args)
  },
  async fit() {
    const { runBundled } = await import('./bundled.js')
    await runBundled('src-main/cli/fit.ts', args)
  },
  farm() {
    ensureBuild()
    ensureReaders()
    tool('vitest/vitest.mjs', 'run', '--mode', 'farm', ...args)
  },
  async test() {
    ensureBuild()
    tool('vitest/vitest.mjs', 'run', ...args)
    if (args.length > 0) return
    await ensureChromium()
    tool('@playwright/test/cli.js', 'test', '--grep', MAIN_SPECS)
  },
  async window() {
    ensureBuild()
    await ensureChromium()
    tool('@playwright/test/cli.js', 'test', '--grep-invert', MAIN_SPECS, ...args)
  },
}

await ensureNode()
// npm prepares a package in the middle of installing for it, and also before packing a bare clone.
if (task !== 'prepare' || !existsSync(installed('electron-vite'))) ensurePackages()
await tasks[task]()
