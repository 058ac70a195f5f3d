// A swimmer in six segments, from the nose back. Each starts at its own origin and lies along -Z.
import type { Look } from '../take/take'
import { ball, COLOURS, fin } from './extra-solids'
import type { Solid } from './fitting'
import type { Vector } from './skeleton'

/** Where each point of a straight spine is, in lengths from the middle. */
export const VERTEBRAE = [0.5, 0.36, 0.18, 0, -0.17, -0.32, -0.5]

/** Solids that are given in lengths. A trunk overlaps the segments on either side, so that a bend leaves no gap. */
function kit(length: number) {
  const scaled = (vector: Vector) => vector.map((value) => value * length) as Vector
  const lump = (colour: string, centre: Vector, radii: Vector) =>
    ball(colour, scaled(centre), scaled(radii))
  return {
    lump,
    trunk: (colour: string, wide: number, deep: number) =>
      lump(colour, [0, 0, -0.085], [wide, deep, 0.2]),
    blade: (colour: string, a: Vector, b: Vector, c: Vector) =>
      fin(colour, scaled(a), scaled(b), scaled(c)),
  }
}

export function sharkOf({ colour, radius }: Look): Solid[][] {
  const { lump, trunk, blade } = kit(2 * radius)
  return [
    [
      lump(colour, [0, 0, -0.17], [0.062, 0.06, 0.17]),
      ...[-1, 1].map((side) =>
        lump(COLOURS.dark, [0.046 * side, 0.012, -0.075], [0.008, 0.008, 0.008]),
      ),
      lump(COLOURS.canvas, [0, -0.028, -0.12], [0.045, 0.032, 0.08]),
    ],
    [
      trunk(colour, 0.076, 0.085),
      ...[-1, 1].map((side) =>
        blade(
          colour,
          [0.05 * side, -0.04, -0.06],
          [0.24 * side, -0.1, -0.22],
          [0.05 * side, -0.04, -0.18],
        ),
      ),
    ],
    [trunk(colour, 0.076, 0.088), blade(colour, [0, 0.06, 0], [0, 0.21, -0.15], [0, 0.06, -0.16])],
    [trunk(colour, 0.058, 0.068)],
    [lump(colour, [0, 0, -0.05], [0.034, 0.042, 0.16])],
    [
      blade(colour, [0, 0, 0.02], [0, 0.17, -0.18], [0, 0, -0.1]),
      blade(colour, [0, 0, 0.02], [0, -0.11, -0.15], [0, 0, -0.1]),
    ],
  ]
}

export function mermanOf({ colour, radius }: Look): Solid[][] {
  const { lump, trunk, blade } = kit(2 * radius)
  const { skin, dark } = COLOURS
  return [
    [
      lump(skin, [0, 0.015, -0.065], [0.05, 0.055, 0.06]),
      lump(dark, [0, 0.038, -0.085], [0.054, 0.046, 0.062]),
    ],
    [
      lump(skin, [0, 0, -0.11], [0.09, 0.058, 0.135]),
      ...[-1, 1].map((side) => lump(skin, [0.105 * side, -0.015, -0.17], [0.022, 0.024, 0.15])),
    ],
    [lump(colour, [0, 0, -0.11], [0.076, 0.064, 0.17])],
    [trunk(colour, 0.054, 0.056)],
    [lump(colour, [0, 0, -0.05], [0.03, 0.036, 0.15])],
    [1, -1].map((side) => blade(colour, [0, 0, 0.02], [0, 0.14 * side, -0.18], [0, 0, -0.11])),
  ]
}
