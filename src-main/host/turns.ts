import type { Watch } from '../workers/pool'
import type { HostEvent, Progress } from './api'

/** The host's queue of work. */
export class Turns {
  private job: { progress: Progress; stopper: AbortController } | undefined
  private lastChange: Promise<unknown> = Promise.resolve()

  /** `settled` is awaited before any long job, which may need the whole show. */
  constructor(
    private readonly tell: (event: HostEvent) => void,
    private readonly settled?: () => Promise<void> | undefined,
  ) {}

  get progress(): Progress | undefined {
    return this.job?.progress
  }

  cancel() {
    this.job?.stopper.abort()
  }

  /** Changes are made one after another, so none is ever worked out for a show that has moved on. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.lastChange.then(work)
    this.lastChange = result.catch(() => {})
    return result
  }

  /** Runs a long job in its turn, with its progress showing and a way to cancel it. */
  watched<T>(label: string, work: (watch: Watch) => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      const job = (this.job = { progress: { label, share: 0 }, stopper: new AbortController() })
      const report = (share: number) => {
        if (this.job !== job || share < job.progress.share + 0.01) return
        job.progress = { label, share }
        this.tell({ kind: 'progress', progress: job.progress })
      }
      this.tell({ kind: 'progress', progress: job.progress })
      try {
        await this.settled?.()
        return await work({ signal: job.stopper.signal, report })
      } finally {
        // If one part failed, the other parts are not wanted.
        job.stopper.abort()
        this.job = undefined
        this.tell({ kind: 'progress' })
      }
    })
  }
}
