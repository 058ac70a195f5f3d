import { degrees } from '../geometry/angle'
import { along, eased } from '../geometry/curves'
import { clamp, mix } from '../geometry/point'
import { indexAt } from '../geometry/sorted'
import type { Footstep } from './footsteps'
import { BUILD, LEG } from './skeleton'
import { clearanceAt, stairTravel } from './stairs'
import { Stance } from './track'

/** Shares of the leg's length that even the least step clears the floor by. */
const LEAST_LIFT = 0.03

/** How far a foot points, and how far the shin may lean over it before the heel comes up. */
const ANKLE = { pointed: degrees(-35), flexed: degrees(24) }

const landOf = ({ land }: Footstep) => land

/** One foot through time. After `sample`, its fields hold the ankle's place on the plan and the foot's angles. */
export class Foot {
  x = 0
  y = 0
  z = 0
  /** The height of what it stands on or is passing over. */
  floor = 0
  facing = 0
  /** Toes up is positive. `toePitch` is of the toes alone, which stay flat while the heel rises. */
  pitch = 0
  toePitch = 0
  /** Where the sole would lie if it were flat, and how far it has been lifted. */
  private readonly flat = { x: 0, y: 0, z: 0, lift: 0 }

  constructor(
    private readonly steps: Footstep[],
    private readonly height: number,
  ) {}

  /** `resting` is the pitch that a posture asks for. */
  sample(time: number, resting: number) {
    const index = indexAt(this.steps, time, landOf)
    const last = this.steps[index]!
    const next = this.steps[index + 1]
    if (next && time > next.lift)
      this.swing(last, next, (time - next.lift) / (next.land - next.lift), resting)
    else this.stand(last, next, time, resting)
  }

  /** Takes it off the floor by a share, to where a posture has it. The left goes first. */
  lift({ x, y, z, legs, aloft, ankles }: Stance, forward: number, side: number, pitch: number) {
    const share = eased(1.4 * aloft - 0.4 * side)
    const out = (1 - 2 * side) * BUILD.hipWidth * this.height
    this.x = mix(this.x, x + forward * Math.cos(legs) - out * Math.sin(legs), share)
    this.y = mix(this.y, y + forward * Math.sin(legs) + out * Math.cos(legs), share)
    this.z = mix(this.z, z + ankles / aloft, share)
    this.facing = mix(this.facing, legs, share)
    this.pitch = mix(this.pitch, pitch, share)
    this.toePitch = mix(this.toePitch, pitch, share)
  }

  /** Rocks the foot until the ankle is within its range, with the hips where they are. */
  easeAnkle(x: number, y: number, z: number) {
    const behind = (x - this.x) * Math.cos(this.facing) + (y - this.y) * Math.sin(this.facing)
    const reach = Math.sqrt(behind * behind + (z - this.z) ** 2) / (LEG * this.height)
    const lean = Math.atan2(behind, z - this.z) + Math.acos(Math.min(1, reach))
    const excess =
      this.pitch - clamp(this.pitch, Math.min(0, ANKLE.pointed - lean), ANKLE.flexed - lean)
    const { flat } = this
    if (excess !== 0)
      this.place(flat.x, flat.y, flat.z, this.facing, this.pitch - 0.8 * excess, flat.lift)
  }

  private stand(last: Footstep, next: Footstep | undefined, time: number, resting: number) {
    const down = (next?.lift ?? Infinity) - last.land + 1e-9
    const rolled = Math.min(
      1,
      (time - last.land) / Math.min(last.gait.roll * last.period, 0.35 * down),
    )
    let pitch = last.gait.ankle[7]! * last.vigour * (1 - eased(0.5 + rolled / 2)) * 2
    if (next) {
      const risen = Math.max(
        0,
        1 - (next.lift - time) / Math.min(next.gait.push * next.period, 0.65 * down),
      )
      pitch += next.gait.ankle[0]! * next.vigour * risen ** 2.5
    }
    this.floor = last.z
    this.place(last.at[0], last.at[1], last.z, last.facing, degrees(pitch) + resting, 0)
  }

  private swing(from: Footstep, to: Footstep, share: number, resting: number) {
    const { gait, vigour, clears } = to
    const hastened = share + to.haste * share * (1 - share)
    const travel = clears
      ? stairTravel(share)
      : mix(eased(hastened), along(gait.travel, hastened), vigour)
    const floor = clears ? clearanceAt(clears, share) : to.z
    const least = (clears ? 1 : 1 - vigour) * LEAST_LIFT * Math.sin(Math.PI * share)
    const lift = LEG * this.height * (vigour * Math.max(0, along(gait.foot, share)) + least)
    const pitch = degrees(along(gait.ankle, share) * vigour) + resting
    this.floor = mix(from.z, to.z, eased(share))
    this.place(
      mix(from.at[0], to.at[0], travel),
      mix(from.at[1], to.at[1], travel),
      floor + lift,
      mix(from.facing, to.facing, eased(share)),
      pitch,
      lift,
    )
  }

  /** The foot rocks on its heel or on its ball, whichever is lower, so that point never slides or sinks. */
  private place(x: number, y: number, z: number, facing: number, wanted: number, lift: number) {
    const pitch = clamp(wanted, -1.5, 1.3)
    this.flat.x = x
    this.flat.y = y
    this.flat.z = z
    this.flat.lift = lift
    const pivot = (pitch > 0 ? -BUILD.heel : BUILD.ball) * this.height
    const ankle = BUILD.ankle * this.height
    const sin = Math.sin(pitch)
    const cos = Math.cos(pitch)
    const forward = pivot - pivot * cos - ankle * sin
    this.x = x + forward * Math.cos(facing)
    this.y = y + forward * Math.sin(facing)
    this.z = z + ankle * cos - pivot * sin
    this.facing = facing
    this.pitch = pitch
    this.toePitch = Math.max(pitch, -lift / (4 * BUILD.toe * this.height))
  }
}
