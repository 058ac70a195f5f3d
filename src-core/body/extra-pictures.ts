import { TAU } from '../geometry/angle'
import { ahead, type Point } from '../geometry/point'
import { type Extra, sailAt } from '../take/ensemble'
import type { Shape } from '../take/take'

const oval = (long: number, wide: number, count = 12, ripple = 0) =>
  Array.from({ length: count }, (_, at): Point => {
    const [angle, reach] = [(TAU * at) / count, 1 - ripple * (at % 2)]
    return [reach * long * Math.cos(angle), reach * wide * Math.sin(angle)]
  })

/** One side, from the nose back. */
const mirrored = (...side: Point[]): Point[] => [
  ...side,
  ...side.toReversed().map(([x, y]): Point => [x, -y]),
]

/** From above, facing +x, in radii: an outline, and any mark within it. */
export const PICTURES: Record<Shape, Point[][]> = {
  person: [oval(0.62, 1), mirrored([0.85, 0], [0.25, 0.38], [-0.2, 0.36], [-0.38, 0])],
  bird: [mirrored([0.8, 0], [0.35, 0.2], [-0.2, 1], [-0.2, 0.2], [-0.9, 0.22], [-0.7, 0])],
  fish: [mirrored([1, 0], [0.55, 0.36], [0, 0.36], [-0.5, 0.08], [-0.95, 0.38], [-0.8, 0])],
  jellyfish: [oval(1, 1, 20, 0.14), oval(0.4, 0.4)],
  shark: [
    mirrored(
      [1, 0],
      [0.7, 0.14],
      [0.5, 0.16],
      [0.25, 0.48],
      [0.28, 0.16],
      [-0.6, 0.06],
      [-1, 0.16],
      [-0.86, 0],
    ),
  ],
  merman: [
    mirrored(
      [1, 0],
      [0.92, 0.11],
      [0.74, 0.08],
      [0.66, 0.25],
      [0.15, 0.24],
      [0.2, 0.15],
      [-0.62, 0.05],
      [-1, 0.24],
      [-0.84, 0],
    ),
  ],
  car: [
    mirrored([0.9, 0.3], [0.75, 0.43], [-0.85, 0.43], [-0.9, 0.35]),
    mirrored([0.42, 0.35], [0.15, 0.3]),
  ],
  boat: [mirrored([1, 0], [0.55, 0.26], [-0.1, 0.38], [-0.95, 0.3])],
  rock: [oval(1, 0.9, 9, 0.12)],
}

export const pictureOf = ({ look, at, facing }: Extra): Point[][] =>
  PICTURES[look.picture].map((outline) =>
    outline.map(([x, y]) =>
      ahead(ahead(at, facing, x * look.radius), facing + Math.PI / 2, y * look.radius),
    ),
  )

/** From the mast to the end of the boom. */
export function boomOf({ member, look, at, facing }: Extra, time: number): Point[] {
  const mast = ahead(at, facing, 0.4 * look.radius)
  return look.picture === 'boat'
    ? [mast, ahead(mast, facing + sailAt(member, time), -1.25 * look.radius)]
    : []
}
