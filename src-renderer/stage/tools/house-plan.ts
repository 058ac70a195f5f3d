import { ahead, type Point } from '#core/geometry/point'
import { type Bounds, boundsOf } from '#core/geometry/polygon'
import type { StageSet } from '#core/show/set'
import {
  banksOf,
  edgeFacing,
  type HouseSeat,
  houseSeats,
  OUTWARD,
  SEATS_A_ROW,
} from '#core/stagecraft/house'

/** A seat, drawn nearer the stage than it is so that the stage can be large. */
export interface DrawnSeat extends HouseSeat {
  drawnAt: Point
  row: number
  number: number
}

const ROWS = 3
const FIRST_ROW = 0.6
const ROW_PITCH = 0.34

const seatsBySet = new WeakMap<Point[], { audience: string; seats: DrawnSeat[] }>()

export function drawnSeats(set: StageSet): DrawnSeat[] {
  const known = seatsBySet.get(set.floor)
  if (known?.audience === set.audience) return known.seats
  const seats = houseSeats(set).map((seat, index): DrawnSeat => {
    const [row, number] = [Math.floor(index / SEATS_A_ROW) % ROWS, index % SEATS_A_ROW]
    const { middle } = edgeFacing(set, seat.bank)
    const outward = OUTWARD[seat.bank]
    const out =
      (seat.at[0] - middle[0]) * Math.cos(outward) + (seat.at[1] - middle[1]) * Math.sin(outward)
    const bow = 0.16 * (1 - ((2 * number) / (SEATS_A_ROW - 1) - 1) ** 2)
    return {
      ...seat,
      row,
      number,
      drawnAt: ahead(seat.at, outward, FIRST_ROW + row * ROW_PITCH + bow - out),
    }
  })
  seatsBySet.set(set.floor, { audience: set.audience, seats })
  return seats
}

export function seatInWords({ bank, row, number }: DrawnSeat, set: StageSet): string {
  const place = `${['Near', 'Middle', 'Far'][row]} row, seat ${number + 1}`
  return banksOf(set).length > 1 ? `${place}, ${bank} bank` : place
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
