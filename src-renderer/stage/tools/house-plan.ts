import { ahead, type Point, subtract } from '#core/geometry/point'
import { type Bounds, boundsOf } from '#core/geometry/polygon'
import type { StageSet } from '#core/show/set'
import type { Bank } from '#core/show/venue-seats'
import {
  edgeFacing,
  type HouseSeat,
  houseSeats,
  OUTWARD,
  SEATS_A_ROW,
} from '#core/stagecraft/house'
import { seatPlan } from '#core/stagecraft/seat-plan'

/** A seat, drawn nearer the stage than it is so that the stage can be large. */
export interface DrawnSeat extends HouseSeat {
  drawnAt: Point
  /** Metres across it on the plan. */
  size: number
}

const [FIRST_ROW, ROW_PITCH, SIZE] = [0.6, 0.34, 0.22]

/** Metres that a venue's house is drawn within, however deep it is. */
const DEEPEST = 2.6

function stockSeats(set: StageSet): DrawnSeat[] {
  return houseSeats(set).map((seat, index) => {
    const [row, number] = [Math.floor(index / SEATS_A_ROW) % 3, index % SEATS_A_ROW]
    const bow = 0.16 * (1 - ((2 * number) / (SEATS_A_ROW - 1) - 1) ** 2)
    const nearer = FIRST_ROW + row * ROW_PITCH + bow - outFrom(set, seat.bank, seat.at)
    return { ...seat, size: SIZE, drawnAt: ahead(seat.at, OUTWARD[seat.bank], nearer) }
  })
}

function outFrom(set: StageSet, bank: Bank, [x, y]: Point): number {
  const { middle } = edgeFacing(set, bank)
  return (x - middle[0]) * Math.cos(OUTWARD[bank]) + (y - middle[1]) * Math.sin(OUTWARD[bank])
}

/** Each bank is shrunk, to lie along its side of the stage. */
function realSeats(set: StageSet): DrawnSeat[] {
  const [seats, places] = [houseSeats(set), seatPlan(set)]
  const drawn: DrawnSeat[] = []
  for (const [bank, own] of Map.groupBy(seats.keys(), (index) => seats[index]!.bank)) {
    const [{ middle, length }, outward] = [edgeFacing(set, bank), OUTWARD[bank]]
    const turned = own.map((index): Point => {
      const [x, y] = subtract(places[index]!, middle)
      return [
        y * Math.cos(outward) - x * Math.sin(outward),
        x * Math.cos(outward) + y * Math.sin(outward),
      ]
    })
    const { minX, maxX, minY, maxY } = boundsOf(turned)
    const [narrow, shallow] = [
      Math.min(1, (length / 2 + 1) / Math.max(-minX, maxX)),
      Math.min(1, DEEPEST / (maxY - minY)),
    ]
    turned.forEach(([across, out], at) => {
      const drawnAt = ahead(
        ahead(middle, outward, FIRST_ROW + shallow * (out - minY)),
        outward + Math.PI / 2,
        narrow * across,
      )
      drawn[own[at]!] = {
        ...seats[own[at]!]!,
        drawnAt,
        size: Math.min(SIZE, 0.4 * narrow, 0.7 * shallow),
      }
    })
  }
  return drawn
}

const known = new WeakMap<HouseSeat[], DrawnSeat[]>()

export function drawnSeats(set: StageSet): DrawnSeat[] {
  const seats = houseSeats(set)
  return known.get(seats) ?? known.set(seats, (set.venue ? realSeats : stockSeats)(set)).get(seats)!
}

/** The floor with its door swings and its house. */
export function extentOf(set: StageSet, besides: Point[] = []): Bounds {
  const { minX, maxX, minY, maxY } = boundsOf(set.floor)
  const house = boundsOf([...drawnSeats(set).map(({ drawnAt }) => drawnAt), ...besides])
  return {
    minX: Math.min(minX - 1.15, house.minX - 0.35),
    maxX: Math.max(maxX + 1.15, house.maxX + 0.35),
    minY: Math.min(minY - 1.15, house.minY - 0.35),
    maxY: Math.max(maxY + 1.15, house.maxY + 0.35),
  }
}
