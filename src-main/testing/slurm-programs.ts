import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'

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

/** Writes stand-ins for Slurm's programs, which run nothing. `path` is a PATH that finds them first. */
export function slurmIn(folder) {
  mkdirSync(folder, { recursive: true })
  const set = (name, text) => writeFileSync(join(folder, name), text)
  for (const [name, body] of Object.entries(PROGRAMS)) {
    const script = `#!/bin/sh\ncd "${folder}"\necho "$*" >>${name}.calls\n${body}\n`
    writeFileSync(join(folder, name), script, { mode: 0o755 })
  }
  set('queue', '')
  const calls = (name) => {
    const path = join(folder, `${name}.calls`)
    return existsSync(path) ? readFileSync(path, 'utf8').trimEnd().split('\n') : []
  }
  return { set, calls, path: folder + delimiter + process.env.PATH }
}
