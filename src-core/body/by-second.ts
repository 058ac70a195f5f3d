import type { Span } from '../take/take'

const NONE: never[] = []

/** Finds at once the few things that may be going on at an instant. */
export class BySecond<T> {
  private readonly items = new Map<number, T[]>()

  constructor(private readonly within: Span) {}

  add(item: T, { start, end }: Span) {
    const last = Math.min(end, this.within.end)
    for (let second = Math.floor(Math.max(start, this.within.start)); second <= last; second++)
      this.items.set(second, [...this.at(second), item])
  }

  at(time: number): T[] {
    return this.items.get(Math.floor(time)) ?? NONE
  }
}
