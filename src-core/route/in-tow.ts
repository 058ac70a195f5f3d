// Two who are joined travel as one. The leader's path is found as usual, and the other keeps a set
// distance from it, at whatever side there is room.
import type { Join } from '../actions/action'
import { apart, degrees, TAU, turn } from '../geometry/angle'
import { eased } from '../geometry/curves'
import { least } from '../geometry/least'
import { ahead, bearing, between, distance, mix, type Point } from '../geometry/point'
import { gapToSegment, sideOf } from '../geometry/segment'
import { indexAt } from '../geometry/sorted'
import type { Body } from './body'
import type { Doorway } from './doorways'
import { scaledFor } from './standing-by'
import { type Footfall, walkingTime } from './stride'
import type { Part, Traffic } from './traffic'

/** The other's place is chosen among so many bearings, and may go round by one of them in each so many seconds. */
const BEARINGS = 48
const STEP = 0.05
/** Seconds to take up the other and to set them down, by whether they walk. */
export const SETTLING = { walking: 0.7, borne: 1.3 }
/** Metres from a door's axis within which a body fits through it. */
const JAMB = { walking: 0.14, carried: 0.33 }
/** Metres from a door within which whoever carries turns sideways, so that the other goes through head first. */
const SIDLING = 1.5
/** Of the height of someone who is dragged: from their hips to their head, on the plan. */
const HEAD_BEHIND = 0.33
const FASTEST = 1.4
const SMOOTHING = 4

export interface Tow {
  leader: Body
  other: Body
  join: Join
  path: Point[]
  /** Where the other is bound, or the door that both leave by. */
  goal: Point | Doorway
  /** Whether the goal is on a seat, where they are laid. */
  isLaid?: boolean
  speed: number
}

const isDoor = (goal: Tow['goal']): goal is Doorway => 'door' in goal

function placeAt(falls: Footfall[], time: number): Point {
  const index = indexAt(falls, time, (fall) => fall.time)
  const [from, to = from] = [falls[index]!, falls[index + 1]]
  return to === from || time < from.time
    ? from.at
    : between(from.at, to.at, (time - from.time) / (to.time - from.time))
}

/** The cheapest run of bearings, one for each step, by Viterbi. They are counted from the first, and unwound. */
function cheapestRun(
  steps: number,
  costOf: (step: number, index: number) => number,
): number[] | undefined {
  let costs: number[] = Array.from({ length: BEARINGS }, (_, index) => (index === 0 ? 0 : Infinity))
  const turns: number[][] = []
  const round = (index: number) => (index + BEARINGS) % BEARINGS
  for (let step = 1; step <= steps; step++) {
    const before = costs
    const best = before.map(
      (_, index) => least([0, 1, -1], (by) => before[round(index - by)]! + 0.1 * by * by) ?? 0,
    )
    costs = best.map((by, index) => {
      const sum = before[round(index - by)]! + 0.1 * by * by
      return sum < Infinity ? sum + costOf(step, index) : sum
    })
    turns.push(best)
  }
  let index = costs.indexOf(Math.min(...costs))
  if (costs[index] === Infinity) return undefined
  const taken = turns.reverse().map((best) => {
    const by = best[index]!
    index = round(index - by)
    return by
  })
  let sum = 0
  return [0, ...taken.reverse().map((by) => (sum += by))]
}

/** Both tracks, and the seconds from their start at which they arrive. Nothing where there is no room for two. */
export function towed(
  traffic: Traffic,
  tow: Tow,
  closeness = 1,
): { parts: Part[]; arrival: number } | undefined {
  const { leader, other, join, path, goal } = tow
  const [pause, leaves] = [SETTLING[join.posture ? 'borne' : 'walking'], isDoor(goal)]
  const walk = traffic.timed(path, { speed: Math.min(FASTEST, tow.speed), flyingEnd: leaves })
  const own = walk.map(({ time, at }) => ({ time: time + pause, at }))
  const arrival = own.at(-1)!.time
  const steps = Math.ceil((arrival + (leaves ? 0 : pause)) / STEP)
  const [first, rest] = [bearing(leader.at!, other.at!), leader.radius + other.radius + 0.02]
  const wanted = join.gap ? scaledFor(join.gap, leader.character, other.character) : rest
  const head = join.posture === 'dragged' ? HEAD_BEHIND * other.character.height : 0
  const gap = head + Math.max(closeness * wanted, 0.4 * rest)
  const gapAt = (time: number) =>
    time < arrival || leaves
      ? mix(distance(leader.at!, other.at!), gap, eased(time / pause))
      : mix(
          gap,
          tow.isLaid ? distance(path.at(-1)!, goal as Point) : Math.max(gap, rest),
          eased((time - arrival) / pause),
        )
  const headingAt = (time: number) => {
    const moment = Math.min(Math.max(time, pause + 0.3), arrival - 0.1)
    return bearing(placeAt(own, moment - 0.3), placeAt(own, moment + 0.3))
  }
  const side = Math.sign(sideOf(path[0]!, ahead(path[0]!, headingAt(0), 1), other.at!)) || 1
  const placeOf = (time: number, index: number) =>
    ahead(placeAt(own, time), first + (index * TAU) / BEARINGS, gapAt(time))
  const [others, isCarried] = [traffic.resting(other), join.posture === 'carried']
  const isFree = (at: Point) =>
    others.every((each) => distance(each.at, at) >= each.radius + other.radius) &&
    (traffic.ground.isFree(at, other.radius - 0.003) ||
      (isDoor(goal) &&
        gapToSegment(at, goal.inside, between(goal.inside, goal.outside, 1.3)) <
          JAMB[isCarried ? 'carried' : 'walking']))
  const headings = Array.from({ length: steps + 1 }, (_, step) => headingAt(step * STEP))
  const run = cheapestRun(steps, (step, index) => {
    const at = placeOf(step * STEP, index)
    const isSettling = step * STEP > arrival
    // They are over the seat only once a whole step has been taken since arriving.
    if (!isFree(at) && !(tow.isLaid && (step - 1) * STEP > arrival)) return Infinity
    const sidles = isCarried && isDoor(goal) && distance(at, goal.door.at) < SIDLING
    const astray = apart(
      first + (index * TAU) / BEARINGS,
      headings[step]! + (sidles ? Math.PI / 2 : side * degrees(join.at)),
    )
    return isSettling && !isDoor(goal) ? 4 * distance(at, goal) : astray ** 2
  })
  if (!run) return closeness === 1 ? towed(traffic, tow, 0.5) : undefined

  const smooth = run.map((index, step) => {
    const reach = Math.min(SMOOTHING, step, steps - step)
    const mean = run.slice(step - reach, step + reach + 1).reduce((a, b) => a + b) / (2 * reach + 1)
    return isFree(placeOf(step * STEP, mean)) ? mean : index
  })
  const lines = smooth.map((index) => first + (index * TAU) / BEARINGS)
  // Whoever bears another faces them, and they lie across the arms or with their back to the one who drags.
  const facingsAt = (time: number): [number, number] => {
    const step = Math.min(steps, Math.round(time / STEP))
    if (!join.posture) return [headings[step]!, headings[step]!]
    return [lines[step]!, lines[step]! + (join.posture === 'carried' ? Math.PI / 2 : 0)]
  }
  const theirs = smooth.map((index, step) => {
    const time = step * STEP
    return { time, at: placeOf(time, index), facing: facingsAt(time)[1] }
  })
  const times = [...theirs, ...own].map(({ time }) => time).sort((a, b) => a - b)
  const leaders = times
    .filter((time, index) => time - (times[index - 1] ?? -1) > 0.004)
    .map((time) => ({ time, at: placeAt(own, time), facing: facingsAt(time)[0] }))
  const last = theirs.at(-1)!
  if (tow.isLaid) last.at = goal as Point
  // Whoever is behind has still to get through the door.
  if (
    isDoor(goal) &&
    !isCarried &&
    Math.abs(turn(bearing(goal.inside, goal.outside), bearing(last.at, goal.outside))) < Math.PI / 2
  ) {
    const speed = { speed: tow.speed, flyingStart: true, flyingEnd: true }
    const seconds = walkingTime(distance(last.at, goal.outside), speed)
    if (seconds > STEP) theirs.push({ ...last, time: last.time + seconds, at: goal.outside })
  }
  return {
    parts: [
      { body: leader, falls: leaders },
      { body: other, falls: theirs },
    ],
    arrival,
  }
}
