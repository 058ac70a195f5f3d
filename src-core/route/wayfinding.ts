import { apart, degrees } from '../geometry/angle'
import { ahead, bearing, distance, type Point } from '../geometry/point'
import { nearestOnOutline } from '../geometry/polygon'
import { gapToPath, lengthOf, splitAt } from '../geometry/polyline'
import type { Move } from '../show/move'
import type { Body } from './body'
import type { Disc, PathFinder } from './path-finder'
import { shapedPath } from './shape-path'
import type { Force } from './tendency'
import { PERSONAL_SPACE, type Traffic } from './traffic'

/** A bystander's step out of someone's way. */
export interface StepAside {
  body: Body
  path: Point[]
  start: number
  end: number
}

export interface Journey {
  from: Point
  to: Point
  /** Straight stretches before and after, such as through a door. */
  before?: Point
  after?: Point
  move?: Pick<Move, 'via' | 'pulls' | 'radius'>
}

export interface Way {
  path: Point[]
  asides: StepAside[]
  /** Whoever would not be moved. The path stops short of them. */
  blockedBy?: Body
}

const ASIDE_REACH = 6
const DOOR_LEAD = 0.45
/** How many places a bystander tries before giving up, and how many people deep a crowd can be asked to part. */
const ASIDE_TRIES = 12
const CROWD_DEPTH = 3

/** The shortest way that passes each point in turn. A point that cannot be passed is left out. */
export function tautPath(
  finder: PathFinder,
  from: Point,
  via: Point[],
  to: Point,
  discs: Disc[],
): Point[] | undefined {
  const path = [from]
  for (const point of via)
    path.push(...(finder.find(path.at(-1)!, point, discs)?.points.slice(1) ?? []))
  const last = finder.find(path.at(-1)!, to, discs)
  return last && [...path, ...last.points.slice(1)]
}

function forcesOn({ bodies, ground }: Traffic, move: Journey['move']): Force[] {
  return (move?.pulls ?? []).flatMap((pull): Force[] => {
    const at = bodies.find(({ who }) => who === pull.cause)?.at
    const piece = ground.set.pieces.find(({ name }) => name === pull.cause)
    if (at) return [{ pull, nearestTo: () => at }]
    return piece ? [{ pull, nearestTo: (point) => nearestOnOutline(point, piece.outline) }] : []
  })
}

/** Asks those standing in a path to step off it. Gives the first who cannot. */
export function clearPath(
  traffic: Traffic,
  mover: Body,
  path: Point[],
  time: number,
  asides: StepAside[],
  waiting: [Body, Point[]][] = [],
): Body | undefined {
  const keepClear: [Body, Point[]][] = [...waiting, [mover, path]]
  for (const bystander of traffic.inTheWay(mover, path)) {
    const isWaiting = waiting.some(([body]) => body === bystander)
    if (!bystander.isOnFeet || isWaiting || !stepAside(traffic, bystander, keepClear, time, asides))
      return bystander
  }
  return traffic.inTheWay(mover, path)[0]
}

function leaveDoorway(traffic: Traffic, body: Body, time: number): boolean {
  const path = [body.at!, body.seat!.approach]
  if (traffic.inTheWay(body, path).length > 0) return false
  traffic.walk(body, path, time, { speed: body.character.pace })
  body.seat = undefined
  return true
}

/** To a place that is off some paths, and that `isClear` of whatever else is coming. Says whether there was one. */
export function stepAside(
  traffic: Traffic,
  body: Body & { at: Point },
  keepClear: [Body, Point[]][],
  time: number,
  asides: StepAside[],
  isClear: (place: Point) => boolean = () => true,
): boolean {
  body.engagement?.end(Math.max(time, body.freeAt))
  if (body.seat && !leaveDoorway(traffic, body, time)) return false
  const finder = traffic.ground.finder(body.radius)
  const isOutOfTheWay = (place: Point) =>
    keepClear.every(
      ([{ radius }, path]) => gapToPath(place, path) >= radius + body.radius + 2 * PERSONAL_SPACE,
    ) &&
    traffic
      .resting(body)
      .every(({ at, radius }) => distance(at, place) >= radius + body.radius + PERSONAL_SPACE)
  const places = traffic.ground
    .freeAround(body.at, body.radius + 0.02, ASIDE_REACH)
    .filter((place) => isOutOfTheWay(place) && isClear(place))
    .take(ASIDE_TRIES)
    .toArray()
  const go = (path: Point[]) => {
    const start = traffic.walk(body, path, time, {
      speed: body.character.pace,
      sidles: lengthOf(path) < 1,
    })
    asides.push({ body, path, start, end: body.freeAt })
    return true
  }
  for (const place of places) {
    const found = finder.find(body.at, place, traffic.discsFor(body, body.radius, [body.at, place]))
    if (found) return go(found.points)
  }
  if (keepClear.length >= CROWD_DEPTH) return false
  const fixed = traffic
    .resting(body)
    .filter((other) => !other.isOnFeet || keepClear.some(([waiter]) => waiter === other))
  const discs = fixed.map(({ at, radius }) => ({ at, radius: radius + body.radius }))
  const through = places
    .values()
    .map((place) => finder.find(body.at, place, discs))
    .find(Boolean)
  return (
    !!through &&
    !clearPath(traffic, body, through.points, time, asides, keepClear) &&
    go(through.points)
  )
}

/** A path round the furniture and the people, who step aside if there is no other way. Nothing if the set allows none. */
export function findWay(
  traffic: Traffic,
  body: Body,
  journey: Journey,
  time: number,
): Way | undefined {
  const { ground } = traffic
  const { from, to, before, after, move } = journey
  const whole = (path: Point[]) => [...(before ? [before] : []), ...path, ...(after ? [after] : [])]
  const asides: StepAside[] = []
  const wide = move?.radius ?? body.radius
  const attempt = (radius: number, discs: Disc[]) => {
    const finder = ground.finder(radius)
    // A sharp turn in a doorway is taken a little way into the room, where it can be rounded.
    const lead = (outside: Point | undefined, inside: Point, far: Point) => {
      const point = outside && ahead(inside, bearing(outside, inside), DOOR_LEAD)
      const isSharp = outside && apart(bearing(outside, inside), bearing(inside, far)) > degrees(30)
      return point && isSharp && distance(inside, far) > 1.5 && finder.isClear(inside, point)
        ? [point]
        : []
    }
    const via = move?.via ?? []
    const taut = tautPath(
      finder,
      from,
      [...lead(before, from, via[0] ?? to), ...via, ...lead(after, to, via.at(-1) ?? from)],
      to,
      discs,
    )
    return (
      taut &&
      whole(shapedPath(taut, forcesOn(traffic, move), { walls: ground.walls, finder, discs }))
    )
  }
  // A wide load that does not fit at an end of its path is carried close there.
  const radius =
    wide > body.radius && [from, to].every((end) => ground.isFree(end, wide)) ? wide : body.radius
  const discs = traffic.discsFor(body, radius, [from, to])
  const unmoving = discs.filter((_, index) => !traffic.resting(body)[index]!.isOnFeet)
  const path = attempt(radius, discs) ?? attempt(radius, unmoving) ?? attempt(radius, [])
  if (!path) return undefined
  const blockedBy = clearPath(traffic, body, path, time, asides)
  if (!blockedBy) return { path, asides }
  let metres = lengthOf(path)
  const isClearAsFarAs = (part: Point[]) =>
    traffic.inTheWay(body, part).length === 0 && ground.isFree(part.at(-1)!, body.radius)
  while (metres > 0 && !isClearAsFarAs(splitAt(path, metres)[0])) metres -= 0.1
  return { path: metres > 0 ? splitAt(path, metres)[0] : [], asides, blockedBy }
}
