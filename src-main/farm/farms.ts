import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import which from 'which'
import { blenderArguments } from '#core/export/farm-files'
import { BadInput } from '#core/show/bad-input'
import type { ExportedShot } from './shot-folder'

interface Work {
  folder: string
  /** Each with the frames that it lacks. */
  shots: { shot: ExportedShot; missing: number[] }[]
  /** The program's name or path, if the director has set one. */
  blender?: string
  signal: AbortSignal
}

/** Does the work, and gives all that was said about each shot in doing it. */
type Farm = (work: Work) => Promise<(slug: string) => string>

const USUAL_PLACES = ['blender', '/Applications/Blender.app/Contents/MacOS/Blender']
/** Characters of a program's output that are kept to find a cause in. */
const TAIL = 20_000

/** Gives its output's end, with how it ended if that was badly. */
function run(command: string, args: string[], signal?: AbortSignal, env = {}): Promise<string> {
  return new Promise((done) => {
    let said = ''
    const child = spawn(command, args, {
      ...{ signal, killSignal: 'SIGKILL', env: { ...process.env, ...env } },
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text: string) => {
        said = (said + text.replace(/^Fra:.*\n/gm, '')).slice(-TAIL)
      })
    child.on('error', ({ message }) => (said += `\nError: ${message}`))
    child.on('close', (code, killer) => {
      const end = killer ? `was stopped by ${killer}` : `exited with ${code}`
      done(code === 0 ? said : `Error: ${command} ${end}\n${said}`)
    })
  })
}

function findBlender(setting = process.env.APPRENTICE_BLENDER): string {
  const found = (setting ? [setting] : USUAL_PLACES)
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean)
  if (found) return found
  throw new BadInput(
    setting
      ? `Blender was not found at ${setting}`
      : 'Blender was not found. Install it, and put it on the PATH or say where it is.',
  )
}

const local: Farm = async ({ shots, blender, signal }) => {
  const program = findBlender(blender)
  const said = new Map<string, string>()
  for (const { shot, missing } of shots) {
    const args = blenderArguments(join(shot.path, 'render.py'), `${missing[0]}-${missing.at(-1)}`)
    const output = await run(program, args, signal)
    said.set(shot.slug, output)
    if (signal.aborted || output.includes('the disk is full')) break
  }
  return (slug) => said.get(slug) ?? 'Error: it was not started, since the disk is full'
}

function logsOf(folder: string, job: string): string[] {
  try {
    return readdirSync(join(folder, 'logs'))
      .filter((name) => name.startsWith(job))
      .map((name) => readFileSync(join(folder, 'logs', name), 'utf8').slice(-TAIL))
  } catch {
    return []
  }
}

/** Blender is looked for by the nodes, which may have it where this machine does not. */
const slurm: Farm = async ({ folder, shots, blender = process.env.APPRENTICE_BLENDER, signal }) => {
  if (!which.sync('sbatch', { nothrow: true }))
    throw new BadInput('Slurm was not found: sbatch is not on the PATH.')
  const job = `apprentice-${randomUUID().slice(0, 8)}`
  const args = ['--wait', `--job-name=${job}`, `--output=logs/${job}_%a.log`]
  const env = {
    SHOTS: shots.map(({ shot }) => shot.slug).join(' '),
    ...(blender && { BLENDER: blender }),
  }
  const said = await run('bash', [resolve(folder, 'submit-slurm.sh'), ...args], signal, env)
  if (signal.aborted) await run('scancel', [`--name=${job}`])
  const logs = logsOf(folder, job)
  return (slug) => [said, ...logs, ...logs.filter((log) => log.includes(slug))].join('\n')
}

export const FARMS = { local, slurm }
