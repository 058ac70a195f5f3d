import { TAU } from '../../geometry/angle'
import { ahead, bearing, distance, mix, type Point } from '../../geometry/point'
import { boundsOf, contains, nearestOnOutline } from '../../geometry/polygon'
import { noise } from '../../geometry/random'
import { type Doorway, doorwayOf } from '../../route/doorways'
import { Individual, type Proposal } from './individual'
import type { Thing } from './thing'
import { TICK, type World } from './world'

/** Seconds after which a way that is barred is looked for again. */
const PATIENCE = 2

/** Metres by which one is clear above the other. It is negative if they are level. */
export const gapInHeight = (a: Individual, b: Individual) =>
  Math.max(a.z - b.z - b.tall, b.z - a.z - a.tall)

/** Metres from someone's edge to a place, or to another's edge. */
export function gapTo(self: Individual, target: Thing): number {
  const { outline, x, y } = target
  if (outline && contains(outline, self.at)) return 0
  const [toX, toY] = outline ? nearestOnOutline(self.at, outline) : [x, y]
  const metres = Math.sqrt((toX - self.x) ** 2 + (toY - self.y) ** 2)
  if (!(target instanceof Individual)) return metres - self.radius
  const across = metres - self.radius - target.radius
  const up = self.isAloft || target.isAloft ? gapInHeight(self, target) : 0
  return up > 0 ? Math.hypot(Math.max(0, across), up) : across
}

/** Asks for a speed towards a point, and no more than will get there. */
export function towards(
  self: Individual,
  x: number,
  y: number,
  speed: number,
  proposal: Proposal,
): true {
  const metres = Math.sqrt((x - self.x) ** 2 + (y - self.y) ** 2) + 1e-9
  const share = Math.min(speed / metres, 0.5 / TICK)
  proposal.x = share * (x - self.x)
  proposal.y = share * (y - self.y)
  return true
}

/** Ways round the set, by the same paths that the principals take. */
export class Wayfinding {
  private readonly doorways = new Map<string, Doorway | undefined>()

  constructor(private readonly world: World) {}

  /** Asks for a velocity along the way to a place, or for none on arriving. */
  headFor(self: Individual, target: Thing, speed: number, proposal: Proposal): boolean {
    const { world } = this
    if (self.isAloft && !world.ground.isFree(self.at, self.radius))
      return towards(self, target.x, target.y, speed, proposal)
    const isClear = (to: Point) => world.ground.walls.isClear(self.at, to, self.radius)
    let { route } = self
    const isDue = (world.tick + self.seed) % 4 === 0
    const isStale =
      route &&
      isDue &&
      world.time - route.time > PATIENCE &&
      (target instanceof Individual || !route.points[0] || !isClear(route.points[0]))
    if (!route || route.target !== target || isStale)
      route = self.route = { target, time: world.time, points: this.wayTo(self, target) }
    const { points } = route
    if (points.length === 0)
      return self.isAloft && towards(self, target.x, target.y, speed, proposal)
    while (
      isDue &&
      points.length > 1 &&
      (isClear(points[1]!) || distance(self.at, points[0]!) < 0.1)
    )
      points.shift()
    // The way keeps clear of what stands on the floor, but not of what hangs.
    proposal.isRouted = !self.isAloft || !!self.muscles
    const next = points[0]!
    towards(self, next[0], next[1], speed, proposal)
    // A corner is passed, and not stopped at.
    if (points.length > 1 && distance(self.at, next) < speed)
      towards(self, points[1]![0], points[1]![1], speed, proposal)
    return true
  }

  doorwayFor({ radius }: Individual, { door, name }: Thing): Doorway | undefined {
    const key = `${radius} ${name}`
    if (!this.doorways.has(key))
      this.doorways.set(key, door && doorwayOf(door, this.world.ground, radius))
    return this.doorways.get(key)
  }

  private wayTo(self: Individual, target: Thing): Point[] {
    const { ground } = this.world
    const berth = Math.ceil(10 * self.radius + 1.5) / 10
    const goal = ground.freeAround(this.spotFor(self, target), berth + 0.01, 4 * berth).next()
      .value as Point | undefined
    if (!goal) return []
    if (ground.walls.isClear(self.at, goal, self.radius + 0.02)) return [goal]
    const start = ground.freeAround(self.at, berth + 0.01, berth).next().value as Point | undefined
    return (start && ground.finder(berth).find(start, goal)?.points) ?? []
  }

  /** Each has its own, so that those who make for one place do not all make for one point. */
  private spotFor(self: Individual, target: Thing): Point {
    const { outline, at } = target
    const dice = (which: number) => noise(self.seed, this.world.tick, which)
    if (!outline) return this.doorwayFor(self, target)?.inside ?? at
    if (target.isRegion) {
      const { minX, maxX, minY, maxY } = boundsOf(outline)
      const spots = [0, 2, 4, 6].map((go): Point => [
        mix(minX, maxX, dice(go)),
        mix(minY, maxY, dice(go + 1)),
      ])
      return spots.find((spot) => contains(outline, spot)) ?? at
    }
    const edge = nearestOnOutline(
      ahead(at, bearing(at, self.at) + (TAU / 3) * (dice(0) - 0.5), 1 + distance(at, outline[0]!)),
      outline,
    )
    return ahead(edge, bearing(at, edge), self.radius + 0.2)
  }
}
