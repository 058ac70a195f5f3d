import { spawn, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { constants } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..')

/** Set-up talks on standard error, since standard output belongs to the command's result. */
export const say = (message) => console.error(`apprentice: ${message}`)

export function giveUp(message) {
  say(message)
  process.exit(1)
}

export function findOnPath(name) {
  const files = process.platform === 'win32' ? [`${name}.exe`, `${name}.cmd`] : [name]
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => files.map((file) => join(folder, file)))
    .find(existsSync)
}

/** Runs one set-up step to its end and says whether it succeeded. */
export function step(command, args, options = {}) {
  return spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options }).status === 0
}

/** Only root on Debian or its kin can. */
export function aptInstall(...packages) {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return false
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  step('apt-get', ['update', '-qq'])
  return step('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { env })
}

/** How a user or the system asks a program to stop. */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

/** As a shell reports it. */
export const exitCodeOf = (code, signal) => code ?? 128 + constants.signals[signal]

/** Lets another program take this one's place: its streams, its signals and its exit code. */
export function handOver(command, args, env = process.env) {
  const child = spawn(command, args, { stdio: 'inherit', env })
  for (const signal of STOP_SIGNALS) process.on(signal, () => child.kill(signal))
  child.on('error', (error) => giveUp(`could not start ${command}: ${error.message}`))
  child.on('exit', (code, signal) => process.exit(exitCodeOf(code, signal)))
  return new Promise(() => {})
}

export const installed = (path) => join(ROOT, 'node_modules', path)
