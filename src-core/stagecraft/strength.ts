import { apart } from '../geometry/angle'
import { bearing, clamp, distance, mix, type Point } from '../geometry/point'
import { type Bounds, boundsOf, middleOf, reachOf } from '../geometry/polygon'
import { sharesOf } from '../show/areas'
import type { StageSet } from '../show/set'
import { sampleSeats } from './house'

/** Strength from 0 to 1 at the middles of the nine areas, in the order of `NINE_AREAS`. */
export type AreaStrengths = number[]

const boundsBySet = new WeakMap<StageSet, Bounds>()

function proscenium(at: Point, set: StageSet, strengths: AreaStrengths): number {
  const bounds = boundsBySet.get(set) ?? boundsBySet.set(set, boundsOf(set.floor)).get(set)!
  const [across, up] = sharesOf(at, bounds)
  const [column, row] = [across * 3 - 0.5, up * 3 - 0.5]
  const [left, down] = [clamp(Math.floor(column), 0, 1), clamp(Math.floor(row), 0, 1)]
  // Beyond the outer areas' middles the slope carries on, so that the corners are weakest.
  const along = (line: number) =>
    mix(strengths[line * 3 + left]!, strengths[line * 3 + left + 1]!, column - left)
  return clamp(mix(along(down), along(down + 1), Math.max(0, row - down)), 0, 1)
}

/** With seats on several sides, a place is strong for being central and for facing many of them at once. */
function surrounded(at: Point, set: StageSet): number {
  const seats = sampleSeats(set)
  const middle = middleOf(set.floor)
  const reach = reachOf(set.floor, middle)
  const nearness = (point: Point) =>
    seats.reduce((sum, seat) => sum + distance(seat.at, point), 0) / seats.length
  const central = 1 - distance(at, middle) / reach
  return clamp(0.25 + 0.7 * central + (nearness(middle) - nearness(at)) / reach, 0, 1)
}

/** How strongly a place on the floor draws the eye, from 0 to 1. */
export const areaStrength = (at: Point, set: StageSet, strengths: AreaStrengths) =>
  set.audience === 'proscenium' ? proscenium(at, set, strengths) : surrounded(at, set)

/** 1 for full front and 0 for full back, averaged over the house. */
export function bodyStrength(at: Point, facing: number, set: StageSet): number {
  const seats = sampleSeats(set)
  return (
    1 -
    seats.reduce((sum, seat) => sum + apart(facing, bearing(at, seat.at)), 0) /
      (Math.PI * seats.length)
  )
}

/** From lying (near 0), through kneeling, seated and standing (0.75), to raised. */
export const levelStrength = (eye: number) => clamp((0.75 * eye) / 1.6, 0, 1)

/** A move is strong for gaining ground: towards the house, or in from a side. From -1 to 1. */
export function moveStrength(
  from: Point,
  to: Point,
  set: StageSet,
  strengths: AreaStrengths,
): number {
  return clamp(1.5 * (areaStrength(to, set, strengths) - areaStrength(from, set, strengths)), -1, 1)
}
