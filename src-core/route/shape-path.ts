import { between, distance, type Point } from '../geometry/point'
import { subdivided } from '../geometry/polyline'
import { gapToSegment, nearestOnSegment } from '../geometry/segment'
import type { Walls } from '../geometry/walls'
import { avoids, type Disc, type PathFinder } from './path-finder'
import { bent, type Force } from './tendency'

export interface Surroundings {
  walls: Walls
  finder: PathFinder
  discs: Disc[]
}

const STEP = 0.25
const PASSES = 6
/** Metres of air that people leave beyond their own radius, where there is room. */
const ELBOW_ROOM = 0.15
/** Shares of a tendency's peak likelihood, tried in turn until the bent path is clear. */
const STEP_DOWN = [1, 0.75, 0.5, 0.25]

const isOpen = ({ finder, discs }: Surroundings, a: Point, b: Point) =>
  avoids(discs, a, b) && finder.isClear(a, b)

/** Eases a path's bends and lifts it off whatever it grazes. No point moves unless both its steps stay clear. */
function smoothed(path: Point[], around: Surroundings): Point[] {
  const points = [...path]
  const comfort = around.finder.radius + ELBOW_ROOM
  // A point never strays more than a step, so its neighbours can be found once.
  const nearby = points.map((point) => around.walls.within(point, comfort + STEP))
  for (let pass = 0; pass < PASSES; pass++)
    for (let i = 1; i < points.length - 1; i++) {
      const [before, after] = [points[i - 1]!, points[i + 1]!]
      let moved = between(points[i]!, between(before, after, 0.5), 0.6)
      const pushOff = (from: Point, wanted: number) => {
        const gap = distance(from, moved)
        if (gap < wanted && gap > 0) moved = between(from, moved, 1 + (0.5 * (wanted - gap)) / gap)
      }
      if (i > 1 && i < points.length - 2) {
        for (const [a, b] of nearby[i]!) pushOff(nearestOnSegment(moved, a, b), comfort)
        for (const { at, radius } of around.discs) pushOff(at, radius + ELBOW_ROOM)
      }
      if (
        distance(moved, points[i]!) > 1e-3 &&
        isOpen(around, before, moved) &&
        isOpen(around, moved, after)
      )
        points[i] = moved
    }
  return points
}

function withoutStraights(path: Point[]): Point[] {
  const kept = [path[0]!]
  for (let i = 1; i < path.length - 1; i++)
    if (gapToSegment(path[i]!, kept.at(-1)!, path[i + 1]!) > 1e-4) kept.push(path[i]!)
  return [...kept, path.at(-1)!]
}

/** Turns a taut path into one that a person would walk: bent by tendencies as far as is safe, then smoothed. */
export function shapedPath(taut: Point[], forces: Force[], around: Surroundings): Point[] {
  if (taut.length === 2 && forces.length === 0) return taut
  const fine = subdivided(taut, STEP)
  if (fine.length < 3) return taut
  const isClear = (path: Point[]) =>
    path.every((point, i) => i === 0 || isOpen(around, path[i - 1]!, point))
  const bends =
    forces.length > 0
      ? STEP_DOWN.values().map((likelihood) => bent(fine, forces, likelihood))
      : undefined
  return withoutStraights(smoothed(bends?.find(isClear) ?? fine, around))
}
