import { ahead, bearing, clamp, distance, mix, type Point } from '../geometry/point'
import { lengthOf } from '../geometry/polyline'
import { least } from '../geometry/least'
import { sideOf } from '../geometry/segment'
import type { Density, Pull } from '../show/move'

/** A pull, with a way to find the nearest point of its cause. */
export interface Force {
  pull: Pull
  nearestTo(point: Point): Point
}

/** Metres over which a bend grows from nothing at each end of a path, since the marks do not move. */
const TAPER = 1.4

/** The smallest displacement that is at least `likelihood` times as likely as the likeliest. */
function displacementIn({ points }: Density, likelihood: number): number {
  const wanted = likelihood * Math.max(...points.map(([, density]) => density))
  const enough = points.filter(([, density]) => density >= wanted).map(([metres]) => metres)
  points.slice(1).forEach(([to, after], index) => {
    const [from, before] = points[index]!
    if (before < wanted !== after < wanted)
      enough.push(mix(from, to, (wanted - before) / (after - before)))
  })
  return least(enough, Math.abs) ?? 0
}

/** How far a pull displaces someone at a distance from its cause. Positive is away. */
export function displacementAt({ densities }: Pull, metres: number, likelihood = 1): number {
  const next = densities.findIndex((density) => density.distance >= metres)
  if (next <= 0) return displacementIn(densities.at(next)!, likelihood)
  const [near, far] = [densities[next - 1]!, densities[next]!]
  const share = (metres - near.distance) / (far.distance - near.distance)
  return mix(displacementIn(near, likelihood), displacementIn(far, likelihood), share)
}

/**
 * Bends a finely divided path by the sum of the forces on it. Each force keeps to one side for the
 * whole path, so one dead ahead still turns it, and the path cannot zigzag between two that balance.
 */
export function bent(path: Point[], forces: Force[], likelihood: number): Point[] {
  const total = lengthOf(path)
  const around = (index: number): [Point, Point] => [
    path[Math.max(0, index - 3)]!,
    path[Math.min(path.length - 1, index + 3)]!,
  ]
  const sides = forces.map(({ nearestTo }) => {
    const closest = least(path.keys(), (index) => distance(path[index]!, nearestTo(path[index]!)))!
    const [from, to] = around(closest)
    const side = sideOf(from, to, nearestTo(path[closest]!))
    // With nothing to choose between the sides, pass downstage.
    return Math.abs(side) > 1e-6 ? -Math.sign(side) : to[0] > from[0] ? -1 : 1
  })
  let walked = 0
  return path.map((point, index) => {
    walked += distance(path[Math.max(0, index - 1)]!, point)
    const taper = Math.sin((Math.PI / 2) * clamp(Math.min(walked, total - walked) / TAPER, 0, 1))
    const leftwards = forces.reduce(
      (sum, { pull, nearestTo }, at) =>
        sum + sides[at]! * displacementAt(pull, distance(point, nearestTo(point)), likelihood),
      0,
    )
    const isEnd = index === 0 || index === path.length - 1
    return isEnd
      ? point
      : ahead(
          point,
          bearing(...around(index)) + Math.PI / 2,
          leftwards * taper * Math.min(1, total / 4),
        )
  })
}
