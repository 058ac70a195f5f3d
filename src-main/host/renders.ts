import { existsSync, readFileSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { BadInput, isBadInput } from '#core/show/bad-input'
import { Forecast } from '../farm/forecast'
import { pickUp, render, type RenderOptions } from '../farm/render'
import { pictureOf, shotsIn, slugsIn } from '../farm/shot-folder'
import { cancelJobs, jobsIn } from '../farm/slurm-jobs'
import { progressIn, type ShotProgress } from '../farm/tally'
import { withFile } from '../store/files'
import type { HostEvent, Rendering } from './api'

type Work = (signal: AbortSignal, report: (shots: ShotProgress[]) => void) => Promise<string[]>

/** The reason for an abort that ends a Slurm job too. */
const CANCEL = new DOMException('The render was cancelled', 'AbortError')

export function wholePath(folder: string): string {
  if (isAbsolute(folder)) return folder
  throw new BadInput(`${folder}: give the folder’s whole path`)
}

function atRest(folder: string): Rendering {
  const isExported = existsSync(wholePath(folder)) && slugsIn(folder).length > 0
  return { folder, shots: isExported ? progressIn(folder) : [], state: 'idle', failures: [] }
}

const standingOf = ({ folder, shots }: Rendering) => [
  folder,
  ...shots.map(({ picture, done }) => [picture, done]),
]

/** One render at a time. It goes on beside the director's work, whichever show is open. */
export class Renders {
  private latest: Rendering | undefined
  private running: { stopper: AbortController; ended: Promise<void> } | undefined

  constructor(private readonly tell: (event: HostEvent) => void) {}

  /** How a folder stands, unless another is being rendered. A Slurm job that was left there is picked up. */
  survey(folder: string): Rendering {
    if (this.running) return this.latest!
    const found = atRest(folder)
    if (found.shots.length > 0 && jobsIn(folder).length > 0) {
      this.watch(found, async (signal, report) => {
        // So that this answer reaches the window before any news that outdates it.
        await setImmediate()
        return pickUp(folder, signal, report)
      })
      return this.latest!
    }
    // Why a job died is told once by Slurm, so it is shown for as long as it is true.
    const { latest } = this
    const isSame = latest && isDeepStrictEqual(standingOf(latest), standingOf(found))
    return isSame && latest.state === 'failed' ? latest : found
  }

  refuseIfBusyWith(folder: string) {
    if (this.running && this.latest?.folder === folder)
      throw new BadInput(`${folder}: those shots are being rendered. Wait, or cancel that first.`)
  }

  start(folder: string, options: RenderOptions) {
    if (this.running) throw new BadInput('A render is under way already.')
    this.watch(atRest(folder), (signal, report) => render(folder, options, signal, report))
  }

  /** Stops the render, wherever it runs. */
  async cancel() {
    this.running?.stopper.abort(CANCEL)
    await this.running?.ended
  }

  /** For quitting: stops Blender on this computer, and leaves a Slurm job to be picked up. */
  async leave() {
    this.running?.stopper.abort()
    await this.running?.ended
  }

  picture(folder: string, slug: string, frame: number): string {
    const path = pictureOf(shotsIn(wholePath(folder), [slug])[0]!, frame)
    return withFile(path, () => readFileSync(path, 'base64'))
  }

  private watch(rendering: Rendering, work: Work) {
    this.latest = rendering
    this.update({ state: 'running' })
    const [stopper, forecast] = [new AbortController(), new Forecast()]
    const report = (some: ShotProgress[]) => {
      const shots = this.latest!.shots.map(
        (old) => some.find(({ slug }) => slug === old.slug) ?? old,
      )
      const secondsLeft = forecast.secondsLeft(some, performance.now() / 1000)
      if (!isDeepStrictEqual(shots, this.latest!.shots)) this.update({ shots, secondsLeft })
    }
    const ended = this.endingOf(work(stopper.signal, report), stopper.signal)
      .catch((error: Error): Partial<Rendering> => {
        if (!isBadInput(error)) console.error(error)
        return { state: 'failed', failures: [error.message] }
      })
      .then((ending) => {
        this.running = undefined
        const shots = this.latest!.shots.map((shot) => ({ ...shot, job: undefined }))
        this.update({ ...ending, shots, secondsLeft: undefined })
      })
    this.running = { stopper, ended }
  }

  private async endingOf(work: Promise<string[]>, signal: AbortSignal) {
    const failures = await work.catch((error: Error) => {
      if (signal.aborted) return []
      throw error
    })
    if (signal.reason === CANCEL) {
      await cancelJobs(this.latest!.folder)
      return { state: 'cancelled' } as const
    }
    if (signal.aborted) return { state: 'idle' } as const
    return { state: failures.length > 0 ? 'failed' : 'finished', failures } as const
  }

  private update(changes: Partial<Rendering>) {
    this.latest = { ...this.latest!, ...changes }
    this.tell({ kind: 'rendering', rendering: this.latest })
  }
}
