// Funge's reasoning layer for swimmers and fliers. Each acts on what it has seen, and on what the other can see.
import { vec3 } from 'gl-matrix'
import { TAU } from '../../geometry/angle'
import { least } from '../../geometry/least'
import { ahead, bearing, clamp, distance, mix, type Point } from '../../geometry/point'
import { noise } from '../../geometry/random'
import type { Spot } from '../../route/air'
import { ceilingOf, climbTo, spotOf, STEEPEST } from '../world/flight'
import type { Individual, Proposal } from '../world/individual'
import { placeAt, type Thing } from '../world/thing'
import { towards, type Wayfinding } from '../world/wayfinding'
import { type Beliefs, middleOfBody, type Sighting } from './beliefs'
import type { Senses } from './predicates'

/** Seconds: for which a hunter looks for what it has lost, a threat is feared, and a refuge is kept to unquestioned. */
const [SEARCH, FEAR, RESOLVE] = [6, 30, 1]
/** The places that are weighed: rings in shares of its sight, and so many round each. */
const RINGS = [0.08, 0.16, 0.25, 0.35, 0.5]
const ROUND = 20
/** What counts in a refuge, in seconds of lead. */
const WORTH = { hidden: 4, narrow: 12, chosen: 1.5, metreDown: 0.4 }
/** Metres of rock that must stand above a crevice, so that nothing reaches in from over it. */
const OVERHANG = 1.5
/** So many of the best are checked for a way there. */
const SHORT_LIST = 8
/** Seconds of the hunter's speed that a decoy keeps in hand. */
const DARING = 4.5

interface Threat extends Sighting {
  eyes: Spot[]
}

interface Refuge {
  place: Thing
  waist: number
  time: number
}

/** Where a threat may be looking from: the middle of what is believed of it, and out towards each side. */
function eyesOf(beliefs: Beliefs, threat: Sighting): Spot[] {
  const sides = beliefs
    .boxOf(threat)
    .flatMap((ends, axis) =>
      ends.map((end) => threat.spot.with(axis, mix(threat.spot[axis]!, end, 0.5)) as Spot),
    )
  return [threat.spot, ...sides]
}

export function tactics({ world, beliefs }: Senses, ways: Wayfinding) {
  const refuges = new Map<Individual, Refuge>()
  const { air, ground } = world

  /** Straight there, or round what is in the way. Nothing, if it is near and cannot be got at. */
  function makeFor(
    self: Individual,
    [x, y, waist]: Spot,
    reach: number,
    proposal: Proposal,
  ): boolean {
    const [metres, rise] = [distance(self.at, [x, y]), waist - self.waist]
    proposal.z = self.topSpeed * clamp((1.5 * rise) / (metres + self.radius), -STEEPEST, STEEPEST)
    const short = ahead(self.at, bearing(self.at, [x, y]), Math.max(0, metres - reach))
    if (air.isWayClear(spotOf(self), [...short, Math.max(0, self.z + rise)], self))
      return towards(self, x, y, self.topSpeed, proposal)
    const [goal] = ground.freeAround([x, y], self.radius, reach)
    if (!goal) return metres > 3 * reach && towards(self, x, y, self.topSpeed, proposal)
    const aimed = self.route?.target
    const place = aimed && distance(aimed.at, goal) < reach ? aimed : placeAt(goal)
    return ways.headFor(self, place, self.topSpeed, proposal)
  }

  function* placesAround(self: Individual): Generator<Spot> {
    const highest = ceilingOf(world, self) + self.tall / 2
    for (const [ring, share] of RINGS.entries())
      for (let step = 0; step < ROUND; step++) {
        const dice = (which: number) => noise(self.seed, world.tick, ring, step, which)
        const at = ahead(self.at, (TAU * (step + dice(0))) / ROUND, share * self.traits.sight)
        const [free] = ground.freeAround(at, self.radius + 0.15, self.radius)
        if (free) yield [...free, self.isAloft ? mix(self.tall, highest, dice(1) ** 2) : self.waist]
      }
  }

  /** Seconds for which it would be safe there, if it gets there first. Being out of sight, or out of reach, adds some. */
  function worthOf(self: Individual, spot: Spot, metres: number, threats: Threat[]): number {
    const mine = metres / self.topSpeed
    const worths = threats.map(({ other: { radius, traits }, eyes }) => {
      const nearest = Math.min(...eyes.map((each) => vec3.distance(each, spot)))
      const theirs = (nearest - radius - self.radius) / Math.max(0.1, traits.speed)
      const hidden = eyes.filter((each) => !air.isInView(each, spot)).length / eyes.length
      const isNarrow =
        air.roomAt([spot[0], spot[1], spot[2] + OVERHANG]) < radius &&
        ground.freeAround([spot[0], spot[1]], radius, radius + self.radius + 0.6).next().done
      const lateness = Math.max(0, mine - Math.max(0, theirs))
      return theirs - 3 * lateness + WORTH.hidden * hidden + (isNarrow ? WORTH.narrow : 0)
    })
    return Math.min(...worths) - mine / 4 - WORTH.metreDown * spot[2]
  }

  function refugeFrom(self: Individual, seen: Sighting[]): Refuge | undefined {
    const before = refuges.get(self.original)
    if (before && world.time - before.time < RESOLVE) return before
    const kept = before && ([before.place.x, before.place.y, before.waist] as Spot)
    const here = middleOfBody(self)
    const threats = seen.map((each) => ({ ...each, eyes: eyesOf(beliefs, each) }))
    const weigh = (spot: Spot, metres: number) =>
      worthOf(self, spot, metres, threats) + (spot === kept ? WORTH.chosen : 0)
    const likely = [...(kept ? [kept] : []), ...placesAround(self)]
      .map((spot) => ({ spot, worth: weigh(spot, vec3.distance(here, spot)) }))
      .sort((a, b) => b.worth - a.worth)
      .slice(0, SHORT_LIST)
    const [start = self.at] = ground.freeAround(self.at, self.radius + 0.02, self.radius)
    const best = least(likely, ({ spot }) => {
      const way = ground.finder(self.radius).find(start, spot.slice(0, 2) as Point)
      return way ? -weigh(spot, way.length) : Infinity
    })?.spot
    if (!best) return undefined
    const place = best === kept ? before!.place : placeAt(best)
    const refuge = { place, waist: best[2], time: world.time }
    if (self === self.original) refuges.set(self, refuge)
    return refuge
  }

  const known = (self: Individual, { target }: Proposal, seconds: number) =>
    beliefs.recall(self, target).filter(({ time }) => world.time - time <= seconds)

  return {
    /** The biggest and nearest. Out of sight, it tries where that was last seen. */
    hunts(self: Individual, proposal: Proposal): boolean {
      const gapTo = ({ spot }: Sighting) => vec3.distance(middleOfBody(self), spot)
      const quarry = least(
        known(self, proposal, SEARCH),
        (each) => gapTo(each) / each.other.radius ** 2 + 10 * (world.time - each.time),
      )
      if (!quarry) return false
      self.regard = quarry.other
      const lead = clamp((0.5 * gapTo(quarry)) / self.topSpeed, 0, 1.5)
      if (quarry.time < world.time && gapTo(quarry) < 1.5 * self.radius && self === self.original)
        beliefs.forget(self, quarry)
      const spot = vec3.scaleAndAdd([], quarry.spot, quarry.velocity, lead) as Spot
      return makeFor(self, spot, self.radius + quarry.other.radius, proposal)
    },

    hides_from(self: Individual, proposal: Proposal): boolean {
      const threats = known(self, proposal, FEAR)
      const refuge = threats.length > 0 ? refugeFrom(self, threats) : undefined
      if (!refuge) return false
      const metres = distance(self.at, refuge.place.at)
      proposal.z = climbTo(self, refuge.waist - self.tall / 2)
      if (metres > self.radius / 2)
        return ways.headFor(self, refuge.place, Math.min(self.topSpeed, 1.2 * metres), proposal)
      proposal.x = proposal.y = 0
      return true
    },

    /** Comes where the other can see it, but no nearer than it dares. */
    shows_itself_to(self: Individual, proposal: Proposal): boolean {
      const here = middleOfBody(self)
      const threat = least(known(self, proposal, FEAR), ({ spot }) => vec3.distance(here, spot))
      if (!threat) return false
      const { radius, traits } = threat.other
      const isNear = vec3.distance(here, threat.spot) < radius + self.radius + DARING * traits.speed
      return (
        !(isNear && air.isInView(threat.spot, here)) &&
        makeFor(self, threat.spot, radius + self.radius, proposal)
      )
    },
  }
}
