// Many walks that begin and end together, with nobody touching.
import { TAU } from './angle'
import { ahead, bearing, between, clamp, distance, type Point, subtract } from './point'
import { type Bounds, boundsOf } from './polygon'
import { lengthOf, pointAlong } from './polyline'
import { gapToSegment } from './segment'

export interface Walker {
  path: Point[]
  radius: number
}

/** A track has a point for each end of so many even stretches of time. */
const STEPS = 32
/** Metres. */
const AIR = 0.02
/** The share of the time that is spent getting up to speed, and again in stopping. */
const RAMP = 0.2
const ROUNDS = 12

/** How much faster than on average someone goes at their fastest. */
const PEAK = 1 / (1 - RAMP)

function eased(share: number): number {
  const half = Math.min(share, 1 - share)
  const part = PEAK * (half < RAMP ? (half * half) / (2 * RAMP) : half - RAMP / 2)
  return share < 0.5 ? part : 1 - part
}

/** `lag` is the share of the time by which they set off late, or if negative arrive early. */
function trackOf(path: Point[], lag = 0): Point[] {
  const length = lengthOf(path)
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const share = clamp((step / STEPS - Math.max(0, lag)) / (1 - Math.abs(lag)), 0, 1)
    return share === 1 || length === 0 ? path.at(-1)! : pointAlong(path, length * eased(share))
  })
}

interface Course extends Walker {
  track: Point[]
  box: Bounds
}

const courseOf = ({ path, radius }: Walker, lag?: number): Course => ({
  path,
  radius,
  track: trackOf(path, lag),
  box: boundsOf(path),
})

function touches(one: Course, other: Course): boolean {
  const [a, b, reach] = [one.box, other.box, one.radius + other.radius + AIR]
  if (
    a.minX > b.maxX + reach ||
    b.minX > a.maxX + reach ||
    a.minY > b.maxY + reach ||
    b.minY > a.maxY + reach
  )
    return false
  const gapAt = (step: number) => distance(one.track[step]!, other.track[step]!)
  const room = Math.min(reach, gapAt(0) - 1e-6, gapAt(STEPS) - 1e-6)
  let before = subtract(one.track[0]!, other.track[0]!)
  for (let step = 1; step <= STEPS; step++) {
    const offset = subtract(one.track[step]!, other.track[step]!)
    if (gapToSegment([0, 0], before, offset) < room) return true
    before = offset
  }
  return false
}

/** Other ways to make a walk, the least altered first. */
function* variantsOf(walker: Walker, isClear: (path: Point[], radius: number) => boolean) {
  const { path, radius } = walker
  const [from, to] = [path[0]!, path.at(-1)!]
  for (const bend of [0, 0.3, -0.3, 0.6, -0.6, 1, -1]) {
    const way =
      bend === 0
        ? path
        : [from, ahead(between(from, to, 0.5), bearing(from, to) + TAU / 4, bend), to]
    if (bend === 0 || isClear(way, radius))
      for (const lag of [0, 0.15, -0.15, 0.3, -0.3]) yield courseOf({ path: way, radius }, lag)
  }
}

/**
 * A path and a track for each. Whoever would touch another sets off a little late, arrives a little early or goes
 * round. Nothing if some still would.
 */
export function inStep(walkers: Walker[], isClear: (path: Point[], radius: number) => boolean) {
  const courses = walkers.map((walker) => courseOf(walker))
  const clashesOf = (course: Course, at: number) =>
    courses.filter((other, index) => index !== at && touches(course, other)).length
  for (let round = 0; round < ROUNDS; round++) {
    let isSettled = true
    walkers.forEach((walker, at) => {
      let fewest = clashesOf(courses[at]!, at)
      if (fewest === 0) return
      const held = courses[at]!
      for (const variant of variantsOf(walker, isClear)) {
        const clashes = clashesOf(variant, at)
        // A change that is no worse may free someone else.
        const isOther = round > 1 && courses[at] === held && !isSameTrack(variant, held)
        if (clashes < fewest || (clashes === fewest && isOther && (at + round) % 2 === 0))
          [courses[at], fewest] = [variant, clashes]
        if (fewest === 0) return
      }
      isSettled = false
    })
    if (isSettled) return courses
  }
  return undefined
}

const isSameTrack = (one: Course, other: Course) =>
  one.track.every((at, step) => distance(at, other.track[step]!) < 1e-9)
