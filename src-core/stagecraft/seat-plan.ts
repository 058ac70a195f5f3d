import { ahead, type Point } from '../geometry/point'
import type { StageSet } from '../show/set'
import { type HouseSeat, houseSeats, OUTWARD } from './house'

/** Metres by which one block's eyes are above another's for it to be upstairs, and that are left between them on a plan. */
const [STOREY, APART] = [2, 1.4]

/** Where each seat goes on a plan. A block that is over another is drawn behind it, as a box office draws it. */
export function seatPlan(set: StageSet): Point[] {
  const seats = houseSeats(set)
  const places = new Map(seats.map((seat) => [seat, seat.at]))
  const lowestIn = (block: HouseSeat[]) => Math.min(...block.map(({ eye }) => eye))
  const blocks = [...Map.groupBy(seats, ({ bank, block }) => `${bank} ${block}`).values()].sort(
    (a, b) => lowestIn(a) - lowestIn(b),
  )
  blocks.forEach((block, index) => {
    const { bank } = block[0]!
    const outOf = (seat: HouseSeat) => {
      const [x, y] = places.get(seat)!
      return x * Math.cos(OUTWARD[bank]) + y * Math.sin(OUTWARD[bank])
    }
    const under = blocks
      .slice(0, index)
      .filter((other) => other[0]!.bank === bank && lowestIn(other) + STOREY < lowestIn(block))
    const push = Math.max(
      0,
      Math.max(...under.flat().map(outOf)) + APART - Math.min(...block.map(outOf)),
    )
    for (const seat of block) places.set(seat, ahead(seat.at, OUTWARD[bank], push))
  })
  return seats.map((seat) => places.get(seat)!)
}
