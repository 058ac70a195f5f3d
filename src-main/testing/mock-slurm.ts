import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { scratchFolder } from './scratch'

/** Each notes that it was called, and answers from a file. With no file it fails, as Slurm's own would. */
const PROGRAMS = {
  sbatch: `[ -e refusal ] && cat refusal >&2 && exit 1
    echo '42_[0-99]|PENDING' >queue; echo 42`,
  squeue: `[ -e silence ] && echo 'slurm_load_jobs error: Unable to contact slurm controller' >&2 && exit 1
    cat queue`,
  sacct: `[ -e slowness ] && exec sleep 1000
    cat account 2>/dev/null || { echo 'Slurm accounting storage is disabled' >&2; exit 1; }`,
  scancel: `[ -e refusal ] && cat refusal >&2 && exit 1
    echo '42_[0-99]|CANCELLED' >queue`,
}

/** Puts stand-ins for Slurm's programs first on the PATH. They run nothing. */
export function mockSlurm() {
  const folder = scratchFolder()
  const set = (name, text) => writeFileSync(join(folder, name), text)
  for (const [name, body] of Object.entries(PROGRAMS)) {
    const script = `#!/bin/sh\ncd "${folder}"\necho "$*" >>${name}.calls\n${body}\n`
    writeFileSync(join(folder, name), script, { mode: 0o755 })
  }
  set('queue', '')
  vi.stubEnv('PATH', folder + delimiter + process.env.PATH)
  onTestFinished(() => void vi.unstubAllEnvs())
  const calls = (name) => {
    const path = join(folder, `${name}.calls`)
    return existsSync(path) ? readFileSync(path, 'utf8').trimEnd().split('\n') : []
  }
  return { set, calls }
}
