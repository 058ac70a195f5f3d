import type { Point } from './point'

/** Metres. */
const SIDE = 8

/** Things filed by the squares of the floor that they reach into. */
export class Squares<T> {
  private readonly squares = new Map<number, number[]>()

  /** `reachOf` is a thing's centre and radius. */
  constructor(
    private readonly things: T[],
    reachOf: (thing: T) => [Point, number] | undefined,
  ) {
    things.forEach((thing, index) => {
      const circle = reachOf(thing)
      if (circle)
        visit(
          ...circle,
          (square) => this.squares.get(square)?.push(index) ?? this.squares.set(square, [index]),
        )
    })
  }

  /** All that may be within reach of a point, in their first order. */
  near(at: Point, reach: number): T[] {
    if (this.things.length * SIDE * SIDE < 16 * (reach + SIDE) ** 2) return this.things
    const found: number[] = []
    visit(at, reach, (square) => this.squares.get(square)?.forEach((index) => found.push(index)))
    return found
      .sort((a, b) => a - b)
      .filter((index, place) => index !== found[place - 1])
      .map((index) => this.things[index]!)
  }
}

function visit([x, y]: Point, reach: number, each: (square: number) => unknown) {
  for (let across = Math.floor((x - reach) / SIDE); across * SIDE <= x + reach; across++)
    for (let up = Math.floor((y - reach) / SIDE); up * SIDE <= y + reach; up++)
      each(across * 4096 + up)
}
