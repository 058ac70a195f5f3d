import { FULL_FRONT, TAU } from '../geometry/angle'
import { ahead } from '../geometry/point'
import { frameOf, middleOf, type Polygon, rectangle } from '../geometry/polygon'
import { kindOf } from '../show/furniture-shapes'
import type { Piece } from '../show/set'
import { ARM, isUpholstered, surfaceOf } from '../show/surfaces'

export interface Prism {
  outline: Polygon
  base: number
  top: number
}

/** As shares of a piece's size: its middle across and forward, its width and depth, and its base and top. */
type Block = [number, number, number, number, number, number]

const pair = (across: number, ...rest: [number, number, number, number, number]): Block[] => [
  [-across, ...rest],
  [across, ...rest],
]
const rungs = (count: number, deep: number) =>
  Array.from({ length: count }, (_, rung): Block => {
    const top = (rung + 1) / count
    return [0, 0, 0.94, deep, top - 0.02, top]
  })

const BLOCKS: Record<string, Block[]> = {
  fireplace: [
    ...pair(0.36, -0.05, 0.22, 0.9, 0, 0.7),
    [0, -0.05, 0.94, 0.9, 0.7, 0.94],
    [0, 0, 1, 1, 0.94, 1],
    [0, -0.45, 0.5, 0.1, 0, 0.7],
  ],
  bookcase: [...pair(0.485, 0, 0.03, 1, 0, 1), [0, -0.45, 0.94, 0.1, 0, 1], ...rungs(5, 1)],
  cabinet: [
    [0, 0, 1, 1, 0, 0.55],
    [0, -0.18, 0.94, 0.64, 0.55, 0.97],
    [0, -0.12, 1, 0.76, 0.97, 1],
  ],
  piano: [
    [0, -0.2, 1, 0.6, 0, 1],
    [0, 0.3, 1, 0.4, 0.5, 0.6],
    ...pair(0.46, 0.4, 0.05, 0.12, 0, 0.5),
  ],
  ladder: [...pair(0.46, 0, 0.08, 0.2, 0, 1), ...rungs(7, 0.12)],
  easel: [
    ...pair(0.35, 0.3, 0.06, 0.08, 0, 0.9),
    [0, -0.45, 0.06, 0.08, 0, 0.9],
    [0, 0.38, 1, 0.06, 0.5, 1],
  ],
  'spinning wheel': [
    [0, 0, 1, 0.4, 0.36, 0.42],
    ...pair(0.42, 0, 0.05, 0.9, 0, 0.36),
    [-0.15, 0, 0.6, 0.08, 0.45, 1],
  ],
}

export function prismsOf(piece: Piece): Prism[] {
  const { outline, height, base = 0, use, facing = FULL_FRONT } = piece
  const { centre, width, depth } = frameOf(outline, facing)
  const block = (
    across: number,
    forward: number,
    wide: number,
    deep: number,
    from: number,
    top: number,
  ): Prism => ({
    outline: rectangle(
      ahead(ahead(centre, facing, forward), facing + Math.PI / 2, across),
      wide,
      deep,
      facing,
    ),
    base: from,
    top,
  })
  const legs = (top: number, inset: number) =>
    [-1, 1].flatMap((side) =>
      [-1, 1].map((end) =>
        block((side * inset * width) / 2, (end * inset * depth) / 2, 0.05, 0.05, 0, top),
      ),
    )
  if (use === 'seat') {
    const seat = surfaceOf(piece)
    const hasArms = isUpholstered(width, depth)
    const back =
      height > seat ? [block(0, 0.07 - depth / 2, width, hasArms ? 0.14 : 0.05, seat, height)] : []
    if (!hasArms)
      return [{ outline, base: seat - 0.05, top: seat }, ...legs(seat - 0.05, 0.8), ...back]
    const arms =
      height > seat
        ? [-1, 1].map((side) =>
            block((side * (width - ARM.width)) / 2, 0, ARM.width, depth, seat, seat + ARM.rise),
          )
        : []
    return [{ outline, base: 0.05, top: seat }, ...back, ...arms]
  }
  const kind = kindOf(piece) ?? ''
  if (/table|desk/.test(kind) && height > 0.1)
    return [
      { outline, base: height - 0.05, top: height },
      ...legs(height - 0.05, outline.length > 4 ? 0.6 : 0.85),
    ]
  const blocks =
    base === 0 &&
    outline.length === 4 &&
    height > 0.5 &&
    Object.hasOwn(BLOCKS, kind) &&
    BLOCKS[kind]
  if (!blocks) return [{ outline, base, top: Math.max(height, base + 0.004) }]
  return blocks.map(([across, forward, wide, deep, from, top]) =>
    block(across * width, forward * depth, wide * width, deep * depth, from * height, top * height),
  )
}

/** Leaves, which overhang whatever they grow from. */
export function foliageOf(piece: Piece): Prism[] {
  if (kindOf(piece) !== 'tree') return []
  const centre = middleOf(piece.outline)
  return [0.9, 1.35, 1.15, 0.7].map((radius, tier) => ({
    outline: Array.from({ length: 9 }, (_, corner) =>
      ahead(centre, tier + (corner * TAU) / 9, radius),
    ),
    base: piece.height * (0.8 + 0.15 * tier),
    top: piece.height * (0.95 + 0.15 * tier),
  }))
}
