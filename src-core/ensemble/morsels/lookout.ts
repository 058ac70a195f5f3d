import { apart, degrees, TAU, turn } from '../../geometry/angle'
import { ahead, bearing } from '../../geometry/point'
import type { Interval } from '../../interval/interval'
import { only, type Union, unionOf } from '../../interval/union'
import type { Individual } from '../world/individual'
import type { World } from '../world/world'
import type { Givens } from './constraints'
import { symbol } from './compiled'
import { tackOf } from './planner'

/** One thing in the panic box. */
export interface Danger {
  occasion: 'mover' | 'obstacle' | 'shore'
  name: string
  impact: number
  givens: Givens
}

const SECTORS = 72
const SECTOR = TAU / SECTORS
export const COURSES = Array.from({ length: SECTORS }, (_, at) => (at + 0.5) * SECTOR - Math.PI)

/** Seconds ahead that it looks, for others and for the shore. */
const HORIZON = { others: 10, shore: 3 }
/** A danger this near to the course that is held or wanted is in the box. */
const NEAR = degrees(35)
/** One who comes up from more than this off the other's bow is overtaking. */
const ABAFT = degrees(112.5)
const NEVER = 1000

const coursesWhere = (test: (sector: number) => boolean): Union =>
  unionOf(
    COURSES.flatMap((_, at): Interval[] =>
      test(at) ? [[at * SECTOR - Math.PI, (at + 1) * SECTOR - Math.PI]] : [],
    ),
  )

/** Seconds until a gap that is closing at a velocity is down to `berth`. Within it, any closing is at once. */
function secondsTo(berth: number, x: number, y: number, vx: number, vy: number): number {
  const closing = x * vx + y * vy
  const [square, spare] = [vx * vx + vy * vy, x * x + y * y - berth * berth]
  if (closing <= 1e-9) return NEVER
  const root = closing * closing - square * spare
  return spare < 0 ? 0 : root < 0 ? NEVER : (closing - Math.sqrt(root)) / square
}

const overtakes = (one: Individual, other: Individual) =>
  one.speed > other.speed && apart(other.facing, bearing(other.at, one.at)) > ABAFT

/** What might be run into on or near a course, the soonest first. `speeds` are those to be had on each of `COURSES`. */
export function panicBox(world: World, self: Individual, aim: number, speeds: number[]): Danger[] {
  const wind = world.wind.from
  const course = turn(wind, self.facing)
  const isOfConcern = (seconds: number[], horizon: number) =>
    COURSES.some(
      (each, at) =>
        seconds[at]! < horizon && Math.min(apart(each, course), apart(each, aim)) < NEAR,
    )
  const dangers: Danger[] = []

  for (const other of world.around(self, self.traits.sight)) {
    const [x, y, touch] = [other.x - self.x, other.y - self.y, self.radius + other.radius]
    const berth = 1.35 * touch
    const velocities = COURSES.map((each, at) =>
      ahead([-other.vx, -other.vy], wind + each, speeds[at]!),
    )
    const seconds = velocities.map(([vx, vy]) => secondsTo(berth, x, y, vx, vy))
    if (!isOfConcern(seconds, HORIZON.others)) continue
    const impact = secondsTo(1.1 * touch, x, y, self.vx - other.vx, self.vy - other.vy)
    const isClear = (at: number) => seconds[at]! >= HORIZON.others
    const itsWay = Math.sign(x * Math.sin(other.facing) - y * Math.cos(other.facing))
    const isAstern = (at: number) =>
      isClear(at) && (x * velocities[at]![1] - y * velocities[at]![0]) * itsWay < 0
    const givens = {
      ...{ impact: only(impact), clear: coursesWhere(isClear), astern: coursesWhere(isAstern) },
      other_tack: tackOf(turn(wind, other.facing)),
      side: symbol(x * Math.cos(wind) + y * Math.sin(wind) > 0 ? 'leeward' : 'windward'),
      passing: symbol(
        overtakes(self, other) ? 'overtaking' : overtakes(other, self) ? 'overtaken' : 'crossing',
      ),
    }
    // Two who have stopped alongside would each wait for the other.
    const isStalled = other.speed < 0.15 && (!other.helm || Math.hypot(x, y) < berth)
    const isUnderWay = !isStalled && other.isAlive && !other.helm?.isFinished
    dangers.push({ occasion: isUnderWay ? 'mover' : 'obstacle', name: other.name, impact, givens })
  }

  const reach = HORIZON.shore * Math.max(...speeds)
  const room = world.roomAt(self.at, reach + 2 * self.radius)
  if (room < reach + 1.3 * self.radius) {
    const berth = Math.min(1.3 * self.radius, room - 0.001)
    const isClear = (heading: number, metres: number) =>
      world.ground.walls.isClear(self.at, ahead(self.at, heading, metres), berth)
    const seconds = COURSES.map((each, at) =>
      isClear(wind + each, HORIZON.shore * speeds[at]!) ? NEVER : 0,
    )
    const impact = isClear(self.facing, HORIZON.shore * self.speed)
      ? NEVER
      : room / Math.max(0.1, self.speed)
    const givens = { impact: only(impact), clear: coursesWhere((at) => seconds[at]! > 0) }
    if (isOfConcern(seconds, HORIZON.shore))
      dangers.push({ occasion: 'shore', name: 'the shore', impact, givens })
  }
  return dangers.sort((a, b) => a.impact - b.impact)
}
