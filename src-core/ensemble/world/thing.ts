import type { Point } from '../../geometry/point'
import type { Polygon } from '../../geometry/polygon'
import type { Door } from '../../show/set'

/** Whatever a rule can name: a place, a kind, a plain word, or an individual. Each name has one. */
export class Thing {
  x = NaN
  y = NaN
  outline: Polygon | undefined = undefined
  door: Door | undefined = undefined
  isRegion = false
  /** Of travel. */
  directions: number[] = []

  constructor(readonly name: string) {}

  get at(): Point {
    return [this.x, this.y]
  }

  get isPlaced(): boolean {
    return !Number.isNaN(this.x)
  }
}

export type Value = Thing | number

/** A place that no rule can name. */
export const placeAt = ([x, y]: number[]) => Object.assign(new Thing(''), { x, y })
