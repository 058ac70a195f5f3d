import { existsSync, readFileSync } from 'node:fs'
import { isAbsolute } from 'node:path'
import { BadInput, isBadInput } from '#core/show/bad-input'
import { Forecast } from '../farm/forecast'
import { progressIn, render, type RenderOptions } from '../farm/render'
import { pictureOf, shotsIn, slugsIn } from '../farm/shot-folder'
import { withFile } from '../store/files'
import type { HostEvent, Rendering } from './api'

export function wholePath(folder: string): string {
  if (isAbsolute(folder)) return folder
  throw new BadInput(`${folder}: give the folder’s whole path`)
}

/** One render at a time. It goes on beside the director's work, whichever show is open. */
export class Renders {
  private latest: Rendering | undefined
  private running: { stopper: AbortController; ended: Promise<void> } | undefined

  constructor(private readonly tell: (event: HostEvent) => void) {}

  /** How a folder stands, unless another is being rendered. */
  survey(folder: string): Rendering {
    if (this.running) return this.latest!
    const isExported = existsSync(wholePath(folder)) && slugsIn(folder).length > 0
    return { folder, shots: isExported ? progressIn(folder) : [], state: 'idle', failures: [] }
  }

  refuseIfBusyWith(folder: string) {
    if (this.running && this.latest?.folder === folder)
      throw new BadInput('Those shots are being rendered. Cancel that first.')
  }

  start(folder: string, options: RenderOptions) {
    if (this.running) throw new BadInput('A render is under way already.')
    this.latest = this.survey(folder)
    this.update({ state: 'running' })
    const stopper = new AbortController()
    const forecast = new Forecast()
    const ended = render(folder, options, stopper.signal, (some) => {
      const shots = this.latest!.shots.map(
        (old) => some.find(({ slug }) => slug === old.slug) ?? old,
      )
      const secondsLeft = forecast.secondsLeft(some, performance.now() / 1000)
      if (shots.some(({ done }, at) => done !== this.latest!.shots[at]!.done))
        this.update({ shots, secondsLeft })
    })
      .catch((error: Error) => {
        if (!isBadInput(error) && !stopper.signal.aborted) console.error(error)
        return [error.message]
      })
      .then((failures) => {
        this.running = undefined
        delete this.latest!.secondsLeft
        if (stopper.signal.aborted) this.update({ state: 'cancelled' })
        else this.update({ state: failures.length > 0 ? 'failed' : 'finished', failures })
      })
    this.running = { stopper, ended }
  }

  async cancel() {
    this.running?.stopper.abort()
    await this.running?.ended
  }

  picture(folder: string, slug: string, frame: number): string {
    const path = pictureOf(shotsIn(wholePath(folder), [slug])[0]!, frame)
    return withFile(path, () => readFileSync(path, 'base64'))
  }

  private update(changes: Partial<Rendering>) {
    this.latest = { ...this.latest!, ...changes }
    this.tell({ kind: 'rendering', rendering: this.latest })
  }
}
