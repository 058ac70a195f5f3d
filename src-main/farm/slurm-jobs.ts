import { randomUUID } from 'node:crypto'
import { readFileSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import which from 'which'
import { z } from 'zod'
import type { FarmSettings } from '#core/export/farm-settings'
import { BadInput } from '#core/show/bad-input'
import { writeWhole } from '../store/files'
import { lastLineOf, run } from './run'
import { framesOf, isWholePicture, namesIn, pictureOf, shotIn } from './shot-folder'

const RECORD = /^\.(apprentice-[0-9a-f]{8})\.job$/
const recordSchema = z.object({
  shots: z.array(z.string()),
  arrayLimit: z.int().min(1).optional(),
  /** These are known only once sbatch has answered. */
  id: z.string().regex(/^\d+$/).optional(),
  cluster: z.string().optional(),
  /** The shot of each run of frames, in the order in which they are dealt to the tasks. */
  chunks: z.array(z.string()).optional(),
})

/** A job that was submitted from a folder. Slurm is asked by its name, since it uses numbers again. */
export type Job = z.infer<typeof recordSchema> & { folder: string; name: string }

const ENDED =
  /\b(COMPLETED|FAILED|CANCELLED|TIMEOUT|OUT_OF_MEMORY|NODE_FAIL|BOOT_FAIL|PREEMPTED|DEADLINE)\b/
/** Milliseconds between questions, which grow rarer so as to spare a busy controller. */
const PAUSE = { first: 250, growth: 1.5, longest: 15_000 }
/** About five minutes' worth, which outlasts a controller's restart. */
const MOST_SILENCES = 20
/** Milliseconds for which a cancelled job is waited for. */
const CANCELLING = 60_000

const recordOf = ({ folder, name }: Job) => join(folder, `.${name}.job`)
const record = (job: Job) => writeWhole(recordOf(job), JSON.stringify(recordSchema.parse(job)))
export const forgetJob = (job: Job) => rmSync(recordOf(job), { force: true })

export const titleOf = ({ id, name }: Job) => `Slurm job ${id ?? name}`
export const clusterOf = ({ cluster }: Job) => (cluster ? [`--clusters=${cluster}`] : [])

/** Those whose end no Apprentice has seen. */
export const jobsIn = (folder: string): Job[] =>
  namesIn(folder).flatMap((file) => {
    const name = RECORD.exec(file)?.[1]
    if (!name) return []
    try {
      const text = readFileSync(join(folder, file), 'utf8')
      return { ...recordSchema.parse(JSON.parse(text)), folder, name }
    } catch {
      return []
    }
  })

/** A line for each task, with its state. Slurm lists those that have ended for a few minutes. */
export const askQueue = (job: Job, signal?: AbortSignal) =>
  run(
    'squeue',
    [
      '--noheader',
      '--all',
      '--states=all',
      `--name=${job.name}`,
      '--format=%i|%T',
      ...clusterOf(job),
    ],
    { signal },
  )

const hasAllFrames = ({ folder, shots }: Job) =>
  shots.every((slug) => {
    const shot = shotIn(folder, slug)
    return !shot || framesOf(shot).every((frame) => isWholePicture(pictureOf(shot, frame)))
  })

/** Fails where it cannot be told, since to guess wrongly would spoil frames or pay for them twice. */
export async function isRunning(job: Job, signal?: AbortSignal): Promise<boolean> {
  const { isOk, said } = await askQueue(job, signal)
  signal?.throwIfAborted()
  if (isOk) return said.split('\n').some((line) => /^\s*\d/.test(line) && !ENDED.test(line))
  if (hasAllFrames(job)) return false
  const cause = which.sync('squeue', { nothrow: true }) ? lastLineOf(said) : 'there is no squeue'
  throw new BadInput(
    `${recordOf(job)}: ${titleOf(job)} may still be running, and Slurm cannot be asked (${cause}). Try again on the cluster, or delete this file if the job has ended.`,
  )
}

/** To abort this leaves the job as it is. */
export async function untilEnded(job: Job, signal: AbortSignal) {
  for (let [pause, silences] = [PAUSE.first, 0]; ; pause *= PAUSE.growth) {
    await setTimeout(Math.min(pause, PAUSE.longest), undefined, { signal })
    try {
      if (!(await isRunning(job, signal))) return
      silences = 0
    } catch (error) {
      if (signal.aborted || ++silences > MOST_SILENCES) throw error
    }
  }
}

const stated = (all: Record<string, string | number | undefined>) =>
  Object.entries(all).flatMap(([name, value]) => (value ? [[name, `${value}`] as const] : []))

/** Gives the job, or else what sbatch said. Blender is looked for by the nodes, which may have it where this machine does not. */
export async function submit(
  folder: string,
  shots: string[],
  {
    blender = process.env.APPRENTICE_BLENDER,
    ...settings
  }: FarmSettings & { blender?: string } = {},
): Promise<Job | string> {
  const name = `apprentice-${randomUUID().slice(0, 8)}`
  const { partition, account, time, memory: mem, framesPerTask, arrayLimit, atOnce } = settings
  const [job, logs] = [{ folder, name, shots, arrayLimit }, join(folder, 'logs')]
  const before = new Set(namesIn(logs))
  // First, so that no job is ever without a record, whenever this process dies.
  record(job)
  const args = [
    '--parsable',
    `--job-name=${name}`,
    `--output=logs/${name}_%a.log`,
    ...stated({ partition, account, time, mem }).map(([flag, value]) => `--${flag}=${value}`),
  ]
  const env = Object.fromEntries(
    stated({
      SHOTS: shots.join(' '),
      BLENDER: blender,
      CHUNK: framesPerTask,
      ARRAY_LIMIT: arrayLimit,
      AT_ONCE: atOnce,
    }),
  )
  const { isOk, said } = await run('bash', [resolve(folder, 'submit-slurm.sh'), ...args], { env })
  const [, id, cluster] = (isOk && /^(\d+)(?:;(\S+))?$/m.exec(said)) || []
  // sbatch can give up on a slow controller that has taken the job all the same.
  if (!id && !(await isRunning(job).catch(() => isOk))) {
    forgetJob(job)
    return said
  }
  const list = namesIn(logs).find((file) => file.startsWith('chunks.') && !before.has(file))
  const chunks = list ? readFileSync(join(logs, list), 'utf8').match(/^\S+/gm) : undefined
  const submitted = { ...job, id, cluster, chunks: chunks ?? undefined }
  record(submitted)
  return submitted
}

export function checkSlurm() {
  const lacking = ['sbatch', 'squeue'].find((name) => !which.sync(name, { nothrow: true }))
  if (lacking) throw new BadInput(`Slurm was not found: ${lacking} is not on the PATH.`)
}

/** Cancels a folder's jobs, and gives those that were running. */
export async function cancelJobs(folder: string): Promise<Job[]> {
  const cancelled: Job[] = []
  for (const job of jobsIn(folder)) {
    if (await isRunning(job)) {
      const { isOk, said } = await run('scancel', [`--name=${job.name}`, ...clusterOf(job)])
      const failure = (cause: string) =>
        new BadInput(`${folder}: ${titleOf(job)} is still running (${cause}). Cancel it again.`)
      if (!isOk) throw failure(lastLineOf(said))
      await untilEnded(job, AbortSignal.timeout(CANCELLING)).catch(() => {
        throw failure('Slurm has yet to stop it')
      })
      cancelled.push(job)
    }
    forgetJob(job)
  }
  return cancelled
}
