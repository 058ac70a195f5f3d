import { FULL_FRONT, TAU } from '../geometry/angle'
import { ahead, type Point, roundedPoint, rounded } from '../geometry/point'
import { frameOf, type Polygon } from '../geometry/polygon'
import { type Furniture, furnitureCalled } from './furniture'
import type { Piece } from './set'

/** Shapes are drawn in a square from -1 to 1: across the piece, and from its back to its front. */
export interface Detail {
  points: Point[]
  /** A cushion is filled and a stroke is not. */
  kind: 'cushion' | 'stroke' | 'dark'
}

const oval = (x: number, y: number, across: number, deep = across, sides = 16): Point[] =>
  Array.from({ length: sides }, (_, i) => [
    x + across * Math.cos((TAU * i) / sides),
    y + deep * Math.sin((TAU * i) / sides),
  ])

const box = (left: number, back: number, right: number, front: number): Point[] => [
  [left, back],
  [right, back],
  [right, front],
  [left, front],
]

const cushion = (points: Point[]): Detail => ({ points, kind: 'cushion' })
const dark = (points: Point[]): Detail => ({ points, kind: 'dark' })
const stroke = (...points: Point[]): Detail => ({ points, kind: 'stroke' })
const times = (count: number, make: (share: number, index: number) => Detail) =>
  Array.from({ length: count }, (_, index) => make(index / count, index))

const cushions = (count: number, arm: number) =>
  times(count, (share) => {
    const [left, span] = [-1 + arm + share * 2 * (1 - arm), (2 * (1 - arm)) / count]
    return cushion(box(left + 0.015, -0.5, left + span - 0.015, 0.88))
  })
const slats = (count: number, back: number, front: number) =>
  times(count - 1, (_, i) =>
    stroke([-1 + (2 * (i + 1)) / count, back], [-1 + (2 * (i + 1)) / count, front]),
  )
const keyboard = (back: number) => [
  cushion(box(-0.88, back, 0.88, 0.97)),
  ...slats(16, back, 0.97).slice(1, -1),
]
const spokes = (count: number, reach: number) =>
  times(count, (share) => stroke([0, 0], ahead([0, 0], TAU * share + 0.3, reach)))
const leaves = (count: number, reach: number) =>
  times(count, (share) =>
    cushion([
      [0, 0],
      ...[-0.3, 0, 0.3].map((turn) =>
        ahead([0, 0], TAU * share + turn, turn ? 0.6 * reach : reach),
      ),
    ]),
  )
const inlay = (share: number) => [cushion(box(-share, -share + 0.04, share, share - 0.04))]
const disc = (share: number) => cushion(oval(0, 0, share))

const DETAILS: Record<string, (width: number) => Detail[]> = {
  sofa: (width) => cushions(Math.max(2, Math.floor(width / 0.62)), 0.14),
  armchair: () => cushions(1, 0.34),
  chair: () => [cushion(box(-0.82, -0.55, 0.82, 0.85))],
  stool: () => [disc(0.68)],
  bench: () => [stroke([-1, -0.33], [1, -0.33]), stroke([-1, 0.33], [1, 0.33])],
  chaise: () => [cushion(box(-0.66, -0.55, 0.95, 0.88)), cushion(oval(-0.8, 0.1, 0.13, 0.75))],
  bed: () => [cushion(box(-0.92, -0.7, -0.58, 0.7)), cushion(box(-0.45, -0.92, 0.96, 0.92))],
  desk: () => [
    cushion(box(-0.42, -0.3, 0.42, 0.8)),
    stroke([-0.55, -1], [-0.55, 1]),
    stroke([0.55, -1], [0.55, 1]),
  ],
  table: () => inlay(0.85),
  'round table': () => [disc(0.84)],
  'coffee table': () => [...inlay(0.8), stroke([-0.8, -0.76], [-0.45, 0.76])],
  'dining table': () =>
    times(6, (_, i) => cushion(oval(((i % 3) - 1) * 0.62, i < 3 ? -0.56 : 0.56, 0.13, 0.27))),
  piano: () => keyboard(0.42),
  'grand piano': () => [...keyboard(0.76), stroke([-0.75, 0.6], [-0.75, -0.75])],
  fireplace: () => [
    dark([
      [-0.55, 1],
      [-0.4, -0.45],
      [0.4, -0.45],
      [0.55, 1],
    ]),
  ],
  stove: () => times(4, (_, i) => dark(oval(i % 2 ? 0.45 : -0.45, i < 2 ? -0.45 : 0.45, 0.28))),
  cabinet: () => [stroke([-1, 0.65], [1, 0.65]), stroke([0, 0.65], [0, 1])],
  bookcase: () => slats(14, -0.6, 0.8),
  counter: () => [stroke([-1, 0.6], [1, 0.6])],
  sink: () => [cushion(oval(0, 0.15, 0.65)), dark(oval(0, 0.15, 0.08, 0.12))],
  screen: () => [stroke([-1, -1], [-0.5, 1], [0, -1], [0.5, 1], [1, -1])],
  tree: () => [
    ...spokes(7, 2.1),
    stroke(
      ...Array.from({ length: 29 }, (_, i) => ahead([0, 0], (TAU * i) / 28, i % 2 ? 2.5 : 2.2)),
    ),
  ],
  trunk: () => [cushion(box(-0.62, -1, -0.48, 1)), cushion(box(0.48, -1, 0.62, 1))],
  crate: () => [stroke([-1, -1], [1, 1]), stroke([-1, 1], [1, -1])],
  barrel: () => [disc(0.8), ...[-0.35, 0, 0.35].map((x) => stroke([x, -0.72], [x, 0.72]))],
  column: () => [...spokes(16, 1), disc(0.72)],
  pedestal: () => [disc(0.55), dark(oval(0, 0, 0.2))],
  lamp: () => [...spokes(8, 1), disc(0.35)],
  plant: () => leaves(7, 1.25),
  'hat stand': () => [...spokes(5, 1.15), disc(0.2)],
  mirror: () => [stroke([-0.8, 0], [0.8, 0])],
  clock: () => [disc(0.6), stroke([0, -0.4], [0, 0], [0.3, 0])],
  ladder: () => times(4, (share) => stroke([-1, 2 * share - 0.75], [1, 2 * share - 0.75])),
  easel: () => [stroke([-1, 0.6], [1, 0.6]), stroke([0, 0.6], [0, -1])],
  'spinning wheel': () => [cushion(box(-0.9, -0.15, 0.4, 0.15)), dark(oval(0.7, 0, 0.14, 0.28))],
  cradle: () => [cushion(oval(0, 0, 0.82, 0.72))],
  rock: () => [stroke([-0.7, -0.2], [-0.2, 0.1], [0.1, -0.4]), stroke([-0.2, 0.1], [0.3, 0.6])],
  well: () => [disc(0.85), dark(oval(0, 0, 0.6))],
  hedge: () => times(7, (share) => cushion(oval(2 * share - 0.857, 0, 0.14, 0.8))),
  rug: () => [
    stroke(...box(-0.9, -0.85, 0.9, 0.85), [-0.9, -0.85]),
    stroke([-0.5, 0], [0, 0.5], [0.5, 0], [0, -0.5], [-0.5, 0]),
  ],
}

const ROUND = new Set([
  'stool',
  'round table',
  'tree',
  'barrel',
  'column',
  'lamp',
  'plant',
  'hat stand',
  'well',
])
const GRAND: Point[] = [
  [1, 1],
  [-1, 1],
  [-1, -0.7],
  [-0.75, -1],
  [-0.2, -1],
  [0.15, -0.65],
  [0.35, 0],
  [1, 0.4],
]

function placed(
  points: Point[],
  centre: Point,
  width: number,
  depth: number,
  facing: number,
): Point[] {
  return points.map(([across, forward]) =>
    ahead(ahead(centre, facing, (forward * depth) / 2), facing + Math.PI / 2, (across * width) / 2),
  )
}

export const kindOf = ({ kind, name }: Piece) => kind ?? furnitureCalled(name)?.kind

/** What makes a piece look like itself from above, in metres. */
export function detailsOf(piece: Piece): Detail[] {
  const facing = piece.facing ?? FULL_FRONT
  const { centre, width, depth } = frameOf(piece.outline, facing)
  const named = kindOf(piece) ?? (piece.use === 'seat' ? (width > 1.2 ? 'sofa' : 'chair') : '')
  const kind = named === 'table' && piece.outline.length > 6 ? 'round table' : named
  // The details are laid out for a plain shape, and would spill out of an odd one.
  const isPlain =
    piece.outline.length === 4 ||
    piece.kind ||
    /^(round table|pedestal)$/.test(kind) ||
    ROUND.has(kind)
  if (!isPlain || !Object.hasOwn(DETAILS, kind)) return []
  return DETAILS[kind]!(width).map((detail) => ({
    ...detail,
    points: placed(detail.points, centre, width, depth, facing),
  }))
}

export function newPiece(
  { kind, size: [width, depth, height], use }: Furniture,
  name: string,
  centre: Point,
): Piece {
  const shape: Polygon = ROUND.has(kind)
    ? oval(0, 0, 1, 1, 12)
    : kind === 'grand piano'
      ? GRAND
      : box(-1, -1, 1, 1)
  const outline = placed(shape, centre, width, depth, FULL_FRONT).map(roundedPoint)
  return { name, kind, outline, height, use, facing: rounded(FULL_FRONT) }
}

const BUILT_IN = /^(wall|fireplace|column|masking|stove|sink|tree|hedge|rock|well|counter)$/

/** Whether an actor could move it. */
export const isPortable = (piece: Piece) =>
  piece.use !== 'floor' && piece.height > 0 && !piece.base && !BUILT_IN.test(kindOf(piece) ?? '')
