import { degrees, TAU, turn } from '../../geometry/angle'
import { ahead, bearing, between, distance, type Point } from '../../geometry/point'
import { least } from '../../geometry/least'
import { contains, reachOf } from '../../geometry/polygon'
import { subdivided } from '../../geometry/polyline'
import { gapToSegment } from '../../geometry/segment'
import type { Individual } from '../world/individual'
import type { Thing } from '../world/thing'
import type { Goal } from './planner'

/** A place to make for, or with a `hand` to round: 1 leaves it to port, and -1 to starboard. */
export interface Waypoint {
  place: Thing
  hand?: 1 | -1
}

/** How far ahead round a mark the goal is kept. */
const LEAD = { least: degrees(50), pastTangent: degrees(8) }

/** The goals of a course, one after another, and when each is met. */
export class Passage {
  private index = 0
  /** The bearing from the mark that is being rounded, unwound, and that at which it has been. */
  private winding: { now: number; end: number } | undefined

  constructor(private readonly waypoints: Waypoint[]) {}

  get end(): Thing {
    return this.waypoints.at(-1)!.place
  }

  /** Nothing once the last has been met. */
  goalOf(self: Individual, others: Individual[]): Goal | undefined {
    const waypoint = this.waypoints[this.index]
    if (!waypoint) return undefined
    const goal = waypoint.hand
      ? this.rounding(self, waypoint.place, waypoint.hand)
      : arrival(self, waypoint.place, others)
    if (goal) return goal
    this.index++
    this.winding = undefined
    return this.goalOf(self, others)
  }

  private rounding(self: Individual, mark: Thing, hand: number): Goal | undefined {
    const from = bearing(mark.at, self.at)
    if (!this.winding) {
      const next = this.waypoints[this.index + 1]?.place.at ?? self.at
      const leaves = bearing(mark.at, next) - (hand * Math.PI) / 2
      const sweep = (hand * turn(from, leaves) + TAU) % TAU
      this.winding = { now: from, end: from + hand * (sweep < Math.PI / 4 ? sweep + TAU : sweep) }
    }
    const { winding } = this
    winding.now += turn(winding.now, from)
    if (hand * (winding.now - winding.end) >= 0) return undefined
    const berth = (mark.outline ? reachOf(mark.outline, mark.at) : 0) + 3.5 * self.radius
    const tangent = Math.acos(Math.min(1, berth / distance(mark.at, self.at)))
    const lead = Math.max(LEAD.least, tangent + LEAD.pastTangent)
    return {
      at: ahead(mark.at, winding.now + hand * lead, berth),
      kind: hand > 0 ? 'port_mark' : 'starboard_mark',
    }
  }
}

function arrival(
  { at, radius }: Individual,
  { outline, at: middle, isRegion }: Thing,
  others: Individual[],
): Goal | undefined {
  if (!outline || !isRegion) {
    const size = outline ? reachOf(outline, middle) : 0
    const edge: Point = size ? ahead(middle, bearing(middle, at), size + 1.5 * radius) : middle
    return distance(at, edge) < 1.5 * radius ? undefined : { at: edge, kind: 'goal' }
  }
  if (contains(outline, at)) return undefined
  // Into a region, by the nearest way that nobody has stopped in.
  const stopped = others.filter(({ helm }) => helm?.isFinished)
  const spots = subdivided([...outline, outline[0]!], radius).map((edge) =>
    between(edge, middle, 0.2),
  )
  const isTaken = (spot: Point) =>
    stopped.some((other) => gapToSegment(other.at, at, spot) < 1.6 * (radius + other.radius))
  return {
    at: least(spots, (spot) => distance(at, spot) * (isTaken(spot) ? 10 : 1))!,
    kind: 'goal',
  }
}
