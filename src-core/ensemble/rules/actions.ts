import { ahead, bearing, between, distance, rounded } from '../../geometry/point'
import { contains, middleOf, nearestOnOutline } from '../../geometry/polygon'
import { gapToSegment } from '../../geometry/segment'
import { ceilingOf, climbTo, drifting, surfaceUnder } from '../world/flight'
import { Individual, type Proposal } from '../world/individual'
import { gapAhead, pointOnLane, stoppingDistance, turnOff } from '../world/lanes'
import type { Thing } from '../world/thing'
import { gapTo, towards, type Wayfinding } from '../world/wayfinding'
import type { World } from '../world/world'
import { flocking } from './flocking'
import type { Senses } from './predicates'
import { tactics } from './tactics'

type Work = Proposal['work']

/** Each action's usual level, with 1 the highest, and whether it needs to be told whom or where. */
export const ACTIONS = {
  dies: [0, 'none'],
  lives: [0, 'none'],
  faces: [0, 'needed'],
  stays: [1, 'none'],
  keeps_within: [2, 'optional'],
  slows_down: [2, 'none'],
  flees: [3, 'needed'],
  hides_from: [3, 'needed'],
  shows_itself_to: [3, 'needed'],
  lands: [3, 'optional'],
  hunts: [4, 'needed'],
  climbs: [4, 'none'],
  dives: [4, 'none'],
  pursues: [4, 'needed'],
  heads_for: [4, 'needed'],
  queues_at: [4, 'needed'],
  leaves_by: [4, 'needed'],
  follows: [4, 'needed'],
  turns: [4, 'needed'],
  flocks_with: [5, 'optional'],
  centres_on: [5, 'optional'],
  aligns_with: [5, 'optional'],
  keeps_apart_from: [5, 'optional'],
  moves_forward: [5, 'none'],
  meanders_forward: [5, 'none'],
  meanders: [6, 'none'],
} as const
export type Action = keyof typeof ACTIONS

/** Ye's own names for some of them. */
export const ALIASES: Record<string, Action> = {
  ...{ stay_there: 'stays', stays_there: 'stays', moves_within_boundary: 'keeps_within' },
  ...{ plans_getaway_from: 'flees', plans_encounter_to: 'pursues', flock_centering: 'centres_on' },
}

/** Seconds over which a wanderer's whim changes. */
const WHIM = 2

/** From -1 to 1, and smooth in time. */
const wandering = ({ time }: World, { seed }: Individual) =>
  2 * drifting(seed, time / WHIM + (seed & 255) / 256) - 1

/** Towards another's height, or with -1 away from it. */
function levelWith(self: Individual, target: Thing, proposal: Proposal, sign = 1) {
  if (!(target instanceof Individual)) return
  const rise = target.waist - self.waist
  proposal.z = climbTo(
    self,
    self.z + (sign > 0 ? rise : (-Math.sign(rise || self.hand) * self.topSpeed) / 3),
  )
}

function along(heading: number, speed: number, proposal: Proposal): true {
  proposal.x = speed * Math.cos(heading)
  proposal.y = speed * Math.sin(heading)
  return true
}

/** What each action does. One that only changes something asks for no velocity. */
export function worksFor(senses: Senses, ways: Wayfinding): Record<Action, Work> {
  const { world, queues } = senses
  /** A kind stands for the nearest of it in sight. */
  const aimed =
    (work: (self: Individual, target: Thing, proposal: Proposal) => boolean): Work =>
    (self, proposal) => {
      const { target } = proposal
      if (typeof target !== 'object') return false
      if (target.isPlaced)
        return (!(target instanceof Individual) || target.isPresent) && work(self, target, proposal)
      const seen = world.around(self, self.traits.sight).filter((other) => other.isA(target))
      const nearest = seen.reduce(
        (best, other) => (gapTo(self, other) < gapTo(self, best!) ? other : best),
        seen[0],
      )
      return !!nearest && work(self, nearest, proposal)
    }
  const becomes =
    (isAlive: boolean): Work =>
    (self) => {
      if (self.isAlive !== isAlive) self.deaths.push(rounded(world.time))
      self.isAlive = isAlive
      return false
    }
  const onLane = (self: Individual, speed: number, proposal: Proposal) => {
    const [x, y] = pointOnLane(world, self)
    proposal.isRouted = !!self.lane
    return along(Math.atan2(y - self.y, x - self.x), speed, proposal)
  }
  const pitched =
    (heightOf: (self: Individual) => number): Work =>
    (self, proposal) => {
      proposal.z = climbTo(self, heightOf(self))
      return self.isAloft && along(self.facing, 0.7 * self.topSpeed, proposal)
    }
  /** It glides in, and stays above what it is to land on until it is over it. */
  const landOn = (self: Individual, target: Thing | undefined, proposal: Proposal) => {
    const metres = target ? Math.max(0, gapTo(self, target) - (target.outline ? 0 : 1)) : 0
    if (target && (metres > 0 || (target.outline && !contains(target.outline, self.at)))) {
      const perch = world.set.pieces.find(({ outline }) => outline === target.outline)?.height ?? 0
      proposal.z = climbTo(self, perch + 0.3 + 0.3 * metres)
      const speed = Math.min(self.topSpeed, metres + 0.3 * self.topSpeed)
      const aim = target.outline ? nearestOnOutline(self.at, target.outline) : target.at
      return along(bearing(self.at, between(aim, target.at, 0.1)), speed, proposal)
    }
    const above = self.z - surfaceUnder(world, self)
    proposal.z = -Math.min(0.5 * self.topSpeed, 2 * above + 0.2)
    // One that is held up by another beneath it moves on a little.
    const glide = self.vz === 0 ? self.topSpeed / 3 : target ? 0 : Math.min(self.speed, above)
    return along(self.facing, above < 0.01 ? 0 : glide, proposal)
  }
  return {
    ...flocking(world),
    ...tactics(senses, ways),
    climbs: pitched((self) => ceilingOf(world, self)),
    dives: pitched((self) => surfaceUnder(world, self) + self.radius),
    lands: (self, proposal) =>
      self.isAloft &&
      (proposal.target ? aimed(landOn)(self, proposal) : landOn(self, undefined, proposal)),
    dies: becomes(false),
    lives: becomes(true),
    faces: aimed((self, target) => !(self.regard = target)),
    stays: (_, proposal) => along(0, 0, proposal),
    slows_down: (self, proposal) => onLane(self, Math.max(0, 0.6 * self.speed - 0.1), proposal),
    moves_forward: (self, proposal) => onLane(self, self.topSpeed, proposal),
    meanders_forward: (self, proposal) =>
      along(self.facing + 0.15 * wandering(world, self), 0.85 * self.topSpeed, proposal),
    meanders: (self, proposal) =>
      along(self.facing + 0.25 * wandering(world, self), 0.5 * self.topSpeed, proposal),
    flees: aimed((self, target, proposal) => {
      levelWith(self, target, proposal, -1)
      return along(bearing(target.at, self.at), self.topSpeed, proposal)
    }),
    heads_for: aimed((self, target, proposal) =>
      ways.headFor(self, target, self.topSpeed, proposal),
    ),
    pursues: aimed((self, target, proposal) => {
      if (!(target instanceof Individual))
        return ways.headFor(self, target, self.topSpeed, proposal)
      levelWith(self, target, proposal)
      const { x, y, vx, vy } = target
      return towards(self, x + 0.5 * vx, y + 0.5 * vy, self.topSpeed, proposal)
    }),
    follows: aimed((self, target, proposal) => {
      if (target instanceof Individual && target.isAloft) levelWith(self, target, proposal)
      const spare = gapTo(self, target) - 3 * self.radius
      return towards(
        self,
        target.x,
        target.y,
        Math.max(0, Math.min(self.topSpeed, spare)),
        proposal,
      )
    }),
    keeps_within(self, proposal) {
      const outline =
        (typeof proposal.target === 'object' && proposal.target.outline) || world.set.floor
      if (
        contains(outline, ahead(self.at, self.facing, self.radius + 0.8 * self.speed)) &&
        contains(outline, self.at)
      )
        return false
      return towards(
        self,
        ...middleOf(outline),
        Math.max(self.speed, 0.5 * self.topSpeed),
        proposal,
      )
    },
    turns(self, proposal) {
      turnOff(world, self, proposal.target === world.thing('right') ? -1 : 1)
      return onLane(
        self,
        gapAhead(world, self) < stoppingDistance(self) ? 0 : 0.45 * self.topSpeed,
        proposal,
      )
    },
    queues_at: aimed((self, place, proposal) => {
      const spot = queues.placeFor(self, place)
      const { at } = spot
      const isIn = queues.positionOf(self, place) >= 0 || distance(self.at, at) < 8 * self.radius
      if (isIn && self.original === self) queues.join(self, place)
      self.regard = place
      proposal.isRouted = true
      if (distance(self.at, at) < 0.6 * self.radius) return along(0, 0, proposal)
      const isOpen = world.ground.walls.isClear(self.at, at, self.radius)
      return isOpen
        ? towards(self, ...at, self.topSpeed * (isIn ? 0.6 : 1), proposal)
        : ways.headFor(self, spot, self.topSpeed, proposal)
    }),
    leaves_by: aimed((self, door, proposal) => {
      const doorway = ways.doorwayFor(self, door)
      if (!doorway || self.passing) return false
      const { inside, outside } = doorway
      const metres = distance(self.at, inside)
      const near = metres < 12 * self.radius ? world.around(self, 8 * self.radius) : []
      const isComing = (other: Individual) =>
        other.passing?.doorway.door === doorway.door && !other.passing.isLeaving
      if (metres < 5 * self.radius && near.some(isComing))
        return along(
          Math.atan2(self.y - outside[1], self.x - outside[0]),
          0.5 * self.topSpeed,
          proposal,
        )
      // Those who all press at a door jam it, so each waits for whoever is nearer.
      const isAhead = (other: Individual) =>
        (other.passing || other.route?.target === door) &&
        distance(other.at, outside) < distance(self.at, outside) &&
        gapTo(self, other) < self.radius
      if (near.some(isAhead)) return along(0, 0, proposal)
      const isInTheWay = (other: Individual) =>
        !other.passing &&
        gapToSegment(other.at, self.at, outside) < self.radius + other.radius + 0.05
      const isThere = metres < Math.min(1.5, 0.5 + 0.2 * self.speed) && !near.some(isInTheWay)
      if (isThere && world.ground.piecesInTheWay(self.at, outside, self.radius).length === 0)
        self.passing = { doorway, isLeaving: true }
      return self.lane
        ? onLane(self, gapAhead(world, self) < stoppingDistance(self) ? 0 : self.topSpeed, proposal)
        : ways.headFor(self, door, self.topSpeed, proposal)
    }),
  }
}
