import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { ROOT } from '../../src-core/testing/shared'

export const BIN = join(ROOT, 'scripts', 'apprentice.js')

/** Keeps the record of the tests' exports out of the real state folder. */
export const TEST_ENV = {
  APPRENTICE_STATE: join(ROOT, 'node_modules', '.cache', 'apprentice-state'),
}

/** A promise of how it ended, which also has the process as `child`. */
export function started(command, args, options = {}) {
  const env = { ...process.env, ...TEST_ENV, ...options.env }
  const child = spawn(command, args, { ...options, env, stdio: ['ignore', 'pipe', 'pipe'] })
  const ended = new Promise((resolve, reject) => child.on('error', reject).on('close', resolve))
  const all = Promise.all([ended, text(child.stdout), text(child.stderr)])
  return Object.assign(
    all.then(([status, stdout, stderr]) => ({ status, stdout, stderr })),
    { child },
  )
}

export const apprentice = (args, options) => started(process.execPath, [BIN, ...args], options)
