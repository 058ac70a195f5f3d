import { vec3 } from 'gl-matrix'
import { eased } from '../geometry/curves'
import { bearing, distance, type Point } from '../geometry/point'
import { inProse } from '../show/character'
import type { Move } from '../show/move'
import { Air, type Spot } from './air'
import type { Body, Step } from './body'
import type { Traffic } from './traffic'

/** Seconds: between the steps that are laid, and for the wire to take the weight. */
const [STEP, TAKE_UP] = [0.1, 0.5]
/** Seconds that a flight waits at most for others to be out of the way, and by how much at a time. */
const WAIT = { most: 30, step: 0.5 }
/** Metres from the eyes to the top of the head, with some to spare. */
const CROWN = 0.2
/** Easing in and out is half as fast again in the middle, and nobody is flown faster than this there. */
export const FASTEST_FLIGHT = 2.6

/** Seconds of a flight that are spent hanging, or on the floor. */
export const stillOnTheWire = ({ flight = [] }: Move) =>
  flight.reduce((sum, { hold = 0 }) => sum + hold, 2 * TAKE_UP)

/** From a time of 0. It eases away from the floor and from each hold, and runs through the other points. */
function stepsOf(body: Body, { flight, speed = body.character.pace }: Move, end: Spot): Step[] {
  const { at, z, eye } = body.last!
  const steps: Step[] = [0, TAKE_UP].map((time) => ({ time, at, z, eye }))
  let run: Spot[] = [[...at, z]]
  const points = flight!.map((each) => ({
    spot: [...each.at, each.height] as Spot,
    hold: each.hold,
  }))
  for (const { spot, hold } of [...points, { spot: end, hold: TAKE_UP }]) {
    run.push(spot)
    if (!hold) continue
    const legs = run.slice(1).map((to, index) => vec3.distance(run[index]!, to))
    const [metres, start] = [legs.reduce((sum, each) => sum + each), steps.at(-1)!.time]
    const count = Math.max(1, Math.ceil(metres / Math.min(FASTEST_FLIGHT, speed) / STEP))
    for (let step = 1; step <= count; step++) {
      let [left, leg] = [metres * eased(step / count), 0]
      while (leg < legs.length - 1 && left > legs[leg]!) left -= legs[leg++]!
      const [x, y, height] = vec3.lerp(
        [],
        run[leg]!,
        run[leg + 1]!,
        Math.min(1, left / (legs[leg] || 1)),
      ) as Spot
      const last = steps.at(-1)!
      if (distance(last.at, [x, y]) > 0.02) last.heading = bearing(last.at, [x, y])
      steps.push({ time: start + step * STEP, at: [x, y], z: Math.max(0, height), eye })
    }
    steps.push({ ...steps.at(-1)!, time: steps.at(-1)!.time + hold })
    run = [spot]
  }
  return steps
}

/** Whoever it would strike, or who is still to cross the place where it comes down. */
function clashOf(traffic: Traffic, body: Body, steps: Step[], start: number): Body | undefined {
  return traffic.bodies.find((other) => {
    const end = Math.max(steps.at(-1)!.time, other.freeAt - start)
    for (let [time, index] = [0, 0]; other !== body && time < end + STEP; time += STEP / 2) {
      while (index + 1 < steps.length && steps[index + 1]!.time <= time) index++
      const [own, theirs, at] = [
        steps[index]!,
        other.stepAt(start + time),
        other.positionAt(start + time),
      ]
      const isLevel =
        theirs &&
        own.z < theirs.z + other.character.height + CROWN &&
        theirs.z < own.z + own.eye + CROWN
      if (isLevel && distance(own.at, at!) < body.radius + other.radius + Math.min(0.2, time / 4))
        return true
    }
    return false
  })
}

/** Lays the track of someone on a wire, who goes over whatever is lower. Gives the reason, if it cannot be. */
export function fly(
  traffic: Traffic,
  body: Body,
  move: Move,
  { to, time }: { to: Point; time: number },
): { start: number; path: Point[] } | string {
  const { ground } = traffic
  const steps = stepsOf(body, move, [...to, ground.levelAt(to)])
  const [air, name] = [new Air(ground.set), inProse(body.who)]
  const bulk = { radius: body.radius - 0.02, tall: body.character.height }
  const spots = steps.map(({ at, z }): Spot => [...at, z])
  const struck = spots.findIndex((spot, at) => at > 0 && !air.isClear(spots[at - 1]!, spot, bulk))
  if (struck >= 0) {
    const piece = air.pieceMet(spots[struck - 1]!, spots[struck]!, bulk)
    return `${name}’s flight would ${piece ? `strike the ${piece.name}` : 'leave the stage'}, so it is walked.`
  }
  const earliest = Math.max(time, body.freeAt)
  for (let start = earliest; start <= earliest + WAIT.most; start += WAIT.step) {
    if (clashOf(traffic, body, steps, start)) continue
    for (const step of steps) body.add({ ...step, time: start + step.time })
    body.takePosture({ start: start + TAKE_UP, end: start + 2 * TAKE_UP, posture: 'flown' })
    const down = Math.max(start + 2 * TAKE_UP, body.freeAt - 2 * TAKE_UP)
    body.takePosture({
      start: down,
      end: Math.max(down + STEP, body.freeAt - TAKE_UP),
      posture: 'standing',
    })
    return { start, path: [steps[0]!.at, ...move.flight!.map(({ at }) => at), to] }
  }
  return `${name}’s flight would strike ${inProse(clashOf(traffic, body, steps, earliest)!.who)}, so it is walked.`
}
