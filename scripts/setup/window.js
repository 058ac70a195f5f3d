import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { exitCodeOf, ROOT, STOP_SIGNALS } from './commands.js'
import { obtainElectron } from './electron.js'

/** What src-main/electron/main.ts prints once its page has loaded. */
export const IS_OPEN = 'apprentice: the window is open'

/** What Electron says as it fails, and what that means. */
const CAUSES = [
  [/error while loading shared libraries: ([^:]+)/, 'the library $1 is missing'],
  [/as root without --no-sandbox/, 'its sandbox does not run as root'],
  [
    /SUID sandbox|No usable sandbox|move to new namespace/,
    'this system does not allow its sandbox',
  ],
  [/Missing X server|open display|connect to Wayland/i, 'it cannot reach the display'],
  [/^apprentice: (.+)/m, '$1'],
]

function causeIn(said, ending) {
  for (const [pattern, meaning] of CAUSES) {
    const [found, detail] = pattern.exec(said) ?? []
    if (found) return meaning.replace('$1', () => detail)
  }
  const lines = said.trim().split(/\r?\n/)
  const telling = lines.find((line) => /FATAL|Error:/.test(line)) ?? lines.at(-1)
  return telling ? `${ending}, saying "${telling.slice(0, 200)}"` : ending
}

/** Runs Electron to its end. Gives the `cause` if it failed before its window opened, and otherwise its exit `code`. */
async function run(program, args) {
  // Some editors' terminals set this, and it would make Electron a plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], env })
  let [isOpen, wasStopped, said] = [false, false, '']
  child.stderr.on('data', (text) => (isOpen ? process.stderr.write(text) : (said += text)))
  createInterface(child.stdout).on('line', (line) => {
    if (line === IS_OPEN) isOpen = true
    else if (line) console.log(line)
  })
  const closed = new Promise((done) => child.on('close', done))
  const passOn = (signal) => {
    wasStopped = true
    child.kill(signal)
  }
  for (const signal of STOP_SIGNALS) process.on(signal, passOn)
  try {
    const [code, signal] = await once(child, 'exit')
    // Its last words may still be on their way, but its helper processes may hold the pipes for ever.
    await Promise.race([closed, sleep(1000)])
    // A second instance hands its file to the first, and ends with 0.
    if (isOpen || code === 0 || wasStopped || STOP_SIGNALS.includes(signal))
      return { code: exitCodeOf(code, signal) }
    return { cause: causeIn(said, `it ended with ${signal ?? `code ${code}`}`) }
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, passOn)
    for (const pipe of [child.stdout, child.stderr]) pipe.destroy()
  }
}

/** Ends this process when Electron ends, or else gives the reason that no window opened. */
export async function openWindow(input) {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    return 'there is no display for a window'
  const { program, reason } = await obtainElectron()
  if (!program) return reason
  const args = input ? [ROOT, resolve(input)] : [ROOT]
  const { code, cause } = await run(program, args).catch(({ message }) => ({ cause: message }))
  return cause ? `Electron could not start: ${cause}` : process.exit(code)
}
