import { apart, degrees, turnedTowards } from '../geometry/angle'
import { ahead, bearing, clamp, distance, type Point } from '../geometry/point'
import { gapBetweenSegments, gapToSegment } from '../geometry/segment'
import { indexAt } from '../geometry/sorted'
import type { Body } from '../route/body'
import type { Traffic } from '../route/traffic'

/** Seconds. */
export const TICK = 0.1
/** Radians a second for a body of the usual size. A broader one turns more slowly. */
const TURNING = 5
const USUAL_RADIUS = 0.25
/** Metres a second, each second. */
const ACCELERATION = 4
/** Metres of air within which another body pushes, and the least that is ever left. */
const PUSH = 0.7
const AIR = 0.02
const ARRIVED = 0.12
const SWERVES = [0, 25, -25, 50, -50, 80, -80].map(degrees)

export interface Heading {
  /** The corners of the way to the goal. */
  way: Point[]
  speed: number
  /** Whoever is being made for, and so does not push. */
  quarry?: string
}

/**
 * The reactive layer: a potential field, with limited turning. It steps only where nobody else's track
 * has yet to go, so whatever the reasoning above it does, a body neither collides nor leaves the floor.
 */
export class Steering {
  speed = 0

  constructor(
    private readonly body: Body,
    private readonly traffic: Traffic,
    public facing: number,
    private readonly bodiesNear: (at: Point, now: number) => Body[] = () => traffic.bodies,
  ) {}

  /** One tick from `now`. With no heading it brakes, and turns to `look`. Says whether it moved. */
  step(now: number, heading: Heading | undefined, look: number | undefined): boolean {
    const { body, traffic } = this
    const at = body.at!
    if (
      !heading &&
      this.speed === 0 &&
      (look ?? this.facing) === this.facing &&
      body.last!.heading !== undefined
    )
      return false
    const near = this.bodiesNear(at, now).filter((other) => {
      const { last } = other
      return (
        last &&
        other !== body &&
        (last.time > now + 2 * TICK ||
          (distance(last.at, at) < other.radius + body.radius + 2 && other.stayAt(now)))
      )
    })
    const way = heading?.way ?? []
    while (
      way.length > 1 &&
      (distance(at, way[0]!) < 2 * ARRIVED ||
        traffic.ground.finder(body.radius).isClear(at, way[1]!))
    )
      way.shift()
    const left = way.length > 0 ? distance(at, way.at(-1)!) : 0
    const isGoing = heading && left > ARRIVED
    const wanted = isGoing ? this.downhill(way[0]!, near, heading.quarry) : (look ?? this.facing)
    const facing = turnedTowards(
      this.facing,
      wanted,
      TICK * TURNING * Math.min(1, USUAL_RADIUS / body.radius),
    )
    const top = isGoing
      ? Math.min(
          heading.speed * Math.max(0, Math.cos(apart(facing, wanted))) ** 0.5,
          heading.quarry ? Infinity : Math.sqrt(ACCELERATION * left),
        )
      : 0
    const speed = clamp(top, this.speed - 2 * ACCELERATION * TICK, this.speed + ACCELERATION * TICK)
    const steps =
      speed > 0.05
        ? SWERVES.map((swerve) => ahead(at, facing + swerve, speed * TICK * Math.cos(swerve)))
        : []
    const to = steps.find((each) => this.isSafe(each, near, now))
    this.speed = to ? Math.max(distance(at, to) / TICK, 0.7 * speed) : 0
    if (to) body.engagement?.end(now)
    if (to || facing !== this.facing || body.last!.heading === undefined) {
      body.add({ ...body.last!, time: now, heading: facing })
      body.add({
        ...body.last!,
        time: now + TICK,
        at: to ?? at,
        z: to ? traffic.ground.levelAt(to) : body.last!.z,
      })
    }
    this.facing = facing
    return !!to
  }

  /** The goal pulls, and bodies push. A push is a little to one side, so that two who meet head on can pass. */
  private downhill(goal: Point, near: Body[], quarry: string | undefined): number {
    const at = this.body.at!
    let force = ahead([0, 0], bearing(at, goal), 1)
    for (const other of near) {
      const air =
        other.at && other.who !== quarry
          ? distance(at, other.at) - other.radius - this.body.radius
          : PUSH
      if (air < PUSH)
        force = ahead(force, bearing(other.at!, at) + 0.6, 0.9 * (1 - air / PUSH) ** 2)
    }
    return bearing([0, 0], force)
  }

  private isSafe(to: Point, near: Body[], now: number): boolean {
    const { body } = this
    const at = body.at!
    const isClearOf = (other: Body) =>
      other.stays.every(({ steps, ended }) => {
        if (ended && steps.at(-1)!.time < now) return true
        for (let index = indexAt(steps, now, ({ time }) => time); index < steps.length; index++) {
          const [a, b] = [steps[index]!.at, (steps[index + 1] ?? steps[index]!).at]
          // Someone who is too near already may still move away.
          if (
            gapBetweenSegments(at, to, a, b) <
            Math.min(body.radius + other.radius + AIR, gapToSegment(at, a, b))
          )
            return false
        }
        return true
      })
    return this.traffic.ground.finder(body.radius).isClear(at, to) && near.every(isClearOf)
  }
}
