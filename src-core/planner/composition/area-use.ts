import { apart, degrees } from '../../geometry/angle'
import { bearing, type Point } from '../../geometry/point'
import type { Ground } from '../../route/ground'
import { areaAt } from '../../show/areas'
import { type Bank } from '../../show/venue-seats'
import { banksOf, OUTWARD } from '../../stagecraft/house'

/** Seconds over which the house forgets whose back it has been watching. */
const MEMORY = 90

export const showsFace = (facing: number, bank: Bank) => apart(facing, OUTWARD[bank]) < degrees(105)

/** How much use each area has had, and how long each bank has gone without a face. */
export class AreaUse {
  private readonly secondsIn = new Map<string, number>()
  private readonly backsFor = new Map<Bank, number>()

  constructor(private readonly ground: Ground) {}

  record(speaker: Point, partner: Point | undefined, seconds: number) {
    const area = areaAt(speaker, this.ground.bounds)
    this.secondsIn.set(area, (this.secondsIn.get(area) ?? 0) + seconds)
    for (const bank of partner ? banksOf(this.ground.set) : []) {
      const added = showsFace(bearing(speaker, partner!), bank) ? 0 : seconds
      this.backsFor.set(bank, (this.backsFor.get(bank) ?? 0) * Math.exp(-seconds / MEMORY) + added)
    }
  }

  /** From 0 for an unused area to 1 for the most used, once a scene is under way. */
  useOfAreas(): (at: Point) => number {
    const most = Math.max(60, ...this.secondsIn.values())
    return (at) => (this.secondsIn.get(areaAt(at, this.ground.bounds)) ?? 0) / most
  }

  /** Each bank's claim on the next faces. They sum to 1. */
  claims(): [Bank, number][] {
    const banks = banksOf(this.ground.set)
    const claimOf = (bank: Bank) => (5 + (this.backsFor.get(bank) ?? 0)) ** 2
    const total = banks.reduce((sum, bank) => sum + claimOf(bank), 0)
    return banks.map((bank) => [bank, claimOf(bank) / total])
  }
}
