// What a building puts between a seat and the stage.
import { FULL_FRONT } from '../geometry/angle'
import { distance } from '../geometry/point'
import { clearance, middleOf, type Polygon, rectangle } from '../geometry/polygon'
import { isUpright, pieceOf, ROOF, standsOn } from '../show/housing'
import type { Piece, StageSet } from '../show/set'
import type { SeatBlock, Venue } from '../show/venue'
import { placeInBlock } from '../show/venue-seats'
import { houseSeats } from './house'
import { wallsOf } from './walls'

/** Metres: a balcony's front, above and below its first row's floor, and how far that is in front of the row. */
const PARAPET = { above: 0.75, below: 0.5, ahead: 0.6 }
const FRAME = { thickness: 0.3, reach: 25 }

export const WALL_HEIGHT = 3

const solid = (name: string, outline: Polygon, height: number, base?: number): Piece => ({
  ...{ name, outline, height, base },
  use: 'solid',
})

function frontOf(block: SeatBlock): Piece {
  const half = (block.seatsARow * block.spacing) / 2
  const shares = block.radius ? [-1, -0.6, -0.2, 0.2, 0.6, 1] : [-1, 1]
  const edge = (back: number) => shares.map((share) => placeInBlock(block, back, share * half))
  return solid(
    `front of the ${block.name}`,
    [...edge(-PARAPET.ahead), ...edge(0.1 - PARAPET.ahead).reverse()],
    block.level + PARAPET.above,
    block.level - PARAPET.below,
  )
}

function frameFor({ proscenium }: Venue): Piece[] {
  if (!proscenium) return []
  const { upstage, width, height } = proscenium
  const wall = (x: number, wide: number) =>
    rectangle([x, upstage - FRAME.thickness / 2], wide, FRAME.thickness, FULL_FRONT)
  return [
    ...[-1, 1].map((side) =>
      solid('proscenium', wall((side * (width + FRAME.reach)) / 2, FRAME.reach), height + ROOF),
    ),
    solid('proscenium', wall(0, width), height + ROOF, height),
  ]
}

/** The proscenium, the balconies' fronts, and the pillars and masking that are not on the set's floor. */
export const fixturesOf = (set: StageSet): Piece[] =>
  set.venue
    ? [
        ...set.venue.parts.filter((part) => isUpright(part) && !standsOn(part, set)).map(pieceOf),
        ...frameFor(set.venue),
        ...set.venue.blocks.filter(({ isBalcony }) => isBalcony).map(frontOf),
      ]
    : []

export const wallScreens = (set: StageSet) =>
  wallsOf(set).map((wall) => solid('wall of the set', wall, WALL_HEIGHT))

const known = new WeakMap<StageSet, Piece[]>()

/** All that is no person and can hide a head. A stock house's seats are never outside the set's walls. */
export function screensOf(set: StageSet): Piece[] {
  if (!set.venue) return set.pieces
  if (!known.has(set)) known.set(set, [...set.pieces, ...fixturesOf(set), ...wallScreens(set)])
  return known.get(set)!
}

/** The same, less any pillar among the seats. That blinds someone wherever an actor stands, so it is no reason to move. */
export function avoidableScreens(set: StageSet): Piece[] {
  if (!set.venue) return set.pieces
  const stage = middleOf(set.floor)
  const nearest = Math.min(...houseSeats(set).map(({ at }) => distance(at, stage)))
  return screensOf(set).filter(
    ({ kind, outline }) => kind !== 'column' || clearance(stage, outline) < nearest,
  )
}
