import { inStep } from '../geometry/in-step'
import { bearing, distance, type Point } from '../geometry/point'
import { gapToPath, lengthOf } from '../geometry/polyline'
import type { Move } from '../show/move'
import type { Body } from './body'
import { Traffic } from './traffic'

/** Metres a second. A change that would need more takes longer than it was given. */
export const FLAT_OUT = 5
/** Metres. A shorter way is stepped without turning to it. */
const SIDE_STEP = 1.2
/** Seconds that everyone must have been still, so that their last walks are out of the reckoning. */
const STILL = 0.03

/** Lays the tracks of a formation as one. Whoever is left out, as all are if it cannot be done, goes alone. */
export function formUp(traffic: Traffic, moves: Move[], time: number) {
  const begun = new Map<Move, { start: number; path: Point[] }>()
  if (moves.every(({ formation }) => !formation)) return begun
  const { ground } = traffic
  const party = moves.flatMap((move) => {
    const body = traffic.bodies.find(({ who }) => who === move.who)!
    const isReady = body.at && body.isOnFeet && !body.seat && !body.engagement
    const isOnly = moves.every((other) => other === move || other.who !== move.who)
    return move.formation && move.kind === 'cross' && move.to && isReady && isOnly
      ? { move, body }
      : []
  })
  const isOf = (body: Body) => party.some((each) => each.body === body)
  const discsFor = (radius: number) =>
    traffic.bodies.flatMap((body) =>
      body.at && !isOf(body) ? { at: body.at, radius: body.radius + radius + 0.04 } : [],
    )
  const paths = party.map(
    ({ move, body: { at, radius } }) =>
      ground.finder(radius).find(at!, move.to!, discsFor(radius))?.points,
  )
  const isApart = party.every((one, at) =>
    party
      .slice(0, at)
      .every(
        (other) => distance(one.move.to!, other.move.to!) >= one.body.radius + other.body.radius,
      ),
  )
  const courses =
    party.length > 0 &&
    isApart &&
    paths.every(Boolean) &&
    inStep(
      party.map(({ body }, at) => ({ path: paths[at]!, radius: body.radius })),
      (path, radius) =>
        path
          .slice(1)
          .every(
            (to, at) => ground.isFree(to, radius) && ground.finder(radius).isClear(path[at]!, to),
          ) && discsFor(radius).every((disc) => gapToPath(disc.at, path) >= disc.radius),
    )
  if (!courses) return begun

  const earliest = Math.max(time, ...party.map(({ body }) => body.freeAt + STILL))
  const longestStep = Math.max(
    ...courses.flatMap(({ track }) => track.slice(1).map((to, at) => distance(track[at]!, to))),
  )
  const steps = courses[0]!.track.length - 1
  const seconds = Math.max(
    time + party[0]!.move.formation!.seconds - earliest,
    (longestStep * steps) / FLAT_OUT,
    0.5,
  )
  const parts = courses.map(({ path, track }, index) => ({
    body: party[index]!.body,
    falls: track.map((at, step) => {
      const next = track[step + 1] ?? at
      const isTurned = lengthOf(path) > SIDE_STEP && distance(at, next) > 0.001
      return {
        time: (seconds * step) / steps,
        at,
        facing: isTurned ? bearing(at, next) : undefined,
      }
    }),
  }))
  const start = traffic.together(parts, earliest)
  party.forEach(({ move }, at) => begun.set(move, { start, path: courses[at]!.path }))
  return begun
}
