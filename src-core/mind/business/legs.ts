import { ahead, bearing, between, distance, type Point, rounded } from '../../geometry/point'
import type { Value } from '../../logic/cells'
import type { Body } from '../../route/body'
import type { Disc } from '../../route/path-finder'
import type { Traffic } from '../../route/traffic'
import { finerAreaAt } from '../../show/areas'
import { bestSeat } from '../../stagecraft/house'
import type { TimedMove } from '../../take/take'
import { type Heading, Steering, TICK } from '../steering'
import type { Act, Means } from './acts'
import type { Senses } from './senses'

/** Seconds: between looks at the way, and without getting nearer before a walk is given up. */
const RETHINK = 1.2
const PATIENCE = 9
/** Metres: that count as there, and as near enough when something is in the way. */
const THERE = 0.2
const NEAR_ENOUGH = 0.7
const BERTH = 0.1
/** Metres from a door at which someone can reach it, and leave room for whoever opens it. */
const BY_A_DOOR = 0.9

/** Walking that can be broken off at any tick. */
export class Legs {
  /** The way to face this tick, if standing. */
  look: number | undefined
  /** As a plan has it, and as it is once feelings have had their say. */
  ownGait = 'walk'
  gait = 'walk'
  pace = 1
  /** Where those are who have been speaking. */
  speakers: Point[] = []
  private heading: Heading | undefined
  private leg: TimedMove | undefined
  private readonly steering: Steering

  constructor(
    private readonly body: Body,
    private readonly traffic: Traffic,
    facing: number,
  ) {
    this.steering = new Steering(body, traffic, facing)
  }

  get facing(): number {
    return this.steering.facing
  }

  get isStill(): boolean {
    return this.steering.speed === 0
  }

  /** After some other move has turned the body. */
  resume(facing = this.facing) {
    Object.assign(this.steering, { facing, speed: 0 })
  }

  /** `isHeld` keeps it from going on. */
  step(now: number, isHeld: boolean, idleFacing: () => number) {
    const { body, leg } = this
    const heading = isHeld || body.posture !== 'standing' ? undefined : this.heading
    if (heading) heading.speed = this.pace * body.character.pace
    const hasMoved = this.steering.step(
      now,
      heading,
      this.look ?? (heading ? undefined : idleFacing()),
    )
    if (!hasMoved || !leg) return
    leg.end = rounded(now + TICK)
    leg.path.push(body.at!)
  }

  walk(means: Means, placeOf: () => Value, name: string): Act {
    const { body } = this
    let [looked, best] = [-Infinity, { time: NaN, left: Infinity }]
    let [goal, own]: [Point | undefined, Heading | undefined] = [undefined, undefined]
    let leg: TimedMove | undefined
    const stop = () => void (this.heading === own && (this.heading = undefined))
    return {
      uses: ['legs'],
      stop,
      tick: (now) => {
        if (body.posture !== 'standing')
          return means.perform({ kind: 'rise' }, now).end > now ? 'going' : 'failed'
        if (now - looked >= RETHINK) {
          goal = this.roomAt(means.senses, placeOf())
          own = goal && { way: this.wayTo(goal), speed: 0 }
          // After a long stop it is another move.
          if (!(now - looked < 2 * RETHINK))
            [best, leg] = [{ time: now, left: Infinity }, undefined]
          looked = now
        }
        if (!goal) return (stop(), 'failed')
        const left = own!.way.reduce(
          (sum, point, at, way) => sum + distance(way[at - 1] ?? body.at!, point),
          0,
        )
        if (left < best.left - 0.15) best = { time: now, left }
        const isStuck = now - best.time > (left < NEAR_ENOUGH ? 1 : PATIENCE)
        if (left < THERE || isStuck) return (stop(), left < NEAR_ENOUGH ? 'done' : 'failed')
        const notation = name
          ? `X to ${name}`
          : `X ${finerAreaAt(goal, this.traffic.ground.bounds)}`
        this.leg = leg ??= means.record({ start: now, end: now + TICK, path: [body.at!], notation })
        this.heading = own
        return 'going'
      },
    }
  }

  private roomAt(senses: Senses, place: Value): Point | undefined {
    const { body, traffic } = this
    const door = senses.itemIn(traffic.ground.set.doors, place)?.at
    const wanted = door
      ? ahead(door, bearing(door, senses.at), Math.min(BY_A_DOOR, distance(door, senses.at)))
      : senses.standingRoomAt(place)
    const others = wanted ? traffic.resting(body).filter(({ at }) => distance(at, wanted) < 3) : []
    const isVacant = (spot: Point) =>
      others.every(({ at, radius }) => distance(at, spot) > radius + body.radius + BERTH)
    return wanted && traffic.ground.freeAround(wanted, body.radius + 0.02, 2).find(isVacant)
  }

  /** Behind whoever is speaking if there is a way, and in any case round those who are standing. */
  private wayTo(goal: Point): Point[] {
    const { body, traffic } = this
    const [from, { ground }] = [body.at!, traffic]
    const reach = distance(from, goal) + 1.5
    const people = traffic
      .discsFor(body, body.radius, [from, goal])
      .filter(({ at }) => distance(at, from) + distance(at, goal) < reach)
    const seat = bestSeat(ground.set).at
    const sightLines = this.speakers
      .flatMap((speaker) =>
        [1, 2, 3, 4, 5, 6].map((step): Disc => ({
          at: between(speaker, seat, (0.8 * step) / distance(speaker, seat)),
          radius: 0.6,
        })),
      )
      .filter(({ at }) => distance(at, from) > 0.61 && distance(at, goal) > 0.61)
    const finder = ground.finder(body.radius)
    const ways = [[...people, ...sightLines], people, []]
      .values()
      .map((discs) => finder.find(from, goal, discs))
    return ways.find(Boolean)?.points.slice(1) ?? [goal]
  }
}
