import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { run, TAIL } from './run'
import { namesIn } from './shot-folder'
import { askQueue, clusterOf, type Job, titleOf } from './slurm-jobs'

/** As in submit-slurm.sh. */
const MOST_TASKS = 1000

/** How a task can die, the most telling first. */
const DEATHS: [state: RegExp, words: string][] = [
  [/^OUT_OF_ME/, 'ran out of memory. Ask for more with SBATCH_MEM_PER_NODE'],
  [/^(TIMEOUT|DEADLINE)/, 'reached its time limit. Raise SBATCH_TIMELIMIT, or lower CHUNK'],
  [/^(NODE_FAIL|BOOT_FAIL)/, 'lost its node. Render again'],
  [/^PREEMPTED/, 'had to give way to another job. Render again'],
  [/^CANCELLED/, 'was cancelled'],
]

/** Why a shot lacks frames, from all that was said about it and from what Slurm knows. */
export function causeIn(output: string, slug: string, death?: string, otherwise?: string): string {
  const lastOf = (pattern: RegExp) => [...output.matchAll(pattern)].at(-1)?.[1]?.trim()
  const missing = lastOf(/line \d+: (.*): (?:command not found|No such file or directory)/g)
  return (
    death ??
    lastOf(new RegExp(`^FAILED ${slug} \\d+: (.*)`, 'gm')) ??
    (/No space left/.test(output) ? 'the disk is full' : undefined) ??
    (missing && `Blender was not found on the nodes as ${missing}`) ??
    lastOf(/^(sbatch: .*|slurmstepd.*)/gm) ??
    lastOf(/^(\w+Error: .*)/gm) ??
    lastOf(/^Error: (.*)/gm) ??
    otherwise ??
    'Blender ended without writing them'
  )
}

/** From such as "42_7", "42_7.batch" or "42_[3-9,12%4]". Nothing means the whole job. */
function tasksIn(id: string): number[] | undefined {
  return /_\[?([\d,-]+)/
    .exec(id)?.[1]!
    .split(',')
    .flatMap((range) => {
      const [first = 0, last = first] = range.split('-').map(Number)
      return Array.from({ length: last - first + 1 }, (_, at) => first + at)
    })
}

const rowsIn = ({ isOk, said }: { isOk: boolean; said: string }) =>
  [...(isOk ? said : '').matchAll(/^\s*(\d[^|\n]*)\|([^|\n]+)(?:\|(.*))?/gm)].map(
    ([, id, state, exit]) => ({ tasks: tasksIn(id!), state: state!, exit }),
  )

/** Where accounting is off, or has yet to hear, the queue still knows for a few minutes. */
async function endingsOf(job: Job, signal: AbortSignal) {
  const which = job.id ? `--jobs=${job.id}` : `--name=${job.name}`
  const args = ['--noheader', '--parsable2', which, '--format=JobID,State,ExitCode']
  const answers = await Promise.all([
    run('sacct', [...args, ...clusterOf(job)], { signal }),
    askQueue(job, signal),
  ])
  signal.throwIfAborted()
  return answers.flatMap(rowsIn)
}

function logsOf({ folder, name }: Job) {
  return namesIn(join(folder, 'logs'))
    .filter((file) => file.startsWith(`${name}_`))
    .flatMap((file) => {
      try {
        const text = readFileSync(join(folder, 'logs', file), 'utf8').slice(-TAIL)
        return { tasks: tasksIn(file), text }
      } catch {
        return []
      }
    })
}

/** For a job that has ended, gives a way to ask why one of its shots lacks frames. */
export async function causesOf(job: Job, signal: AbortSignal): Promise<(slug: string) => string> {
  const [endings, logs] = [await endingsOf(job, signal), logsOf(job)]
  return (slug) => {
    const own = job.chunks?.flatMap((shot, at) =>
      shot === slug ? [at % (job.arrayLimit ?? MOST_TASKS)] : [],
    )
    const isOwn = ({ tasks }: { tasks?: number[] }) =>
      !own || !tasks || tasks.some((task) => own.includes(task))
    const rows = endings.filter(isOwn)
    const death = DEATHS.find(([pattern]) => rows.some(({ state }) => pattern.test(state)))?.[1]
    const failed = rows.find(({ state }) => state === 'FAILED')
    const [task, see] = [`a task of ${titleOf(job)}`, `See logs/${job.name}_*.log`]
    const unknown = `${titleOf(job)} has ended, and Slurm has no account of why. ${see}`
    const exit = failed && `${task} failed${failed.exit ? ` with ${failed.exit}` : ''}. ${see}`
    const output = logs.filter(isOwn).map(({ text }) => text)
    return causeIn(
      output.join('\n'),
      slug,
      death && `${task} ${death}`,
      rows.length === 0 ? unknown : exit,
    )
  }
}
