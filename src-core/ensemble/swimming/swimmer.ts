import { vec3 } from 'gl-matrix'
import stroke from '../../../assets/stroke.json'
import { degrees, turn } from '../../geometry/angle'
import { clamp, rounded } from '../../geometry/point'
import { Flesh, STEP } from './flesh'
import { bendsAt } from './strokes'

/** Beats a second, past which a tail is a blur and costs too much to follow. */
const FASTEST_BEAT = 6
/** The share by which muscles shorten to steer, at most: sideways for each segment, and up or down. */
const RUDDER = { sideways: [0.13, 0.13, 0.08, 0.03], upright: 0.1 }
/** What arms can do: drag, and a push that turns a body which has no way on. */
const ARMS = { brake: 1.2, scull: 2.5 }
const STEEPEST = degrees(45)
/** Times in each call of `swim` that the muscles are set, and that the spine is noted. */
const [ORDERS, NOTED] = [24, 4]

/** Funge's motor controllers: they turn a wanted velocity into the muscles' work, and the water does the rest. */
export class Swimmer {
  /** For each instant: its time, and the spine's points from the centre, in lengths. */
  readonly spine: number[][] = []
  /** Metres a second. It is less than was asked for if the tail could not beat so fast. */
  readonly topSpeed: number
  facing: number
  private pitch = 0
  private readonly flesh: Flesh
  private readonly beatsASecond: number
  private beat = 0
  private effort = 0
  private owed = 0

  /** `strength` scales all that its muscles do. */
  constructor(
    private readonly length: number,
    speed: number,
    facing: number,
    private readonly strength: number,
  ) {
    ;[this.flesh, this.facing] = [new Flesh(facing), facing]
    this.beatsASecond = Math.min(FASTEST_BEAT, speed / length / stroke.speed)
    this.topSpeed = this.beatsASecond * length * stroke.speed
  }

  private get scale(): number {
    return this.length * this.beatsASecond
  }

  /** Gives its mean velocity over the time, or nothing if the simulation has gone unstable. With no wish it is limp. */
  swim(wanted: vec3 | undefined, time: number, seconds: number): vec3 | undefined {
    const { flesh } = this
    const [before, noted] = [flesh.meanOf(flesh.places), [] as number[][]]
    for (let order = 0; order < ORDERS; order++) {
      if (order % (ORDERS / NOTED) === 0)
        noted.push([time + (seconds * order) / ORDERS, ...this.shape].map(rounded))
      const beats = (seconds * this.beatsASecond) / ORDERS
      const { drag, scull } = this.order(wanted, beats)
      for (this.owed += beats; this.owed >= STEP; this.owed -= STEP) flesh.step(drag, scull)
      this.takeBearings(beats)
    }
    if (!flesh.isSound) return undefined
    this.spine.push(...noted)
    const travel = vec3.subtract([], flesh.meanOf(flesh.places), before)
    flesh.addToAll(flesh.places, vec3.negate([], travel))
    return vec3.scale(travel, travel, this.length / seconds)
  }

  /** For when something is in the way: it is left with this velocity. */
  strike(velocity: vec3) {
    const { flesh } = this
    flesh.addToAll(
      flesh.velocities,
      vec3.subtract([], vec3.scale([], velocity, 1 / this.scale), flesh.meanOf(flesh.velocities)),
    )
  }

  private get shape(): number[] {
    const centre = this.flesh.meanOf(this.flesh.places)
    return this.flesh.spine.flatMap((point) => point.map((value, axis) => value - centre[axis]!))
  }

  /** The way that it points, less the wag of its stroke. */
  private takeBearings(beats: number) {
    const { spine } = this.flesh
    const [x, y, z] = vec3.subtract(
      [],
      vec3.add([], spine[1]!, spine[2]!),
      vec3.add([], spine[4]!, spine[5]!),
    ) as [number, number, number]
    const share = Math.min(1, 5 * beats)
    if (!Number.isFinite(x + y + z)) return
    this.facing += share * turn(this.facing, Math.atan2(y, x))
    this.pitch += share * (Math.atan2(z, Math.hypot(x, y)) - this.pitch)
  }

  private order(wanted: vec3 | undefined, beats: number): { drag: number; scull?: vec3 } {
    const { flesh, facing, pitch } = this
    const strength = wanted ? this.strength : 0
    const [x, y, z] = (wanted ?? [0, 0, 0]) as [number, number, number]
    const asked = Math.min(1, Math.hypot(x, y, z) / this.topSpeed)
    const way = vec3.length(flesh.meanOf(flesh.velocities)) / stroke.speed
    const off = asked > 0.02 ? turn(facing, Math.atan2(y, x)) : 0
    const climb =
      (asked > 0.02 ? clamp(Math.atan2(z, Math.hypot(x, y)), -STEEPEST, STEEPEST) : 0) - pitch
    const goal = asked * Math.max(0.35, Math.cos(off))
    this.effort += Math.min(1, 2 * beats) * (clamp(goal + 3 * (goal - way), 0, 1) - this.effort)
    this.beat += beats
    const [helm, planes] = [clamp(1.2 * off, -1, 1), clamp(2 * climb, -1, 1)]
    const bends = bendsAt(stroke, this.beat, this.effort * (1 - 0.4 * Math.abs(helm)))
    flesh.flex(
      bends.map((bend, at) => strength * (bend + helm * RUDDER.sideways[at]!)),
      strength * planes * RUDDER.upright,
    )
    const push = Math.min(1, strength) * ARMS.scull * Math.max(0, 1 - way)
    return {
      drag: Math.min(1, strength) * ARMS.brake * clamp(4 * (way - goal), 0, 1),
      scull: [-Math.sin(facing) * helm * push, Math.cos(facing) * helm * push, planes * push],
    }
  }
}
