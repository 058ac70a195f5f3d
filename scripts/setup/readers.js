import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { aptInstall, findOnPath, giveUp, say, step } from './commands.js'
import { cacheFolder } from './node.js'

/** Each program that the farm's tests run, with the Debian packages that bring it. */
const PROGRAMS = {
  blender: ['blender', 'python3-numpy'],
  slurmctld: ['slurm-wlm'],
  munged: ['munge'],
  ip: ['iproute2'],
  hostname: ['hostname'],
}

/** A folder that holds OpenUSD's `usdchecker`, and a `python` that can import it. */
export const USD_PROGRAMS = process.env.OPENUSD_BIN ?? join(cacheFolder(), 'apprentice/openusd/bin')

export function ensureReaders() {
  const missing = Object.keys(PROGRAMS).filter((name) => !findOnPath(name))
  if (missing.length > 0) {
    say(`installing ${missing.join(', ')} for the farm’s tests`)
    if (!aptInstall(...missing.flatMap((name) => PROGRAMS[name])))
      giveUp(`the farm’s tests need root, and these on the PATH: ${missing.join(', ')}.`)
  }
  if (existsSync(join(USD_PROGRAMS, 'usdchecker'))) return
  say('installing OpenUSD for the farm’s tests')
  const args = [
    'create',
    '-y',
    '-q',
    '-p',
    join(USD_PROGRAMS, '..'),
    '-c',
    'conda-forge',
    'openusd',
  ]
  if (process.env.OPENUSD_BIN || !step('micromamba', args))
    giveUp('OpenUSD was not found. Install micromamba, or set OPENUSD_BIN.')
}
