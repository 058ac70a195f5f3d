import { FULL_FRONT, turn } from '../geometry/angle'
import { least } from '../geometry/least'
import { ahead, bearing, centreOf, distance, type Point } from '../geometry/point'
import { boundsOf, middleOf } from '../geometry/polygon'
import type { Audience, StageSet } from '../show/set'
import type { Venue } from '../show/venue'
import { type Bank, bankOf, seatCalled, seatsIn } from '../show/venue-seats'

export interface HouseSeat {
  name: string
  /** The block that it is in, in a venue. */
  block?: string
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

export const banksOf = (set: StageSet) => (set.venue ? houseOf(set).banks : BANKS[set.audience])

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

interface House {
  audience: Audience
  banks: Bank[]
  seats: HouseSeat[]
  watched: HouseSeat[]
  sample: HouseSeat[]
  best: HouseSeat
}

function stockHouse(set: StageSet): House {
  const [{ audience }, banks] = [set, BANKS[set.audience]]
  const seats = banks.flatMap((bank) => {
    const { middle, length } = edgeFacing(set, bank)
    return (audience === 'proscenium' ? STALLS : ARENA).flatMap(([out, eye], row) =>
      Array.from({ length: SEATS_A_ROW }, (_, seat): HouseSeat => {
        const across = (seat / (SEATS_A_ROW - 1) - 0.5) * ROW_SPAN * length
        return {
          name: `${['Near', 'Middle', 'Far'][row]} row, seat ${seat + 1}${banks.length > 1 ? `, ${bank} bank` : ''}`,
          bank,
          eye,
          at: ahead(ahead(middle, OUTWARD[bank], out), OUTWARD[bank] + Math.PI / 2, across),
        }
      }),
    )
  })
  const sample = seats.filter((_, index) => (index % SEATS_A_ROW) % SAMPLED === 0)
  const best = seats[Math.floor(1.5 * SEATS_A_ROW)]!
  return { audience, banks, seats, watched: seats, sample, best }
}

/** Metres from a seat's floor to the eyes of whoever is in it. */
const SEATED_EYE = 1.15

/** One seat from each of some equal groups, which are parted by the angles that they see the stage from. */
function standIns(seats: HouseSeat[], count: number, stage: Point): HouseSeat[] {
  if (seats.length <= count) return seats
  const outward = OUTWARD[seats[0]!.bank]
  const placed = seats.map((seat) => ({
    seat,
    view: [
      turn(outward, bearing(stage, seat.at)),
      Math.atan2(seat.eye, distance(stage, seat.at)),
    ] as Point,
  }))
  const pick = (some: typeof placed, wanted: number): HouseSeat[] => {
    const views = some.map(({ view }) => view)
    const middle = centreOf(views)
    if (wanted === 1) return [least(some, ({ view }) => distance(view, middle))!.seat]
    const { minX, maxX, minY, maxY } = boundsOf(views)
    const axis = maxX - minX > maxY - minY ? 0 : 1
    const sorted = some.toSorted((a, b) => a.view[axis] - b.view[axis])
    const half = sorted.length >> 1
    return [...pick(sorted.slice(0, half), wanted / 2), ...pick(sorted.slice(half), wanted / 2)]
  }
  return pick(placed, count)
}

function realHouse({ audience, floor }: StageSet, venue: Venue): House {
  const seats = seatsIn(venue).map((seat): HouseSeat => ({
    name: seatCalled(seat),
    block: seat.block,
    bank: bankOf(seat.at, venue),
    at: seat.at,
    eye: seat.level + SEATED_EYE,
  }))
  const [byBank, stage] = [Map.groupBy(seats, ({ bank }) => bank), middleOf(floor)]
  const fewer = (count: number) =>
    [...byBank.values()].flatMap((own) => standIns(own, count, stage))
  const ideal: Point = [stage[0], boundsOf(floor).minY - 6]
  return {
    ...{ audience, seats, watched: fewer(64), sample: fewer(16) },
    banks: BANKS.round.filter((bank) => byBank.has(bank)),
    best: least(
      seats,
      ({ at, eye }) => 3 * Math.abs(at[0] - ideal[0]) + distance(at, ideal) + eye,
    )!,
  }
}

let latest: { key: string; house: House } | undefined

/** A worker is sent a new copy of the same venue with every drag. */
function keptHouse(set: StageSet, venue: Venue): House {
  const key = JSON.stringify([set.floor, set.audience, venue])
  if (latest?.key !== key) latest = { key, house: realHouse(set, venue) }
  return latest.house
}

/** By the floor, which a set keeps while its furniture moves. */
const houses = new WeakMap<Point[], House & { venue?: Venue }>()

function houseOf(set: StageSet): House {
  const { floor, audience, venue } = set
  const known = houses.get(floor)
  if (known?.audience === audience && known.venue === venue) return known
  return houses
    .set(floor, { ...(venue ? keptHouse(set, venue) : stockHouse(set)), venue })
    .get(floor)!
}

/** Every seat, as notes, overlays and fixes count them. A stock house has three rows in each bank. */
export const houseSeats = (set: StageSet) => houseOf(set).seats

/** Those from which a whole scene is watched for faults, before the seats that suffer are counted. */
export const watchingSeats = (set: StageSet) => houseOf(set).watched

/** Fewer still, for choosing marks. */
export const sampleSeats = (set: StageSet) => houseOf(set).sample

export const bestSeat = (set: StageSet) => houseOf(set).best

/** The way to face so as to be seen by most of the house. None where all ways are as good. */
export function openFacing(set: StageSet, at: Point): number | undefined {
  if (set.audience === 'proscenium' || set.audience === 'thrust')
    return bearing(at, bestSeat(set).at)
  const middle = middleOf(set.floor)
  return distance(at, middle) > 1 ? bearing(at, middle) : undefined
}
