import { TAU } from '../geometry/angle'
import { least } from '../geometry/least'
import { ahead, bearing, between, distance, type Point } from '../geometry/point'
import {
  type Bounds,
  boundsOf,
  clearance,
  contains,
  edgesOf,
  gapToOutline,
  nearestOnOutline,
  reachOf,
} from '../geometry/polygon'
import { subdivided } from '../geometry/polyline'
import {
  crossing,
  gapBetweenSegments,
  gapToSegment,
  type Segment,
  shareAlong,
} from '../geometry/segment'
import { Squares } from '../geometry/squares'
import { Walls } from '../geometry/walls'
import type { Piece, StageSet } from '../show/set'
import { PathFinder } from './path-finder'

/** Metres that one step can climb. A higher edge is a wall. */
export const RISER = 0.33
/** Metres of headroom under which a hanging piece is in the way. */
export const HEADROOM = 2.2
const SILL = 0.05

/** One step up, in metres, and what it is on to. */
interface Rise {
  rise: number
  piece: Piece
}

/** A set as something to walk on: what is in the way, and how high the floor is. */
export class Ground {
  readonly bounds: Bounds
  readonly walls: Walls
  readonly obstacles: Piece[]
  readonly platforms: Piece[]
  private readonly filed: Squares<Piece>
  private readonly finders = new Map<number, PathFinder>()

  constructor(readonly set: StageSet) {
    this.bounds = boundsOf(set.floor)
    this.platforms = set.pieces.filter(({ use, height }) => use === 'floor' && height > 0)
    const highest = Math.max(0, ...this.platforms.map(({ height }) => height))
    this.obstacles = set.pieces.filter(
      // A trap that is down is a hole.
      ({ use, height, base = 0 }) => (use === 'floor' ? height < 0 : base < highest + HEADROOM),
    )
    this.filed = new Squares(this.obstacles, ({ outline }) => [
      outline[0]!,
      reachOf(outline, outline[0]!),
    ])
    this.walls = new Walls([
      ...edgesOf(set.floor),
      ...this.obstacles.flatMap(({ outline }) => edgesOf(outline)),
      ...this.platforms.flatMap(({ outline }) =>
        edgesOf(outline).flatMap((edge) => this.drops(edge)),
      ),
    ])
  }

  finder(radius: number): PathFinder {
    if (!this.finders.has(radius)) this.finders.set(radius, new PathFinder(this.walls, radius))
    return this.finders.get(radius)!
  }

  levelAt(point: Point): number {
    let level = 0
    for (const { outline, height } of this.platforms)
      if (height > level && contains(outline, point)) level = height
    return level
  }

  /** The same, but just off stage the floor runs on at the height of its edge. */
  levelUnderfoot(point: Point): number {
    const { floor } = this.set
    if (this.platforms.length === 0 || contains(floor, point)) return this.levelAt(point)
    const sill = nearestOnOutline(point, floor)
    return this.levelAt(ahead(sill, bearing(point, sill), SILL + 0.01))
  }

  /** Whether a line leaves its first point's level by more than a step. Off stage there is no drop. */
  isSteep(a: Point, b: Point): boolean {
    const level = this.levelAt(a)
    const isOffLevel = (point: Point) => {
      const rise = this.levelAt(point) - level
      return rise > RISER || (-rise > RISER && this.isPastSill(point))
    }
    return this.platforms.length > 0 && subdivided([a, b], 0.01).some(isOffLevel)
  }

  /** Whether a point is well on the floor. A platform that stops short of a wall by less is taken to reach it. */
  isPastSill(point: Point): boolean {
    return contains(this.set.floor, point) && gapToOutline(point, this.set.floor) > SILL
  }

  /** Whether a body fits there. */
  isFree(point: Point, radius: number): boolean {
    return (
      contains(this.set.floor, point) &&
      this.walls.isClear(point, point, radius) &&
      !this.filed.near(point, 0).some(({ outline }) => contains(outline, point))
    )
  }

  /** Free places in widening rings round a point, the point itself first. */
  *freeAround(
    point: Point,
    radius: number,
    reach = reachOf(this.set.floor, point),
  ): Generator<Point> {
    if (this.isFree(point, radius)) yield point
    for (let ring = 0.05; ring <= reach; ring += Math.max(0.05, ring / 6)) {
      const places = ring < 0.3 ? 16 : 32
      for (let i = 0; i < places; i++) {
        const place = ahead(point, (TAU * i) / places, ring)
        if (this.isFree(place, radius)) yield place
      }
    }
  }

  /** The least that must be climbed in one step to get from one level to another, and what that step is on to. */
  lowestStep(from: Point, to: Point): Rise | undefined {
    const [low, high] = [from, to].map((at) => this.levelAt(at)).sort((a, b) => a - b) as Point
    const steps = this.platforms.flatMap((piece) =>
      edgesOf(piece.outline).flatMap(([a, b]) =>
        subdivided([a, b], 0.2).flatMap((at) => {
          const sides = [-0.03, 0.03].map((off) => ahead(at, bearing(a, b) + Math.PI / 2, off))
          const [under, over] = sides
            .map((side) => this.levelAt(side))
            .sort((p, q) => p - q) as Point
          const isBetween = under >= low && over <= high && over === piece.height
          return isBetween && sides.every((side) => this.isPastSill(side))
            ? { under, over, piece }
            : []
        }),
      ),
    )
    // The way up is only as easy as the worst of its levels.
    const easiest = [
      ...Map.groupBy(
        steps.filter(({ under, over }) => over > under),
        ({ over }) => over,
      ).values(),
    ].map((alike) => least(alike, ({ under }) => -under)!)
    const reached = (level: number): Rise | undefined => {
      const step = easiest.find(({ over }) => over === level)
      const before = step && reached(step.under)
      return (
        step &&
        (before && before.rise > level - step.under - 0.01
          ? before
          : { rise: level - step.under, piece: step.piece })
      )
    }
    return reached(high)
  }

  /** The pieces that a body going straight from a to b would touch, nearest first. */
  piecesInTheWay(a: Point, b: Point, radius: number): Piece[] {
    const isTouched = ({ outline }: Piece) =>
      contains(outline, b) ||
      edgesOf(outline).some((edge) => gapBetweenSegments(a, b, ...edge) < radius)
    const level = this.levelAt(a)
    const steep = this.platforms.filter(
      ({ height }) =>
        Math.abs(height - level) > RISER || (height === level && level - this.levelAt(b) > RISER),
    )
    return [...this.obstacles, ...steep]
      .filter(isTouched)
      .sort((p, q) => clearance(a, p.outline) - clearance(a, q.outline))
  }

  /** The stretches of a platform's edge that are too high to step over. */
  private drops([a, b]: Segment): Segment[] {
    const cuts = this.platforms
      .flatMap(({ outline }) => edgesOf(outline))
      .flatMap(([c, d]) =>
        [
          crossing(a, b, c, d) ?? [],
          gapToSegment(c, a, b) < 0.02 ? shareAlong(c, a, b) : [],
        ].flat(),
      )
    const ends = [...new Set([0, ...cuts, 1])]
      .sort((p, q) => p - q)
      .map((share) => (share === 1 ? b : between(a, b, share)))
    const across = bearing(a, b) + Math.PI / 2
    return ends.slice(1).flatMap((to, index): Segment[] => {
      const from = ends[index]!
      const middle = between(from, to, 0.5)
      const rise =
        this.levelAt(ahead(middle, across, 0.03)) - this.levelAt(ahead(middle, across, -0.03))
      return distance(from, to) > 1e-6 && Math.abs(rise) > RISER ? [[from, to]] : []
    })
  }
}

const grounds = new WeakMap<StageSet, Ground>()

export function groundOf(set: StageSet): Ground {
  if (!grounds.has(set)) grounds.set(set, new Ground(set))
  return grounds.get(set)!
}
