import { FULL_FRONT } from '../geometry/angle'
import { ahead, bearing, distance, type Point } from '../geometry/point'
import { boundsOf, middleOf } from '../geometry/polygon'
import type { Audience, StageSet } from '../show/set'

export type Bank = 'front' | 'back' | 'left' | 'right'

export interface HouseSeat {
  bank: Bank
  at: Point
  /** Above the stage floor. */
  eye: number
}

const BANKS: Record<Audience, Bank[]> = {
  proscenium: ['front'],
  thrust: ['front', 'left', 'right'],
  traverse: ['front', 'back'],
  round: ['front', 'back', 'left', 'right'],
}

/** From the stage's middle towards each bank. Left and right are the house's. */
export const OUTWARD: Record<Bank, number> = {
  front: FULL_FRONT,
  back: -FULL_FRONT,
  left: Math.PI,
  right: 0,
}

/** Metres from the stage's edge and eye height. A proscenium's stalls look up at a raised stage. */
const STALLS: Point[] = [
  [3, 0.3],
  [6, 0.8],
  [10, 1.5],
]
const ARENA: Point[] = [
  [1.5, 1.2],
  [3, 1.8],
  [5, 2.6],
]
export const SEATS_A_ROW = 17
/** The planner tries thousands of marks, so it looks from only one seat in this many. */
const SAMPLED = 4
/** The share of the stage's width that a row spans. */
const ROW_SPAN = 0.7

export const banksOf = (set: StageSet) => BANKS[set.audience]

/** The middle of the stage's edge that faces a bank, and that edge's length. */
export function edgeFacing(set: StageSet, bank: Bank): { middle: Point; length: number } {
  const { minX, maxX, minY, maxY } = boundsOf(set.floor)
  const [width, depth] = [maxX - minX, maxY - minY]
  const isSide = bank === 'left' || bank === 'right'
  return {
    middle: ahead(middleOf(set.floor), OUTWARD[bank], (isSide ? width : depth) / 2),
    length: isSide ? depth : width,
  }
}

const housesBySet = new WeakMap<StageSet, { seats: HouseSeat[]; sample: HouseSeat[] }>()

function houseOf(set: StageSet) {
  if (!housesBySet.has(set)) {
    const seats = seatsFor(set)
    const sample = seats.filter((_, index) => (index % SEATS_A_ROW) % SAMPLED === 0)
    housesBySet.set(set, { seats, sample })
  }
  return housesBySet.get(set)!
}

/** The seats that notes, overlays and fixes count: in each bank a near, a middle and a far row. */
export const houseSeats = (set: StageSet) => houseOf(set).seats

/** Five from each row, for choosing marks. */
export const sampleSeats = (set: StageSet) => houseOf(set).sample

function seatsFor(set: StageSet): HouseSeat[] {
  return banksOf(set).flatMap((bank) => {
    const { middle, length } = edgeFacing(set, bank)
    return (set.audience === 'proscenium' ? STALLS : ARENA).flatMap(([out, eye]) =>
      Array.from({ length: SEATS_A_ROW }, (_, seat): HouseSeat => {
        const across = (seat / (SEATS_A_ROW - 1) - 0.5) * ROW_SPAN * length
        return {
          bank,
          eye,
          at: ahead(ahead(middle, OUTWARD[bank], out), OUTWARD[bank] + Math.PI / 2, across),
        }
      }),
    )
  })
}

/** The middle seat of the front bank. */
export const bestSeat = (set: StageSet) => houseSeats(set)[Math.floor(1.5 * SEATS_A_ROW)]!

/** The way to face so as to be seen by most of the house. None where all ways are as good. */
export function openFacing(set: StageSet, at: Point): number | undefined {
  if (set.audience === 'proscenium' || set.audience === 'thrust')
    return bearing(at, bestSeat(set).at)
  const middle = middleOf(set.floor)
  return distance(at, middle) > 1 ? bearing(at, middle) : undefined
}
