import { vec3 } from 'gl-matrix'
import { apart, degrees } from '../../geometry/angle'
import { bearing, distance } from '../../geometry/point'
import { intersection, type Interval, widened } from '../../interval/interval'
import type { Spot } from '../../route/air'
import type { Individual } from '../world/individual'
import type { Value } from '../world/thing'
import type { World } from '../world/world'

/** How far to either side of its facing anything can see. */
const FIELD = degrees(135)

/** Where another was last seen, and how it was moving. */
export interface Sighting {
  other: Individual
  time: number
  spot: Spot
  velocity: Spot
}

export const middleOfBody = ({ x, y, waist }: Individual): Spot => [x, y, waist]

/** What each individual has seen of the others. Whatever reasons from these never reads where one truly is. */
export class Beliefs {
  private readonly sightings = new Map<Individual, Map<Individual, Sighting>>()

  constructor(private readonly world: World) {}

  /** And remembers it, if so. */
  sees(self: Individual, other: Individual): boolean {
    const [eyes, spot] = [middleOfBody(self), middleOfBody(other)]
    const isInField =
      distance(self.at, other.at) < 2 * (self.radius + other.radius) ||
      apart(self.facing, bearing(self.at, other.at)) <= FIELD
    const isSeen =
      isInField &&
      vec3.distance(eyes, spot) <= self.traits.sight &&
      this.world.air.isInView(eyes, spot)
    const velocity: Spot = [other.vx, other.vy, other.vz]
    if (isSeen) this.of(self).set(other, { other, time: this.world.time, spot, velocity })
    return isSeen
  }

  /** Looks round, and gives all that it knows of one individual or of a kind. The dead are forgotten once seen. */
  recall(self: Individual, whom: Value | undefined): Sighting[] {
    const known = this.of(self)
    for (const other of this.world.around(self, self.traits.sight))
      if (other.isA(whom) && this.sees(self, other) && !other.isAlive) known.delete(other)
    return [...known.values()].filter(({ other }) => other.isA(whom))
  }

  forget(self: Individual, { other }: Sighting) {
    this.of(self).delete(other)
  }

  /** An interval in each of x, y and z that is sure to hold its middle now. */
  boxOf({ other, time, spot }: Sighting): Interval[] {
    const { bounds, platforms } = this.world.ground
    const highest = Math.max(0, ...platforms.map(({ height }) => height)) + other.traits.altitude[1]
    const room: Interval[] = [
      [Math.min(spot[0], bounds.minX), Math.max(spot[0], bounds.maxX)],
      [Math.min(spot[1], bounds.minY), Math.max(spot[1], bounds.maxY)],
      [other.tall / 2, Math.max(spot[2], highest + other.tall / 2)],
    ]
    const metres = other.traits.speed * (this.world.time - time)
    return spot.map((value, axis) => intersection(room[axis]!, widened([value, value], metres)))
  }

  private of({ original }: Individual): Map<Individual, Sighting> {
    return this.sightings.get(original) ?? this.sightings.set(original, new Map()).get(original)!
  }
}
