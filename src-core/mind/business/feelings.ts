import { clamp } from '../../geometry/point'
import type { Evaluator } from './evaluator'
import type { Feeling, Test } from './repertoire'

/** A feeling stronger than this shows in the walk. */
const SHOWS = 0.4

/** Each from 0 to 1. It rises with an event, and fades by half in its own time. */
export class Feelings {
  private time: number | undefined
  private readonly held = new Set<Test>()

  constructor(
    private readonly kinds: Feeling[],
    private readonly levels: Map<string, number>,
    private readonly judge: Evaluator,
  ) {}

  /** That of the strongest which shows. */
  get gait(): string | undefined {
    const levelOf = ({ name }: Feeling) => this.levels.get(name) ?? 0
    return this.kinds
      .filter((kind) => kind.gait && levelOf(kind) > SHOWS)
      .sort((a, b) => levelOf(b) - levelOf(a))[0]?.gait
  }

  meet(event: Feeling['causes'][0]['on']) {
    for (const { name, causes } of this.kinds)
      for (const { by, on } of causes)
        if (on === event) this.levels.set(name, clamp((this.levels.get(name) ?? 0) + by, 0, 1))
  }

  /** A condition is an event when it comes to hold. */
  update(now: number) {
    const elapsed = now - (this.time ?? now)
    this.time = now
    for (const { name, halfLife, causes } of this.kinds) {
      this.levels.set(name, (this.levels.get(name) ?? 0) * 0.5 ** (elapsed / halfLife))
      for (const { on } of causes) {
        if (typeof on === 'string') continue
        const holds = this.judge.holds(on, [])
        if (holds && !this.held.has(on)) this.meet(on)
        this.held[holds ? 'add' : 'delete'](on)
      }
    }
  }
}
