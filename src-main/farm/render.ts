import { resolve } from 'node:path'
import { FARM_SETTINGS, type FarmSettings } from '#core/export/farm-settings'
import { BadInput } from '#core/show/bad-input'
import { findBlender, renderHere } from './blender'
import { causeIn, causesOf } from './causes'
import { aloneIn } from './folder-lock'
import { shotsIn } from './shot-folder'
import * as slurm from './slurm-jobs'
import { type ShotProgress, Tally } from './tally'

export type { ShotProgress }

export interface RenderOptions extends FarmSettings {
  farm: 'local' | 'slurm'
  blender?: string
  /** Only these. */
  shots?: string[]
}

type Report = (progress: ShotProgress[]) => void

const LOOK_EVERY = 700

/** Such as "1001-1004, 1009". */
function runsOf(frames: number[]): string {
  const has = new Set(frames)
  const lasts = frames.filter((frame) => !has.has(frame + 1))
  return frames
    .filter((frame) => !has.has(frame - 1))
    .map((first, at) => [...new Set([first, lasts[at]])].join('-'))
    .join(', ')
}

const framesLacking = ({ missing }: Tally) =>
  `${missing.length > 1 ? 'frames' : 'frame'} ${runsOf(missing)}`
const unfinished = (tallies: Tally[]) => tallies.filter(({ missing }) => missing.length > 0)
const shareOf = (job: slurm.Job, tallies: Tally[]) =>
  tallies.filter(({ shot }) => job.shots.includes(shot.slug))

const failuresOf = (tallies: Tally[], causeOf: (slug: string) => string) =>
  unfinished(tallies).map(
    (tally) => `${tally.shot.slug}: ${framesLacking(tally)} failed: ${causeOf(tally.shot.slug)}`,
  )

/** Gives the failures of a job that has ended, and lets its record go. */
async function settle(job: slurm.Job, tallies: Tally[], signal: AbortSignal): Promise<string[]> {
  const left = unfinished(shareOf(job, tallies))
  const failures = left.length > 0 ? failuresOf(left, await causesOf(job, signal)) : []
  slurm.forgetJob(job)
  for (const tally of shareOf(job, tallies)) tally.job = undefined
  return failures
}

function assign(job: slurm.Job, tallies: Tally[], isPickedUp: boolean) {
  for (const tally of shareOf(job, tallies)) tally.job = { title: slurm.titleOf(job), isPickedUp }
}

/** The jobs that still have some of these shots, and the failures of those that have ended. */
async function findJobs(folder: string, tallies: Tally[], signal: AbortSignal) {
  const [running, failures] = [[] as slurm.Job[], [] as string[]]
  for (const job of slurm.jobsIn(folder).filter((each) => shareOf(each, tallies).length > 0))
    if (await slurm.isRunning(job, signal)) running.push(job)
    else failures.push(...(await settle(job, tallies, signal)))
  for (const job of running) assign(job, tallies, true)
  return { running, failures }
}

async function follow(jobs: slurm.Job[], tallies: Tally[], signal: AbortSignal, report: Report) {
  // At once, since a job may end before the next look.
  report(tallies.map(({ progress }) => progress))
  for (const job of jobs) await slurm.untilEnded(job, signal)
  return (await Promise.all(jobs.map((job) => settle(job, tallies, signal)))).flat()
}

/** Reports the shots' progress for as long as some work takes. */
async function watching(tallies: Tally[], report: Report, work: () => Promise<string[]>) {
  const look = () => report(tallies.map(({ progress }) => progress))
  look()
  const timer = setInterval(look, LOOK_EVERY)
  try {
    return await work()
  } finally {
    clearInterval(timer)
    look()
  }
}

/** Finds what is under way, and gives the shots that nobody is rendering. */
async function takeStock(
  folder: string,
  tallies: Tally[],
  signal: AbortSignal,
  settings: FarmSettings,
) {
  const { running, failures } = await findJobs(folder, tallies, signal)
  for (const { shot, notes } of tallies) {
    const prefix = `${shot.slug}: `
    for (const failure of failures.filter((each) => each.startsWith(prefix)))
      notes.push(`last time, ${failure.slice(prefix.length)}`)
  }
  for (const tally of tallies)
    if (!tally.job) tally.useQuality(settings)
    else if (settings.width ?? settings.samples)
      tally.notes.push('it keeps the size and quality of the job that has it')
  return { running, free: unfinished(tallies).filter(({ job }) => !job) }
}

async function onCluster(
  folder: string,
  tallies: Tally[],
  signal: AbortSignal,
  report: Report,
  options: RenderOptions,
) {
  const { jobs, refused } = await aloneIn(folder, async () => {
    const { running, free } = await takeStock(folder, tallies, signal, options)
    if (free.length === 0) return { jobs: running, refused: [] }
    slurm.checkSlurm()
    for (const tally of free) tally.clearWay()
    const slugs = free.map(({ shot }) => shot.slug)
    const job = await slurm.submit(folder, slugs, options)
    if (typeof job === 'string')
      return { jobs: running, refused: failuresOf(free, (slug) => causeIn(job, slug)) }
    assign(job, free, false)
    return { jobs: [...running, job], refused: [] }
  })
  signal.throwIfAborted()
  return [...refused, ...(await follow(jobs, tallies, signal, report))]
}

async function here(
  folder: string,
  tallies: Tally[],
  signal: AbortSignal,
  report: Report,
  options: RenderOptions,
) {
  const { running, free } = await takeStock(folder, tallies, signal, options)
  // Whoever picks up a job is likely on a login node, where Blender is not welcome.
  if (running.length > 0)
    return [
      ...(await follow(running, tallies, signal, report)),
      ...failuresOf(free, () => 'the Slurm job did not include this shot. Render again'),
    ]
  if (free.length === 0) return []
  const program = findBlender(options.blender)
  for (const tally of free) tally.clearWay()
  const saidOf = await renderHere(free, program, signal)
  signal.throwIfAborted()
  return failuresOf(free, (slug) => causeIn(saidOf(slug), slug))
}

const talliesOf = (folder: string, names?: string[]) =>
  shotsIn(resolve(folder), names).map((shot) => new Tally(shot))

/**
 * Renders whatever is not finished, or follows the Slurm job that has it already. Gives a sentence for
 * each shot that still lacks frames. To abort it stops Blender here, and leaves a Slurm job running.
 */
export async function render(
  folder: string,
  options: RenderOptions,
  signal: AbortSignal,
  report: Report,
): Promise<string[]> {
  const stray = Object.entries(FARM_SETTINGS).find(
    ([name, { isLocalToo }]) => !isLocalToo && options[name as keyof FarmSettings],
  )
  if (stray && options.farm !== 'slurm')
    throw new BadInput(`--${stray[1].flag.split(' ')[0]} is for a cluster. Add --farm slurm.`)
  const tallies = talliesOf(folder, options.shots)
  const work = options.farm === 'slurm' ? onCluster : here
  return watching(tallies, report, () => work(folder, tallies, signal, report, options))
}

/** Follows a folder's Slurm jobs to their end, and starts nothing. */
export async function pickUp(folder: string, signal: AbortSignal, report: Report) {
  const tallies = talliesOf(folder)
  return watching(tallies, report, async () => {
    const { running, failures } = await findJobs(folder, tallies, signal)
    return [...failures, ...(await follow(running, tallies, signal, report))]
  })
}
