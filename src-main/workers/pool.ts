import { availableParallelism } from 'node:os'
import { MessageChannel } from 'node:worker_threads'
import { Tinypool } from 'tinypool'
import type { Jobs, Report } from './jobs'
import type { Outcome, Task } from './worker'

export interface Watch {
  signal?: AbortSignal
  report?: Report
}

/** Each thread holds its own copy of the planner, so more than a few cost more memory than they save time. */
const MOST_THREADS = 3
/** Megabytes. A small nursery keeps each of several threads small, and a large one makes a lone thread quicker. */
const NURSERY = { shared: 16, alone: 48 }
/** A job that needs more than this ends its own thread, and not the host. */
const HEAP = 2048

/** The worker threads. One that dies, or is stopped in mid-job, is replaced. */
export class Workers {
  private pool: Tinypool | undefined

  /** A window needs `fewest` to be two, so that a long job never holds up a short one. */
  constructor(
    private readonly script: URL,
    private readonly fewest = 2,
  ) {}

  async run<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
    { signal, report }: Watch = {},
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    signal?.throwIfAborted()
    const threads = Math.min(MOST_THREADS, Math.max(this.fewest, availableParallelism() - 1))
    this.pool ??= new Tinypool({
      filename: this.script.href,
      minThreads: threads,
      maxThreads: threads,
      resourceLimits: {
        maxYoungGenerationSizeMb: NURSERY[threads > 1 ? 'shared' : 'alone'],
        maxOldGenerationSizeMb: HEAP,
      },
    })
    const channel = report && new MessageChannel()
    channel?.port1.on('message', report!)
    const task: Task = { job, input, port: channel?.port2 }
    try {
      const outcome = (await this.pool.run(task, {
        // A signal of its own, since one job's listener on a shared signal would never be removed.
        signal: signal && AbortSignal.any([signal]),
        transferList: channel && [channel.port2 as never],
      })) as Outcome
      if ('error' in outcome) throw Object.assign(new Error(), outcome.error)
      return outcome.value as Awaited<ReturnType<Jobs[Job]>>
    } finally {
      channel?.port1.close()
    }
  }

  async stop() {
    await this.pool?.destroy()
    this.pool = undefined
  }
}

export const workersIn = (built: URL, fewest?: number) =>
  new Workers(new URL('main/worker.js', built), fewest)
