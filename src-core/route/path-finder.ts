import FlatQueue from 'flatqueue'
import { degrees } from '../geometry/angle'
import { ahead, bearing, distance, type Point } from '../geometry/point'
import { gapToSegment } from '../geometry/segment'
import type { Walls } from '../geometry/walls'
import { blockedBearings, canTouch, type Circle, cornersOf, sweep } from './corners'

/** A place to keep out of. Its radius already includes the walker's. */
export interface Disc {
  at: Point
  radius: number
}

export interface FoundPath {
  points: Point[]
  /** Of the true path, with its arcs. The points lie just outside them. */
  length: number
}

/** A straight stretch that leaves one circle and lands on another, touching both. */
interface Tangent {
  from: Point
  to: Point
  /** Bearings of the two touching points from their circles' centres. */
  leaves: number
  lands: number
  length: number
  circle: Circle
  /** 1 to go on anticlockwise round `circle`, -1 clockwise. */
  way: number
  /** Of the walls. Absent until it has been tested. */
  isClear?: boolean
}

interface Arrival {
  tangent: Tangent
  cost: number
  before?: Arrival
}

/** A point is given this much room, so that it can graze a wall but not slip between two that touch. */
const SMALLEST_RADIUS = 1e-8
const GRAZE = 1e-9
const WAYS = [1, -1]
const STARTS_KEPT = 16
/** Among so many corners, a way is first sought within so many metres of the straight line's length. */
const [MANY_CORNERS, DETOUR] = [300, 4]

const pointCircle = (at: Point): Circle => ({ at, radius: 0, spokes: [] })

function tangentBetween(
  from: Circle,
  fromWay: number,
  to: Circle,
  way: number,
): Tangent | undefined {
  const dx = to.at[0] - from.at[0]
  const dy = to.at[1] - from.at[1]
  const squared = dx * dx + dy * dy
  const offset = way * to.radius - fromWay * from.radius
  if (squared === 0 || squared < offset * offset * (1 - GRAZE)) return undefined
  const length = Math.sqrt(Math.max(0, squared - offset * offset))
  // The unit vector to the right of travel, which points out from a circle taken anticlockwise.
  const rightX = (dy * length - dx * offset) / squared
  const rightY = -(dx * length + dy * offset) / squared
  if (
    !canTouch(from, fromWay * rightX, fromWay * rightY) ||
    !canTouch(to, way * rightX, way * rightY)
  )
    return undefined
  const touch = ({ at, radius }: Circle, side: number): Point => [
    at[0] + side * radius * rightX,
    at[1] + side * radius * rightY,
  ]
  return {
    from: touch(from, fromWay),
    to: touch(to, way),
    leaves: NaN,
    lands: NaN,
    length,
    circle: to,
    way,
    isClear: undefined,
  }
}

/** `keeps` sifts them before their bearings, which are costly, are worked out. */
function tangentsFrom(
  from: Circle,
  fromWay: number,
  targets: Circle[],
  keeps?: (tangent: Tangent) => boolean,
): Tangent[] {
  const found: Tangent[] = []
  for (const to of targets)
    for (const way of WAYS) {
      const tangent = to.radius > 0 || way > 0 ? tangentBetween(from, fromWay, to, way) : undefined
      if (!tangent || (keeps && !keeps(tangent))) continue
      // Taken from the centres' line rather than the touching points, which a tiny radius would blur.
      const offset = way * to.radius - fromWay * from.radius
      const travel = bearing(from.at, to.at) - Math.atan2(offset, tangent.length)
      tangent.leaves = travel - (fromWay * Math.PI) / 2
      tangent.lands = travel - (way * Math.PI) / 2
      found.push(tangent)
    }
  return found
}

export const avoids = (discs: Disc[], a: Point, b: Point) =>
  discs.every((disc) => gapToSegment(disc.at, a, b) >= disc.radius - GRAZE)

/**
 * Exact shortest paths for a disc among walls, by A* over the tangents between their corners.
 * A corner's tangents are found when a search first reaches it, and are kept for later searches.
 */
export class PathFinder {
  readonly radius: number
  private readonly corners: Circle[]
  private readonly tangents = new Map<Circle, [anticlockwise?: Tangent[], clockwise?: Tangent[]]>()
  private readonly blocked = new Map<Circle, number[]>()
  /** Someone weighing up where to go asks for many paths from the same few points. */
  private readonly starts = new Map<string, Tangent[]>()

  constructor(
    private readonly walls: Walls,
    radius: number,
  ) {
    this.radius = Math.max(radius, SMALLEST_RADIUS)
    this.corners = cornersOf(walls.segments, this.radius)
  }

  isClear(a: Point, b: Point): boolean {
    return this.walls.isClear(a, b, this.radius - GRAZE)
  }

  /** Nothing where there is no way through, or where either end is too near a wall or in a disc. */
  find(start: Point, goal: Point, discs: Disc[] = []): FoundPath | undefined {
    const isOpen = (a: Point, b: Point) => avoids(discs, a, b) && this.isClear(a, b)
    if (isOpen(start, goal)) return { points: [start, goal], length: distance(start, goal) }
    if (!isOpen(start, start) || !isOpen(goal, goal)) return undefined
    if (this.corners.length < MANY_CORNERS) return this.search(start, goal, discs)
    // No way of that length or less can touch any other corner, so one that is found is the shortest.
    const most = distance(start, goal) + DETOUR
    const reach = most + 2 * this.radius
    const near = this.corners.filter(
      ({ at }) =>
        Math.abs(at[0] - start[0]) < reach && distance(start, at) + distance(at, goal) <= reach,
    )
    const found = this.search(start, goal, discs, near)
    return found && found.length <= most ? found : this.search(start, goal, discs)
  }

  /** By way of any corner, or only of those that are `near`. */
  private search(start: Point, goal: Point, discs: Disc[], near?: Circle[]): FoundPath | undefined {
    const end = pointCircle(goal)
    const people = discs
      .filter(({ radius }) => radius > 0)
      .map((disc): Circle => ({ ...disc, spokes: [] }))
    const passers = [...people, end]
    const passing = new Map<Circle, [Tangent[]?, Tangent[]?]>()
    const onward = (circle: Circle, way: number) => {
      const ways = passing.get(circle) ?? passing.set(circle, []).get(circle)!
      return (ways[way > 0 ? 0 : 1] ??= [
        ...(near ? tangentsFrom(circle, way, near) : this.toEveryCorner(circle, way)),
        ...tangentsFrom(circle, way, passers),
      ])
    }

    const queue = new FlatQueue<Arrival>()
    const costs = new Map<Tangent, number>()
    const offer = (tangent: Tangent, cost: number, before?: Arrival) => {
      costs.set(tangent, cost)
      queue.push({ tangent, cost, before }, cost + distance(tangent.to, goal))
    }
    for (const tangent of onward(pointCircle(start), 1)) offer(tangent, tangent.length)
    for (let arrival = queue.pop(); arrival; arrival = queue.pop()) {
      const { circle, way, lands } = arrival.tangent
      if (arrival.cost > costs.get(arrival.tangent)!) continue
      // Most tangents are never taken, so each is tested only once the search has come to it.
      const { from, to, isClear } = arrival.tangent
      if (
        !avoids(discs, from, to) ||
        !(isClear ?? (arrival.tangent.isClear = this.isClear(from, to)))
      )
        continue
      if (circle === end) return { points: this.pointsOf(arrival, discs), length: arrival.cost }
      const room = this.roomToTurn(circle, lands, way, people)
      for (const tangent of onward(circle, way)) {
        const angle = sweep(lands, tangent.leaves, way)
        const cost = arrival.cost + angle * circle.radius + tangent.length
        if (angle <= room && cost < (costs.get(tangent) ?? Infinity)) offer(tangent, cost, arrival)
      }
    }
    return undefined
  }

  private toEveryCorner(circle: Circle, way: number): Tangent[] {
    if (circle.spokes.length > 0) return this.cornerTangents(circle, way)
    return circle.radius === 0
      ? this.startTangents(circle)
      : tangentsFrom(circle, way, this.corners)
  }

  private startTangents(start: Circle): Tangent[] {
    const key = `${start.at[0]} ${start.at[1]}`
    if (!this.starts.has(key)) {
      if (this.starts.size >= STARTS_KEPT) this.starts.clear()
      this.starts.set(key, tangentsFrom(start, 1, this.corners))
    }
    return this.starts.get(key)!
  }

  private cornerTangents(corner: Circle, way: number): Tangent[] {
    const ways = this.tangents.get(corner) ?? this.tangents.set(corner, []).get(corner)!
    return (ways[way > 0 ? 0 : 1] ??= tangentsFrom(
      corner,
      way,
      this.corners,
      (tangent) => (tangent.isClear = this.isClear(tangent.from, tangent.to)),
    ))
  }

  /** How far round a circle one can go from a bearing before something is in the way. */
  private roomToTurn(circle: Circle, from: number, way: number, people: Circle[]): number {
    let bearings = this.blocked.get(circle)
    if (!bearings && circle.spokes.length > 0)
      this.blocked.set(circle, (bearings = blockedBearings(circle, this.walls)))
    bearings ??= this.blockedRoundPerson(circle)
    const crowding = people.filter(
      (other) =>
        other !== circle &&
        Math.abs(distance(other.at, circle.at) - circle.radius) < other.radius - GRAZE,
    )
    let room = Infinity
    for (const angle of [...bearings, ...crowding.map(({ at }) => bearing(circle.at, at))])
      room = Math.min(room, sweep(from, angle, way))
    return room
  }

  /** A person may sit inside a piece, so walls can cut their circle anywhere: it is sampled. */
  private blockedRoundPerson({ at, radius }: Circle): number[] {
    if (this.walls.isClear(at, at, radius + this.radius)) return []
    const bearings = Array.from({ length: 36 }, (_, i) => degrees(10 * i))
    return bearings.filter((angle) => {
      const point = ahead(at, angle, radius)
      return !this.isClear(point, point)
    })
  }

  private pointsOf(last: Arrival, discs: Disc[]): Point[] {
    const stretches: Tangent[] = []
    for (let arrival: Arrival | undefined = last; arrival; arrival = arrival.before)
      stretches.unshift(arrival.tangent)
    const points = [stretches[0]!.from]
    // An arc becomes the corners of a polygon drawn round it, finer where the gap is tight.
    const addArc = (circle: Circle, from: number, angle: number) => {
      const apex = ahead(circle.at, from + angle / 2, circle.radius / Math.cos(angle / 2))
      const isFine = Math.abs(angle) < degrees(1)
      if (
        isFine ||
        (Math.abs(angle) < degrees(20) && this.isClear(apex, apex) && avoids(discs, apex, apex))
      )
        points.push(apex)
      else for (const half of [0, 1]) addArc(circle, from + (half * angle) / 2, angle / 2)
    }
    stretches.forEach(({ circle, lands, way, to }, index) => {
      const next = stretches[index + 1]
      if (!next || circle.radius <= SMALLEST_RADIUS) points.push(to)
      else addArc(circle, lands, way * sweep(lands, next.leaves, way))
    })
    return points
  }
}
