import { least } from '../geometry/least'
import { bearing, distance, mix, type Point, subtract } from '../geometry/point'
import { gapToPath, lengthOf, splitAt } from '../geometry/polyline'
import { gapToSegment } from '../geometry/segment'
import type { Body } from './body'
import { type Ground, groundOf } from './ground'
import type { Disc } from './path-finder'
import { StageRecord } from './stage-record'
import { type Footfall, footfalls, overTreads, type Pacing } from './stride'

export interface Walk extends Pacing {
  /** Faces where it likes rather than where it is going: a side step, a backward step, sitting down. */
  sidles?: boolean
  /** Someone to pass at a distance while both are moving. */
  misses?: Body
}

/** One body's share of something that two do together. */
export interface Part {
  body: Body
  falls: Footfall[]
}

/** Metres of air between bodies: what a path leaves, and the less that timing insists on. */
export const PERSONAL_SPACE = 0.08
const NEAR_MISS = 0.03
const MISS_BY = 1.5
/** Seconds. At this step even a runner's sharpest turn strays little from a straight line. */
const TICK = 0.025
/** Metres a second at which two bodies can close on each other. */
const FASTEST_CLOSING = 10
const WAIT = 0.2
/** Rather than wait this long at the start, go as far as is clear and wait there. */
const PATIENCE = 1.5
/** Shares of the likeliest speed, in order of likelihood. */
export const SPEED_STEPS = [1, 0.9, 1.1, 0.8, 1.2, 0.7, 1.35, 0.6]
const ORIGIN: Point = [0, 0]

function ticksOf(falls: Footfall[]): Point[] {
  const ticks: Point[] = []
  let index = 0
  for (let time = 0; time < falls.at(-1)!.time; time += TICK) {
    while (falls[index + 1]!.time < time) index++
    const [from, to] = [falls[index]!, falls[index + 1]!]
    const share = (time - from.time) / (to.time - from.time)
    ticks.push([mix(from.at[0], to.at[0], share), mix(from.at[1], to.at[1], share)])
  }
  return [...ticks, falls.at(-1)!.at]
}

/**
 * Keeps bodies apart in time. Walks are laid down one after another, and each must keep clear of
 * where everyone else will come to rest. So waiting is always safe, and waiting long enough always
 * finds the way clear: nobody can collide and nobody can deadlock.
 */
export class Traffic {
  constructor(
    readonly stage: StageRecord,
    readonly bodies: Body[],
  ) {}

  /** As it will be once the scenery has stopped. */
  get ground(): Ground {
    return groundOf(this.stage.arrangement.set)
  }

  /** Everyone else who will be at rest on stage. */
  resting(mover: Body): (Body & { at: Point })[] {
    return this.bodies.filter(
      (body): body is Body & { at: Point } =>
        body !== mover && body !== mover.companion && body.at !== undefined,
    )
  }

  /** The room to leave round each of them, less where the path has to start or end close by. */
  discsFor(mover: Body, radius: number, ends: Point[]): Disc[] {
    return this.resting(mover).map(({ at, radius: theirs }) => {
      const nearest = Math.min(...ends.map((end) => distance(end, at) - 1e-6))
      return {
        at,
        radius: Math.max(
          mover.radius + theirs - 0.005,
          Math.min(radius + theirs + PERSONAL_SPACE, nearest),
        ),
      }
    })
  }

  inTheWay(mover: Body, path: Point[]): (Body & { at: Point })[] {
    return this.resting(mover).filter(
      ({ at, radius }) => gapToPath(at, path) < mover.radius + radius - 0.006,
    )
  }

  /** Lays down a walk that `inTheWay` finds clear, as soon as it is safe. Gives the time at which it starts. */
  walk(body: Body, path: Point[], earliest: number, walk: Walk): number {
    const from = Math.max(earliest, body.freeAt)
    const { start, falls } = this.firstChance(body, path, from, walk)
    const queue =
      start - from > PATIENCE &&
      !walk.sidles &&
      !walk.misses &&
      this.queuePlace(body, path, from, walk)
    if (!queue) {
      this.lay(body, falls, start, walk)
      return start
    }
    this.lay(body, queue.falls, from, walk)
    const onward = this.firstChance(body, queue.rest, body.freeAt, { ...walk, flyingStart: false })
    this.lay(body, onward.falls, onward.start, walk)
    return from
  }

  /** Lays down two companions' tracks from one instant, as soon as both are safe. Each must be clear of everyone at rest. */
  together(parts: Part[], earliest: number, flyingEnd = false): number {
    const ticks = parts.map(({ falls }) => ticksOf(falls))
    const walk = { speed: 0, flyingEnd, sidles: true }
    let start = Math.max(earliest, ...parts.map(({ body }) => body.freeAt))
    while (!parts.every(({ body }, index) => this.isSafe(body, ticks[index]!, start, walk)))
      start += WAIT
    for (const { body, falls } of parts) this.lay(body, falls, start, walk)
    return start
  }

  timed(path: Point[], walk: Walk): Footfall[] {
    const { ground } = this
    const falls = footfalls(path, walk)
    return ground.platforms.length > 0 && !walk.sidles
      ? overTreads(falls, (at) => ground.levelUnderfoot(at))
      : falls
  }

  private firstChance(body: Body, path: Point[], from: number, walk: Walk) {
    const options = (walk.misses ? SPEED_STEPS : [1]).map((share) => {
      const falls = this.timed(path, { ...walk, speed: walk.speed * share })
      return { falls, ticks: ticksOf(falls) }
    })
    for (let start = from; ; start += WAIT) {
      const option = options.find(({ ticks }) => this.isSafe(body, ticks, start, walk))
      if (option) return { start, falls: option.falls }
    }
  }

  private queuePlace(body: Body, path: Point[], from: number, walk: Walk) {
    for (let metres = lengthOf(path) - 1; metres > 1.2; metres -= 0.6) {
      const [first, rest] = splitAt(path, metres)
      if (!this.ground.isFree(rest[0]!, body.radius)) continue
      const stopping = { ...walk, flyingEnd: false }
      const falls = this.timed(first, stopping)
      if (this.isSafe(body, ticksOf(falls), from, stopping)) return { falls, rest }
    }
    return undefined
  }

  private isSafe(body: Body, ticks: Point[], start: number, { flyingEnd, misses }: Walk): boolean {
    for (const other of this.bodies) {
      if (other === body || other === body.companion || other.freeAt + TICK <= start) continue
      const atRest =
        other.at && least([0, ticks.length - 1], (end) => distance(ticks[end]!, other.at!))
      // Two who must end up shoulder to shoulder cannot be asked for more air than that.
      const air =
        atRest === undefined
          ? NEAR_MISS
          : Math.min(
              NEAR_MISS,
              distance(ticks[atRest]!, other.at!) - body.radius - other.radius - 1e-6,
            )
      const lastTick = Math.ceil((other.freeAt - start) / TICK)
      let before: Point | undefined
      for (
        let tick = 0;
        tick <= (flyingEnd ? ticks.length : Math.max(ticks.length, lastTick));
        tick++
      ) {
        const time = start + tick * TICK
        const theirs =
          other.positionAt(time) ?? other.positionAt(time - TICK) ?? other.positionAt(time + TICK)
        const offset = theirs && subtract(ticks[Math.min(tick, ticks.length - 1)]!, theirs)
        const isPassing = other === misses && tick < Math.min(ticks.length, lastTick)
        const room = isPassing
          ? MISS_BY
          : body.radius + other.radius + (tick > lastTick ? -0.007 : air)
        if (offset && gapToSegment(ORIGIN, before ?? offset, offset) < room) return false
        const skipped = offset
          ? Math.floor((distance(ORIGIN, offset) - room) / (FASTEST_CLOSING * TICK))
          : 0
        before = skipped > 0 ? undefined : offset
        tick += Math.max(0, skipped - 1)
      }
    }
    const placeAt = (time: number) =>
      ticks[Math.round((time - start) / TICK)] ?? (flyingEnd ? undefined : ticks.at(-1))
    return this.stage.isClearOf(placeAt, body.radius, start)
  }

  private lay(body: Body, falls: Footfall[], start: number, { sidles }: Walk) {
    const { ground } = this
    const { eye } = body
    const isFlat = ground.platforms.length === 0
    const onFloor = isFlat ? [] : falls.filter(({ at }) => ground.isPastSill(at))
    const levelAt = (at: Point) => {
      if (isFlat || ground.isPastSill(at)) return ground.levelAt(at)
      const within = least(onFloor, (fall) => distance(fall.at, at))?.at ?? at
      return Math.max(ground.levelAt(within), ground.levelAt(at))
    }
    falls.forEach(({ time, at, facing }, index) => {
      const next = falls[index + 1]
      const heading = next && (facing ?? (sidles ? undefined : bearing(at, next.at)))
      const step = { time: start + time, at, z: levelAt(at), eye, heading }
      if (body.at) body.add(step)
      else body.appear(step)
    })
  }
}
