import type { MessagePort } from 'node:worker_threads'
import { JOBS, type Jobs, type Report } from './jobs'

export interface Task {
  job: keyof Jobs
  input: unknown
  /** Where progress is posted. */
  port?: MessagePort
}

/** An error keeps only its message between threads, so what tells its kind travels as data. */
export type Outcome =
  { value: unknown } | { error: { name: string; message: string; stack?: string; code?: string } }

export default async function run({ job, input, port }: Task): Promise<Outcome> {
  try {
    const work = JOBS[job] as (input: unknown, report: Report) => unknown
    return { value: await work(input, (share) => port?.postMessage(share)) }
  } catch (thrown) {
    const { name, message, stack, code } = thrown as NodeJS.ErrnoException
    return { error: { name, message, stack, code } }
  } finally {
    port?.close()
  }
}
