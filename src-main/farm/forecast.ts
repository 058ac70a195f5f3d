import { type FrameCount, framesInAll } from './tally'

/** How long a render has to go. The pace is taken from its first new frame on, since a queue and a start-up come before that. */
export class Forecast {
  private kept: number | undefined
  private first: { done: number; time: number } | undefined

  /** `time` is in seconds. */
  secondsLeft(shots: FrameCount[], time: number): number | undefined {
    const { done, total } = framesInAll(shots)
    this.kept ??= done
    if (done > this.kept) this.first ??= { done, time }
    if (!this.first || done === this.first.done) return undefined
    return ((total - done) * (time - this.first.time)) / (done - this.first.done)
  }
}
