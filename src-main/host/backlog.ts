import type { Move } from '#core/show/move'
import { type Show, stagingOf } from '#core/show/show'
import type { Workers } from '../workers/pool'

/** The scenes of a new show that are still to be blocked, while its first is being directed. */
export class Backlog {
  private readonly jobs = new Map<string, Promise<void>>()
  private readonly waiting: Show['scenes']
  private isStopped = false

  /** Each is blocked from the show as it was opened, so that the order makes no difference. */
  constructor(
    private readonly show: Show,
    private readonly workers: Workers,
    private readonly fill: (scene: string, moves: Move[]) => Promise<void>,
  ) {
    this.waiting = show.scenes.filter(({ composed }) => !composed)
    void this.inOrder()
  }

  /** Has a scene blocked now, if it is waiting. One that cannot be is left for its own view to explain. */
  async hurry(id: string) {
    const scene = this.waiting.find((each) => each.id === id)
    if (!scene || this.isStopped) return
    if (!this.jobs.has(id))
      this.jobs.set(
        id,
        this.workers
          .run('compose', { staging: stagingOf(this.show, scene) })
          .then((moves) => (this.isStopped ? undefined : this.fill(id, moves)))
          .catch(() => {}),
      )
    await this.jobs.get(id)
  }

  async finish() {
    await Promise.all(this.waiting.map(({ id }) => this.hurry(id)))
  }

  stop() {
    this.isStopped = true
  }

  /** One at a time, so that a thread is always free for the director. */
  private async inOrder() {
    for (const { id } of this.waiting) await this.hurry(id)
  }
}
