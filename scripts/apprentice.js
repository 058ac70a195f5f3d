#!/usr/bin/env node
import { resolve } from 'node:path'
import { ensureBuild, ensurePackages } from './setup/checkout.js'
import { handOver, ROOT } from './setup/commands.js'
import { obtainElectron } from './setup/electron.js'
import { ensureNode } from './setup/node.js'

await ensureNode()
ensurePackages()
ensureBuild()

// npm runs scripts from the package's root, but paths mean what they meant where they were typed.
const { npm_lifecycle_event: script, npm_package_name: name, INIT_CWD: typedIn } = process.env
if (script === 'start' && name === 'apprentice' && typedIn) process.chdir(typedIn)

/** Resolves to false where there is no Electron to open. */
async function openWindow(input) {
  const electron = obtainElectron()
  return electron ? handOver(electron, input ? [ROOT, resolve(input)] : [ROOT]) : false
}

const { main } = await import('../out/main/cli.js')
process.exitCode = await main(process.argv.slice(2), openWindow)
