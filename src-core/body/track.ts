import { eyeHeight, type Posture } from '../actions/postures'
import { degrees, FULL_FRONT, turn } from '../geometry/angle'
import { least } from '../geometry/least'
import { clamp, distance, mix } from '../geometry/point'
import type { Piece, StageSet } from '../show/set'
import { indexAt } from '../geometry/sorted'
import type { Appearance, Key } from '../take/take'
import { eased } from './gaits'

/** How a body at rest is disposed. Lengths are shares of its height, and pairs are left then right. */
const BEARINGS: Record<
  Posture,
  { hips: number; tilt: number; feet: [number, number]; toes: [number, number] }
> = {
  standing: { hips: 0, tilt: 0, feet: [0, 0], toes: [0, 0] },
  seated: { hips: 0, tilt: degrees(-6), feet: [0.26, 0.24], toes: [0, 0] },
  kneeling: { hips: 0.285, tilt: 0, feet: [0.22, -0.3], toes: [0, degrees(-80)] },
  crouching: {
    hips: 0.07,
    tilt: degrees(-14),
    feet: [0.36, 0.34],
    toes: [degrees(12), degrees(12)],
  },
  lying: { hips: 0.065, tilt: degrees(-88), feet: [0.46, 0.47], toes: [degrees(62), degrees(62)] },
}

/** Metres. A taller seat has a back, and is sat on at the usual height. */
const BACKLESS = 0.68
const USUAL_SEAT = 0.45

export const seatHeightOf = ({ height }: Piece) => (height > BACKLESS ? USUAL_SEAT : height)

/** A change to a posture. `hips` is in metres above the floor. */
interface Change {
  start: number
  end: number
  posture: Posture
  hips: number
  seatFacing?: number
}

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
}

/** One stay on stage, made quick to sample at any instant. */
export class Track {
  readonly start: number
  readonly end: number
  private readonly keys: Key[] = []
  private readonly walked: number[] = []
  private readonly changes: Change[] = []

  constructor(
    { keys, contacts }: Appearance,
    private readonly height: number,
    set: StageSet,
  ) {
    ;[this.start, this.end] = [keys[0]![0], keys.at(-1)![0]]
    keys.forEach((key, index) => {
      const before = this.keys[index - 1] ?? key
      this.keys.push(key.with(4, before[4] + turn(before[4], key[4])) as Key)
      this.walked.push(
        (this.walked[index - 1] ?? 0) + distance([key[1], key[2]], [before[1], before[2]]),
      )
    })
    const postures = Object.keys(BEARINGS) as Posture[]
    const eyeOf = (key: Key) => key[5] - key[3]
    let settledAt = this.start
    keys.forEach((key, index) => {
      const posture = least(postures, (each) => Math.abs(eyeHeight({ height }, each) - eyeOf(key)))!
      const isHeld = Math.abs(eyeHeight({ height }, posture) - eyeOf(key)) < 0.003
      const isPassing =
        index > 0 &&
        posture !== 'standing' &&
        keys[index + 1] &&
        Math.abs(eyeOf(keys[index + 1]!) - eyeOf(key)) > 0.003
      const isNew = posture !== this.changes.at(-1)?.posture
      if (index > 0 && (!isHeld || (isNew && isPassing))) return
      const used = contacts.find(({ start, end }) => start <= key[0] && key[0] <= end)?.with
      const seat = posture === 'seated' ? set.pieces.find(({ name }) => name === used) : undefined
      const hips = seat
        ? Math.min(0.45 * height, seatHeightOf(seat)) + 0.05 * height
        : (BEARINGS[posture].hips || 0.31) * height
      if (isNew)
        this.changes.push({
          start: index === 0 ? -1 : settledAt,
          end: key[0],
          posture,
          hips,
          seatFacing: seat && (seat.facing ?? FULL_FRONT),
        })
      settledAt = key[0]
    })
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
    out.low =
      out.seated =
      out.hips =
      out.tilt =
      out.feet[0] =
      out.feet[1] =
      out.toes[0] =
      out.toes[1] =
        0
    const at = indexAt(this.changes, time, startOfChange)
    const change = this.changes[at]!
    const taken = at === 0 ? 1 : eased((time - change.start) / (change.end - change.start))
    if (taken < 1) this.addPosture(out, this.changes[at - 1]!, 1 - taken)
    this.addPosture(out, change, taken)
    return out
  }

  private addPosture(out: Stance, { posture, hips, seatFacing }: Change, share: number) {
    if (posture === 'standing') return
    const { tilt, feet, toes } = BEARINGS[posture]
    out.low += share
    out.hips += share * hips
    out.tilt += share ** 4 * tilt
    for (let side = 0; side < 2; side++) {
      out.feet[side]! += share * feet[side]! * this.height
      out.toes[side]! += share * share * toes[side]!
    }
    if (seatFacing === undefined) return
    out.seated += share
    // Someone still turning to sit may be facing the seat, and must not flick from one side to the other.
    const twist = turn(out.facing, seatFacing)
    out.legs += share * twist * eased((Math.PI - Math.abs(twist)) / 1.5)
  }
}

const startOfKey = (key: Key) => key[0]
const startOfChange = ({ start }: Change) => start
