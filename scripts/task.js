import { spawnSync } from 'node:child_process'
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

const [task, ...args] = process.argv.slice(2)

const tasks = {
  build: ensureBuild,
  format: () => tool('prettier/bin/prettier.cjs', '--write', '--log-level=warn', '.'),
  typecheck: () => tool('vue-tsc/bin/vue-tsc.js', '--noEmit'),
  lint() {
    tool('eslint/bin/eslint.js', '--max-warnings=0', '.')
    tool('prettier/bin/prettier.cjs', '--check', '--log-level=warn', '.')
  },
  async bench() {
    ensureBuild()
    await ensureChromium()
    tool('../scripts/bench.js', ...args)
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
    tool('@playwright/test/cli.js', 'test')
  },
}

await ensureNode()
ensurePackages()
await tasks[task]()
