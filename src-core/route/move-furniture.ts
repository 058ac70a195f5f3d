import { eased } from '../geometry/curves'
import { add, bearing, mix, subtract } from '../geometry/point'
import { signedArea } from '../geometry/polygon'
import { subdivided } from '../geometry/polyline'
import { inProse } from '../show/character'
import type { Move } from '../show/move'
import type { Piece, ShiftKey } from '../show/set'
import { goalOfMove } from '../show/shift'
import type { Body } from './body'
import { type Haul, Haulage } from './haulage'
import { Shifting } from './shifting'
import { footfalls } from './stride'
import { Traffic } from './traffic'

/** Metres a second, for the lightest piece and for one of two square metres. Radians a second. */
const [BRISK, LABOURED, TURNING] = [0.9, 0.5, 1.1]

/** Seconds to take hold. */
const GRIPPING = 0.6

const speedWith = ({ outline }: Piece) =>
  mix(BRISK, LABOURED, Math.min(1, Math.abs(signedArea(outline)) / 2))

/** How a move's piece can be got to its place, or why it cannot. It goes round people if it can. */
export function haulFor(
  traffic: Traffic,
  body: Body,
  move: Move,
): { haul: Haul; index: number } | string {
  const { arrangement } = traffic.stage
  const index = arrangement.indexOf(move.piece)
  if (index < 0) return `The ${move.piece} is not on this set.`
  const angle = goalOfMove(arrangement, index, move)[3] - arrangement.shifts[index]![3]
  const others = traffic.resting(body).filter(({ seat }) => seat?.piece.name !== move.piece)
  for (const among of [others, others.filter(({ isOnFeet }) => !isOnFeet)]) {
    const discs = among.map(({ at, radius }) => ({ at, radius }))
    const hauler = { from: body.at!, radius: body.radius, others: discs, end: move.to }
    const haulage = new Haulage(arrangement, index, hauler)
    const haul = haulage.to(move.place ?? haulage.centre, angle)
    if (haul) return { haul, index }
  }
  return `${inProse(body.who)} cannot get the ${move.piece} there without going through something, so it stays where it is.`
}

/** Takes the piece along, with someone who has come to its grip. */
export function moveFurniture(
  traffic: Traffic,
  body: Body,
  move: Move,
  { haul, index }: { haul: Haul; index: number },
) {
  const { arrangement } = traffic.stage
  const [from, goal] = [arrangement.shifts[index]!, goalOfMove(arrangement, index, move)]
  const speed = Math.min(move.speed ?? Infinity, speedWith(arrangement.set.pieces[index]!))
  const course = footfalls(subdivided(haul.path, 0.15), { speed }).map(({ time, at }): ShiftKey => {
    const [dx, dy] = subtract(at, haul.path[0]!)
    return [time, from[0] + dx, from[1] + dy, from[2], from[3]]
  })
  const [arrival, angle] = [course.at(-1)![0], Math.abs(goal[3] - from[3])]
  const steps = angle > 0.01 ? Math.ceil(angle / 0.1) + 2 : 0
  for (let step = 1; step <= steps; step++)
    course.push([
      arrival + ((0.4 + angle / TURNING) * step) / steps,
      goal[0],
      goal[1],
      goal[2],
      mix(from[3], goal[3], eased(step / steps)),
    ])
  const shifting = new Shifting(traffic, index, course, body)
  body.last!.heading = bearing(body.at!, haul.path[0]!)
  const start = shifting.from(body.freeAt + GRIPPING)
  const path = haul.path.map((at) => add(haul.grip, subtract(at, haul.path[0]!)))
  return { path: [...path, body.at!], asides: shifting.asides, posed: { start, end: body.freeAt } }
}
