import type { Point } from '../geometry/point'

/** Marks take no room, and an East Asian letter takes that of about two. */
const lettersIn = (text: string) =>
  text.replace(/\p{Mn}/gu, '').replace(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hangul}]/gu, 'mm')
    .length

/** Half the width and half the height of some words. */
export const reachOfText = (text: string, size: number): Point => [
  0.31 * size * lettersIn(text),
  0.55 * size,
]

/** Finds each of a plan's labels a place where it covers no other. */
export class Lettering {
  private readonly taken: { at: Point; reach: Point }[] = []

  avoid(at: Point, reach: Point) {
    this.taken.push({ at, reach })
  }

  /** The first of the places that is clear, or else the nearest one above or below them. */
  place(reach: Point, places: Point[]): Point {
    const isClear = (point: Point) =>
      this.taken.every((other) =>
        [0, 1].some(
          (axis) => Math.abs(other.at[axis]! - point[axis]!) >= other.reach[axis]! + reach[axis]!,
        ),
      )
    const shifted = [0, -1, 1, -2, 2, -3, 3, -4, 4].flatMap((rows) =>
      places.map(([x, y]): Point => [x, y + 1.05 * rows * reach[1]]),
    )
    const at = shifted.find(isClear) ?? places[0]!
    this.avoid(at, reach)
    return at
  }
}
