import { apart, degrees } from '../../geometry/angle'
import { least } from '../../geometry/least'
import { ahead, type Point } from '../../geometry/point'
import { contains } from '../../geometry/polygon'
import type { Individual, Lane } from './individual'
import type { World } from './world'

const lanesAt = ({ places }: World, at: Point): Lane[] =>
  places
    .filter(({ directions, outline }) => directions.length > 0 && contains(outline!, at))
    .flatMap((region) => region.directions.map((direction) => ({ region, direction })))

/** The lane that it is in, and failing that the one under it that runs most nearly its way. */
function laneOf(world: World, self: Individual): Lane | undefined {
  const { lane } = self
  if (
    lane &&
    [0, 2].some((lengths) =>
      contains(lane.region.outline!, ahead(self.at, self.facing, lengths * self.radius)),
    )
  )
    return lane
  const best = least(lanesAt(world, self.at), ({ direction }) => apart(direction, self.facing))
  return (self.lane = best ?? lane)
}

/** A point ahead on its lane. A vehicle holds the middle, and anyone else their own line. */
export function pointOnLane(world: World, self: Individual): Point {
  const lane = laneOf(world, self)
  const reach = 2 * self.radius + 0.2 * self.speed
  if (!lane || self.traits.shape !== 'car')
    return ahead(self.at, lane?.direction ?? self.facing, reach)
  const { region, direction } = lane
  const along =
    (self.x - region.x) * Math.cos(direction) + (self.y - region.y) * Math.sin(direction)
  return ahead(region.at, direction, along + reach)
}

/** Takes a lane that goes off to one hand, once there is one just ahead. 1 is the left. */
export function turnOff(world: World, self: Individual, hand: number) {
  const direction = laneOf(world, self)?.direction ?? self.facing
  const next = lanesAt(world, ahead(self.at, direction, self.radius)).find(
    (lane) => apart(lane.direction, direction + (hand * Math.PI) / 2) < degrees(50),
  )
  if (next && !self.hasTurned) [self.lane, self.hasTurned] = [next, true]
}

/** Metres to whoever is next ahead in its path. */
export function gapAhead({ neighbours }: World, self: Individual): number {
  const [cos, sin] = [Math.cos(self.facing), Math.sin(self.facing)]
  let gap = Infinity
  for (let at = neighbours.near(self, self.traits.sight) - 1; at >= 0; at--) {
    const other = neighbours.found[at]!
    const [x, y, touch] = [other.x - self.x, other.y - self.y, self.radius + other.radius]
    const isOncoming =
      self.lane && other.lane && apart(self.lane.direction, other.lane.direction) > degrees(150)
    if (x * cos + y * sin > 0 && Math.abs(y * cos - x * sin) < touch && !isOncoming)
      gap = Math.min(gap, x * cos + y * sin - touch)
  }
  return gap
}

/** Metres that it needs to stop in, with some to spare. */
export const stoppingDistance = ({ speed, topSpeed, traits, radius }: Individual) =>
  (speed * speed * traits.pickUp) / (4 * topSpeed + 1e-9) + 0.4 * speed + 0.4 * radius
