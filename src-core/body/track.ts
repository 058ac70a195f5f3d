import type { Posture } from '../actions/postures'
import { degrees, turn } from '../geometry/angle'
import { eased } from '../geometry/curves'
import { clamp, distance, mix } from '../geometry/point'
import { indexAt } from '../geometry/sorted'
import type { Appearance, Key, PostureChange } from '../take/take'
import { BUILD } from './skeleton'

/** How a body at rest is disposed. Lengths are shares of its height, and pairs are left then right. */
interface Bearing {
  /** Above whatever bears it. */
  hips: number
  tilt: number
  feet: [number, number]
  toes?: [number, number]
  /** Where its feet are off the floor: how far they hang below the hips. */
  hang?: number
  /** Whether its hands are in its lap. */
  sits?: boolean
}

const BEARINGS: Record<Exclude<Posture, 'standing'>, Bearing> = {
  seated: { hips: 0.05, tilt: -6, feet: [0.26, 0.24], sits: true },
  kneeling: { hips: 0.285, tilt: 0, feet: [0.22, -0.3], toes: [0, -80] },
  grounded: { hips: 0.07, tilt: -14, feet: [0.36, 0.34], toes: [12, 12] },
  crouching: { hips: 0.22, tilt: 42, feet: [0.12, 0.08], toes: [-20, -30], sits: true },
  lying: { hips: 0.065, tilt: -88, feet: [0.46, 0.47], toes: [62, 62] },
  perched: { hips: 0.05, tilt: -4, feet: [0.24, 0.2], hang: 0.33, sits: true },
  reclining: { hips: 0.065, tilt: -74, feet: [0.42, 0.45], toes: [45, 55], hang: 0.02 },
  raised: { hips: 0.527, tilt: 0, feet: [0, 0], hang: 0.488 },
  flown: { hips: 0.56, tilt: 14, feet: [-0.05, -0.16], toes: [-40, -55], hang: 0.45 },
  carried: { hips: 0, tilt: -50, feet: [0.3, 0.28], toes: [-10, -10], hang: 0.1, sits: true },
  dragged: { hips: 0.09, tilt: -48, feet: [0.46, 0.47], toes: [55, 55], hang: 0.05 },
}

/** Degrees. Between two postures that both lean back farther, nobody sits up on the way. */
const LAID_BACK = -30
/** Of the height: the highest that a plain seat is sat on. */
const HIGHEST_SEAT = 0.45
const STANDING: PostureChange = { start: -2, end: -1, posture: 'standing' }

/** Where a body is and how it is disposed, at one instant. */
export class Stance {
  x = 0
  y = 0
  z = 0
  /** Unwound, so that it never jumps by a whole turn. */
  facing = 0
  /** The way that the legs face, which on a seat is the seat's way. */
  legs = 0
  /** From 0, standing, to 1, in some other posture. */
  low = 0
  seated = 0
  /** These are already scaled by how far each posture has been taken. */
  hips = 0
  tilt = 0
  readonly feet = [0, 0]
  readonly toes = [0, 0]
  /** From 0 to 1, how far the feet are off the floor, and that times their height. */
  aloft = 0
  ankles = 0
}

/** One stay on stage, made quick to sample at any instant. */
export class Track {
  readonly start: number
  readonly end: number
  private readonly keys: Key[] = []
  private readonly walked: number[] = []
  private readonly changes: PostureChange[]

  constructor(
    { keys, postures = [] }: Appearance,
    private readonly height: number,
  ) {
    ;[this.start, this.end] = [keys[0]![0], keys.at(-1)![0]]
    keys.forEach((key, index) => {
      const before = this.keys[index - 1] ?? key
      this.keys.push(key.with(4, before[4] + turn(before[4], key[4])) as Key)
      this.walked.push(
        (this.walked[index - 1] ?? 0) + distance([key[1], key[2]], [before[1], before[2]]),
      )
    })
    this.changes = [STANDING, ...postures]
  }

  /** Metres walked by a time. */
  metresAt(time: number): number {
    const index = indexAt(this.keys, time, startOfKey)
    const [from, to] = [this.keys[index]!, this.keys[index + 1]]
    return to
      ? mix(
          this.walked[index]!,
          this.walked[index + 1]!,
          clamp((time - from[0]) / (to[0] - from[0]), 0, 1),
        )
      : this.walked[index]!
  }

  /** The first time at which so many metres have been walked. Infinite if they never are. */
  timeAt(metres: number): number {
    const index = indexAt(this.walked, metres - 1e-9, (each) => each)
    const [from, to] = [this.keys[index]!, this.keys[index + 1]]
    return to
      ? mix(
          from[0],
          to[0],
          (metres - this.walked[index]!) / (this.walked[index + 1]! - this.walked[index]! || 1),
        )
      : Infinity
  }

  sample(time: number, out: Stance): Stance {
    const index = indexAt(this.keys, time, startOfKey)
    const from = this.keys[index]!
    const to = this.keys[index + 1] ?? from
    const share = to === from ? 0 : clamp((time - from[0]) / (to[0] - from[0]), 0, 1)
    out.x = mix(from[1], to[1], share)
    out.y = mix(from[2], to[2], share)
    out.z = mix(from[3], to[3], share)
    out.legs = out.facing = mix(from[4], to[4], share)
    out.low = out.seated = out.hips = out.tilt = out.aloft = out.ankles = 0
    out.feet[0] = out.feet[1] = out.toes[0] = out.toes[1] = 0
    const at = indexAt(this.changes, time, startOfChange)
    const [before = STANDING, change] = [this.changes[at - 1], this.changes[at]!]
    const taken =
      time >= change.end ? 1 : eased((time - change.start) / (change.end - change.start))
    if (taken < 1) this.addPosture(out, before, 1 - taken, change)
    this.addPosture(out, change, taken, before)
    return out
  }

  private addPosture(
    out: Stance,
    { posture, level = 0, facing }: PostureChange,
    share: number,
    other: PostureChange,
  ) {
    if (posture === 'standing') return
    const { height } = this
    const { hips, tilt, feet, toes, hang, sits } = BEARINGS[posture]
    const borne =
      (posture === 'seated' ? Math.min(HIGHEST_SEAT * height, level) : level) + hips * height
    const staysBack = other.posture !== 'standing' && BEARINGS[other.posture].tilt < LAID_BACK
    out.low += share
    out.hips += share * borne
    out.tilt += (staysBack || tilt > 0 ? share : share ** 4) * degrees(tilt)
    for (let side = 0; side < 2; side++) {
      out.feet[side]! += share * feet[side]! * height
      out.toes[side]! += share * share * degrees(toes?.[side] ?? 0)
    }
    if (hang !== undefined) {
      out.aloft += share
      out.ankles += share * Math.max(BUILD.ankle * height, borne - hang * height)
    }
    if (sits) out.seated += share
    if (facing === undefined || posture === 'raised') return
    // Someone still turning to sit may be facing the seat, and must not flick from one side to the other.
    const twist = turn(out.facing, facing)
    out.legs += share * twist * eased((Math.PI - Math.abs(twist)) / 1.5)
  }
}

const startOfKey = (key: Key) => key[0]
const startOfChange = ({ start }: PostureChange) => start
