import { between, distance, mix, type Point } from '../geometry/point'
import { lengthOf, subdivided } from '../geometry/polyline'

export interface Pacing {
  /** Metres a second, once under way. */
  speed: number
  /** Already at speed, as in an entrance. */
  flyingStart?: boolean
  /** Still at speed at the end, as in an exit. */
  flyingEnd?: boolean
}

/** Seconds from the start of a walk, and the place reached. */
export interface Footfall {
  time: number
  at: Point
  /** Where the body faces some other way than it goes. */
  facing?: number
}

/** Seconds to reach full speed from rest. */
const EASE = 0.8
const KEYS_AN_EASE = 5

function profile(length: number, { speed, flyingStart, flyingEnd }: Pacing) {
  const eases = Number(!flyingStart) + Number(!flyingEnd)
  const acceleration = speed / EASE
  const top = eases === 0 ? speed : Math.min(speed, Math.sqrt((2 * acceleration * length) / eases))
  const ramp = (top * top) / (2 * acceleration)
  const [rampIn, rampOut] = [flyingStart ? 0 : ramp, flyingEnd ? 0 : ramp]
  const duration = top > 0 ? (length + rampIn + rampOut) / top : 0
  const timeAt = (metres: number) => {
    if (metres < rampIn) return Math.sqrt((2 * metres) / acceleration)
    if (metres > length - rampOut)
      return duration - Math.sqrt(Math.max(0, (2 * (length - metres)) / acceleration))
    return top > 0 ? (metres + rampIn) / top : 0
  }
  return { rampIn, rampOut, duration, timeAt }
}

export const walkingTime = (length: number, pacing: Pacing) => profile(length, pacing).duration

/** The speed at which a walk takes a given time. */
export function speedFor(length: number, seconds: number, pacing: Pacing): number {
  const eases = Number(!pacing.flyingStart) + Number(!pacing.flyingEnd)
  return length / Math.max(seconds - (eases * EASE) / 2, 0.1)
}

/** Times a path, easing from and to rest. Straight lines between the footfalls are the track. */
export function footfalls(path: Point[], pacing: Pacing): Footfall[] {
  const length = lengthOf(path)
  const { rampIn, rampOut, timeAt } = profile(length, pacing)
  const shares = Array.from({ length: KEYS_AN_EASE }, (_, i) => ((i + 1) / KEYS_AN_EASE) ** 2)
  const easing = [
    ...shares.map((share) => share * rampIn),
    ...shares.map((share) => length - share * rampOut).reverse(),
  ]
  const falls: Footfall[] = [{ time: 0, at: path[0]! }]
  let walked = 0
  for (let i = 1; i < path.length; i++) {
    const span = distance(path[i - 1]!, path[i]!)
    for (const metres of easing)
      if (
        metres > walked + 1e-3 &&
        metres < walked + span - 1e-3 &&
        timeAt(metres) > falls.at(-1)!.time
      )
        falls.push({
          time: timeAt(metres),
          at: between(path[i - 1]!, path[i]!, (metres - walked) / span),
        })
    walked += span
    if (span > 0) falls.push({ time: timeAt(walked), at: path[i]! })
  }
  return falls
}

/** How many times longer a metre of stairs takes than a metre of floor. */
const CLIMBING = 2

/** Slows a walk on stairs, and adds footfalls often enough that the height follows each tread. */
export function overTreads(falls: Footfall[], levelAt: (at: Point) => number): Footfall[] {
  const close = falls.flatMap((to, index) => {
    const from = falls[index - 1]
    if (!from) return [to]
    const points = subdivided([from.at, to.at], 0.12).slice(1)
    return points.map((at, part) => ({
      at,
      time: mix(from.time, to.time, (part + 1) / points.length),
    }))
  })
  const levels = close.map(({ at }) => levelAt(at))
  const isNearRiser = (index: number, reach: number) =>
    new Set(levels.slice(Math.max(0, index - reach), index + reach)).size > 1
  let time = 0
  return close.map(({ at, time: unslowed }, index) => {
    const share = [2, 3, 4, 5].filter((reach) => isNearRiser(index, reach)).length / 4
    time += (unslowed - (close[index - 1]?.time ?? 0)) * mix(1, CLIMBING, share)
    return { at, time }
  })
}
