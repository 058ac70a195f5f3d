import { turn } from '../../geometry/angle'
import { ahead, bearing } from '../../geometry/point'
import { contains } from '../../geometry/polygon'
import { noise } from '../../geometry/random'
import { surfaceUnder } from '../world/flight'
import { Individual } from '../world/individual'
import { gapAhead, stoppingDistance } from '../world/lanes'
import type { Queues } from '../world/queues'
import type { Thing, Value } from '../world/thing'
import { gapInHeight, gapTo } from '../world/wayfinding'
import { TICK, type World } from '../world/world'
import type { Beliefs } from './beliefs'
import type { Memory } from './memory'

export interface Senses {
  world: World
  memory: Memory
  queues: Queues
  beliefs: Beliefs
}

/** Metres. */
const TOUCH = 0.15
const ARMS_LENGTH = 0.7

/** What `is` can find out, besides what has been stated or derived. */
export const STATES: Record<string, (self: Individual, senses: Senses) => boolean> = {
  alive: (self) => self.isAlive && self.topSpeed > 0,
  static: (self) => !self.isAlive || self.topSpeed === 0,
  dead: (self) => !self.isAlive,
  stopped: (self) => self.speed < 0.05,
  blocked: (self, { world }) => gapAhead(world, self) < stoppingDistance(self),
  near_edge: (self, { world }) =>
    !contains(world.set.floor, ahead(self.at, self.facing, self.radius + 1.5 * self.topSpeed)),
  landed: (self, { world }) => self.isAloft && self.z - surfaceUnder(world, self) < 0.01,
  impatient: (self) => self.waited > self.traits.patience,
  turned: (self) => self.hasTurned,
  finished: (self) => !!self.helm?.isFinished,
  principal: (self) => self.isPrincipal,
  speaking: (self, { world }) => world.speakers.includes(self),
}

interface Predicate {
  holds(self: Individual, other: Thing, senses: Senses): boolean
  /** How far off another may be. Absent where it is about places. */
  reach?(self: Individual, world: World): number
}

const sight = ({ traits }: Individual) => traits.sight

const centresApart = (self: Individual, other: Thing) =>
  Math.hypot(
    other.x - self.x,
    other.y - self.y,
    other instanceof Individual && (self.isAloft || other.isAloft)
      ? Math.max(0, gapInHeight(self, other))
      : 0,
  )

const touches: Predicate = {
  holds: (self, other) => gapTo(self, other) < TOUCH,
  reach: (self, { widest }) => self.radius + widest + TOUCH,
}

/** Between an individual and another, or a place. Said of a kind, each holds if it does of any one. */
export const PREDICATES: Record<string, Predicate> = {
  is_nearby: {
    holds: (self, other) =>
      (other.outline ? gapTo(self, other) : centresApart(self, other)) <= sight(self),
    reach: sight,
  },
  sees: {
    holds: (self, other, { beliefs }) => other instanceof Individual && beliefs.sees(self, other),
    reach: sight,
  },
  catches: touches,
  collides_with: touches,
  is_behind: {
    holds: ({ x, y, facing }, other) =>
      (other.x - x) * Math.cos(facing) + (other.y - y) * Math.sin(facing) > 0,
    reach: sight,
  },
  is_at: { holds: (self, place) => gapTo(self, place) < ARMS_LENGTH },
  is_in: { holds: (self, { outline }) => !!outline && contains(outline, self.at) },
  approaches: {
    holds: (self, { outline }) =>
      !!outline &&
      !contains(outline, self.at) &&
      [0.5, 1].some((share) =>
        contains(
          outline,
          ahead(self.at, self.facing, self.radius + share * stoppingDistance(self)),
        ),
      ),
  },
  is_first_at: {
    holds: (self, place, { queues }) =>
      queues.positionOf(self, place) === 0 && gapTo(self, place) < ARMS_LENGTH,
  },
}

const sizeOf = (value: Value) =>
  typeof value === 'number' ? value : value instanceof Individual ? value.radius : NaN

/** Of two numbers, or of two individuals by their size. */
export const ORDERINGS: Record<string, (a: Value, b: Value) => boolean> = {
  is_larger_than: (a, b) => sizeOf(a) > sizeOf(b),
  is_smaller_than: (a, b) => sizeOf(a) < sizeOf(b),
  is_same_as: (a, b) => a === b,
  is_not_same_as: (a, b) => a !== b,
}

export function membersOf({ world, memory }: Senses, kind: Value): Thing[] {
  const classes = memory.relation('is_a')
  return [
    ...world.present.filter((each) => each.isA(kind)),
    ...world.places.filter((place) => classes.holds(place, kind)),
  ]
}

const seedOf = (value: Value | undefined) => (value instanceof Individual ? value.seed : 0)

/** Seconds until it gets there at its present speed, which is never if it is going away. */
function timeTo(self: Individual, place: Thing): number {
  const metres = gapTo(self, place)
  const closing = self.speed * Math.cos(turn(self.facing, bearing(self.at, place.at)))
  return metres <= 0 ? 0 : closing > 0 ? metres / closing : Infinity
}

/** One end of the interval in which the first knows the middle of the second to be. */
const heightKnown =
  (end: 0 | 1) =>
  ({ beliefs }: Senses, _: number, a: Value, b: Value) => {
    const [known] = a instanceof Individual ? beliefs.recall(a, b) : []
    return known ? beliefs.boxOf(known)[2]![end] : NaN
  }

/** `salt` differs from one use to the next. What cannot be worked out is NaN, of which no comparison holds. */
export const FUNCTIONS: Record<
  string,
  (senses: Senses, salt: number, a: Value, b: Value) => Value
> = {
  distance: (_, __, a, b) => (a instanceof Individual && typeof b === 'object' ? gapTo(a, b) : NaN),
  speed: (_, __, a) => (a instanceof Individual ? a.speed : NaN),
  size: (_, __, a) => sizeOf(a),
  altitude: (_, __, a) => (a instanceof Individual ? a.z : NaN),
  waited: (_, __, a) => (a instanceof Individual ? a.waited : NaN),
  time_to: (_, __, a, b) => (a instanceof Individual && typeof b === 'object' ? timeTo(a, b) : NaN),
  lowest: heightKnown(0),
  highest: heightKnown(1),
  count: ({ world }, _, kind) =>
    world.present.reduce((sum, each) => sum + Number(each.isAlive && each.isA(kind)), 0),
  waiting: ({ queues }, _, place) =>
    typeof place === 'object' ? queues.lineAt(place).length : NaN,
  whim: (_, salt, a) => noise(seedOf(a), salt),
  luck: ({ world }, salt, a) => noise(seedOf(a), salt, world.tick),
  /** Under a share with that chance a second. */
  chance: ({ world }, salt, a) => noise(seedOf(a), salt, world.tick) / TICK,
  any(senses, salt, kind, a) {
    const members = membersOf(senses, kind)
    return members[Math.floor(members.length * noise(seedOf(a), salt, senses.world.tick))] ?? NaN
  },
}
