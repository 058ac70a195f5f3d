// Finds how someone can get a piece across the floor. They keep one hold on it, and turn it when it is there.
import FlatQueue from 'flatqueue'
import { apart, FULL_FRONT } from '../geometry/angle'
import {
  add,
  ahead,
  bearing,
  centreOf,
  distance,
  type Point,
  roundedPoint,
  subtract,
} from '../geometry/point'
import { clearance, contains, drawnIn, overlaps, type Polygon, reachOf } from '../geometry/polygon'
import { subdivided } from '../geometry/polyline'
import type { Piece } from '../show/set'
import { Arrangement, carriedBy, UNSHIFTED } from '../show/shift'
import { Ground, groundOf } from './ground'
import type { Disc } from './path-finder'
import { sidesOf } from './standing-by'

export interface Haul {
  /** Where they stand to take hold, and where they are left. */
  grip: Point
  end: Point
  /** Of the mean of the piece's corners. */
  path: Point[]
}

export interface Hauler {
  from: Point
  radius: number
  /** Those who will not be moved. */
  others: Disc[]
  /** Where they are meant to end, if that has been settled. */
  end?: Point
}

/** Metres: between the places that are tried, by which a piece may brush another, and in which one that is tucked under another gets clear. */
const [STEP, BRUSH, TUCKED] = [0.15, 0.02, 0.7]
const MOST_GRIPS = 4
const MOST_PLACES = 6000

export class Haulage {
  /** Without the piece and its load. */
  readonly ground: Ground
  readonly piece: Piece
  readonly centre: Point
  private readonly shape: Polygon
  private readonly obstacles: { outline: Polygon; at: Point; reach: number; isTouched: boolean }[]

  constructor(
    private readonly arrangement: Arrangement,
    index: number,
    private readonly hauler: Hauler,
  ) {
    const { set } = arrangement
    const load = arrangement.loadOf(index)
    this.piece = set.pieces[index]!
    this.ground = groundOf({ ...set, pieces: set.pieces.filter((_, at) => !load.includes(at)) })
    this.centre = centreOf(this.piece.outline)
    this.shape = drawnIn(this.piece.outline, BRUSH)
    const own = reachOf(this.shape, this.centre)
    this.obstacles = this.ground.obstacles.map(({ outline }) => ({
      ...{ outline, at: centreOf(outline), reach: own + reachOf(outline, centreOf(outline)) },
      isTouched: overlaps(outline, this.shape),
    }))
  }

  private placing(centre: Point, angle: number) {
    return carriedBy(this.piece, UNSHIFTED, [...subtract(centre, this.centre), 0, angle])
  }

  /** Whether the piece has room there, on its own level, and so has whoever holds it from a grip. */
  fits(centre: Point, angle: number, grip?: Point): boolean {
    const { ground, hauler } = this
    const place = this.placing(centre, angle)
    const [outline, body] = [this.shape.map(place), grip && place(grip)]
    const [level, isNearHome] = [
      ground.levelAt(this.centre),
      distance(centre, this.centre) < TUCKED,
    ]
    const isOnFloor = (at: Point) =>
      contains(ground.set.floor, at) && Math.abs(ground.levelAt(at) - level) < 0.05
    return (
      (!body || ground.isFree(body, hauler.radius)) &&
      (isNearHome ? isOnFloor(centre) : outline.every(isOnFloor)) &&
      outline.every((at) => clearance(at, ground.set.floor) < 0.05) &&
      this.obstacles.every(
        (each) =>
          distance(centre, each.at) > each.reach ||
          (isNearHome && each.isTouched) ||
          !overlaps(outline, each.outline),
      ) &&
      hauler.others.every(
        ({ at, radius }) =>
          clearance(at, outline) >= radius &&
          (!body || distance(at, body) >= radius + hauler.radius),
      )
    )
  }

  /** Nothing if there is no way. */
  to(goal: Point, angle: number): Haul | undefined {
    if (!this.fits(goal, angle)) return undefined
    const { piece, hauler, centre } = this
    const before = groundOf(this.arrangement.set)
    const turns = Array.from(
      { length: Math.ceil(Math.abs(angle) / 0.1) + 1 },
      (_, step) => Math.sign(angle) * Math.min(Math.abs(angle), 0.1 * step),
    )
    const endFor = this.placing(goal, angle)
    // It is easier pushed than pulled, and whoever brings a seat should not be left in front of it.
    const costOf = (grip: Point) =>
      hauler.end
        ? distance(endFor(grip), hauler.end)
        : apart(bearing(grip, centre), bearing(centre, goal)) +
          0.3 * distance(grip, hauler.from) +
          (piece.use === 'seat' && apart(bearing(centre, grip), piece.facing ?? FULL_FRONT) < 1
            ? 3
            : 0)
    const grips = sidesOf(piece)
      .map(({ at, outward }) => roundedPoint(ahead(at, outward, hauler.radius + 0.04)))
      .filter((grip) => before.isFree(grip, hauler.radius + 0.01) && this.fits(centre, 0, grip))
      .filter((grip) => turns.every((each) => this.fits(goal, each, grip)))
      .sort((a, b) => costOf(a) - costOf(b))
    for (const grip of grips.slice(0, MOST_GRIPS)) {
      const path = before.finder(hauler.radius).find(hauler.from, grip) && this.pathTo(goal, grip)
      if (path) return { grip, end: roundedPoint(endFor(grip)), path }
    }
    return undefined
  }

  private pathTo(goal: Point, grip: Point): Point[] | undefined {
    const isClear = (a: Point, b: Point) =>
      subdivided([a, b], 0.05).every((at) => this.fits(at, 0, grip))
    if (isClear(this.centre, goal)) return [this.centre, goal]
    const steps = this.stepsTo(goal, grip, isClear)
    if (!steps) return undefined
    const path = [steps[0]!]
    for (let at = 1; at < steps.length; at++)
      if (!steps[at + 1] || !isClear(path.at(-1)!, steps[at + 1]!)) path.push(steps[at]!)
    return path
  }

  /** A* over a lattice that starts where the piece stands. */
  private stepsTo(
    goal: Point,
    grip: Point,
    isClear: (a: Point, b: Point) => boolean,
  ): Point[] | undefined {
    type Place = { cell: Point; metres: number; before?: Place }
    const placeOf = ([across, up]: Point) => add(this.centre, [STEP * across, STEP * up])
    const [queue, seen] = [new FlatQueue<Place>(), new Set(['0,0'])]
    queue.push({ cell: [0, 0], metres: 0 }, 0)
    for (let place = queue.pop(); place && seen.size < MOST_PLACES; place = queue.pop()) {
      const here = placeOf(place.cell)
      if (distance(here, goal) < 3 * STEP && isClear(here, goal)) {
        const steps = [goal]
        for (let each: Place | undefined = place; each; each = each.before)
          steps.unshift(placeOf(each.cell))
        return steps
      }
      for (const way of [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ] as Point[]) {
        const cell = add(place.cell, way)
        if (seen.has(`${cell}`)) continue
        seen.add(`${cell}`)
        const metres = place.metres + STEP
        if (this.fits(placeOf(cell), 0, grip))
          queue.push({ cell, metres, before: place }, metres + 1.5 * distance(placeOf(cell), goal))
      }
    }
    return undefined
  }
}
