import { globSync } from 'node:fs'
import { runBundled } from './bundled.js'
import { ROOT } from './setup/commands.js'

// Each is bundled and run by itself, since a test runner's module wrappers would distort its times.
const [filter = ''] = process.argv.slice(2)
const files = globSync('{src-*,e2e}/**/*.bench.ts', { cwd: ROOT }).sort()
for (const file of files.filter((name) => name.includes(filter))) await runBundled(file)
