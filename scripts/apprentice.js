#!/usr/bin/env node
import module from 'node:module'
import { join } from 'node:path'
import { ensureBuild, ensurePackages } from './setup/checkout.js'
import { cacheFolder, ensureNode } from './setup/node.js'
import { openWindow } from './setup/window.js'

await ensureNode()
ensurePackages()
ensureBuild()

// npm runs scripts from the package's root, but paths mean what they meant where they were typed.
const { npm_lifecycle_event: script, npm_package_name: name, INIT_CWD: typedIn } = process.env
if (script === 'start' && name === 'apprentice' && typedIn) process.chdir(typedIn)

// Compiled code is kept between runs, for the worker threads too.
const { directory } = module.enableCompileCache(join(cacheFolder(), 'apprentice', 'compiled'))
if (directory) process.env.NODE_COMPILE_CACHE = directory

const { main } = await import('../out/main/cli.js')
process.exitCode = await main(process.argv.slice(2), openWindow)
