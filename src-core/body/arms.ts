import { quat, vec3 } from 'gl-matrix'
import { mix } from '../geometry/point'
import { type Habit, strengthOf } from './acting'
import { ARM_REACH, PALM } from './landmarks'
import { reachFor, setTurn } from './limb'
import type { Reach } from './reaching'
import { BUILD, jointCalled, type Joint, skeletonOf, writeTurn } from './skeleton'
import type { Stance } from './track'

const SHOULDERS = ['LeftShoulder', 'RightShoulder'].map(jointCalled)
const ARM = BUILD.upperArm + BUILD.forearm
const UNTURNED = quat.create()

interface Moment {
  time: number
  root: vec3
  turns: Record<'hips' | 'spine' | 'chest', quat>
  stance: Stance
  carriage: Record<'stride' | 'arms' | 'hands', number>
  habits: Habit[]
  reaches: Reach[]
}

/** Works out where each hand should be, as seen from its shoulder, and solves the arm for it. */
export class Arms {
  private readonly skeleton: Joint[]
  private readonly origin: vec3 = [0, 0, 0]
  private readonly hand: vec3 = [0.5, 0.5, 0.5]
  private readonly wanted: vec3 = [0.5, 0.5, 0.5]
  private readonly part: vec3 = [0.5, 0.5, 0.5]
  private readonly hinge: vec3 = [0.5, 0.5, 0.5]
  private readonly turn: quat = [0.5, 0.5, 0.5, 0.5]

  constructor(private readonly height: number) {
    this.skeleton = skeletonOf(height)
  }

  pose(trunk: Moment, out: Float32Array, at: number) {
    const { hand, wanted, height, turn } = this
    const { stance, carriage, habits, reaches, time } = trunk
    const arm = ARM * height
    for (let side = 0; side < 2; side++) {
      const outward = 1 - 2 * side
      const swing = -outward * carriage.stride * carriage.arms * 1.5
      const carried = 1.5 * carriage.hands
      const reach = arm * (0.985 - 0.75 * carried - 0.12 * Math.max(0, swing))
      vec3.set(
        hand,
        outward * 0.12 * arm,
        -reach * Math.cos(swing + 0.06 + carried),
        reach * Math.sin(swing + 0.06 + carried),
      )
      vec3.lerp(
        hand,
        hand,
        vec3.set(wanted, -outward * 0.1 * arm, -0.72 * arm, 0.5 * arm),
        stance.seated,
      )
      for (const habit of habits)
        if (this.placeFor(habit, side, time)) vec3.lerp(hand, hand, wanted, strengthOf(habit, time))
      // It is the palm that gets there, and not the wrist.
      let [palm, flare] = [0, 0]
      for (const reach of reaches) {
        if (reach.side !== side) continue
        this.fromShoulder(vec3.copy(wanted, reach.at), side, trunk)
        vec3.scale(wanted, wanted, Math.min(1, (ARM_REACH * height) / vec3.length(wanted)))
        vec3.lerp(hand, hand, wanted, reach.weight)
        ;[palm, flare] = [mix(palm, PALM, reach.weight), mix(flare, reach.flare, reach.weight)]
      }

      // The hinge is level and square to the hand's bearing, so the elbow stays under the arm unless it flares.
      const bearing = Math.atan2(hand[0], Math.max(hand[2], 0) + 0.35 * arm) - 0.3 * outward
      vec3.set(this.hinge, Math.cos(bearing), 0, -Math.sin(bearing))
      if (flare > 0) {
        vec3.cross(wanted, vec3.normalize(wanted, hand), this.hinge)
        vec3.normalize(
          this.hinge,
          vec3.scaleAndAdd(this.hinge, this.hinge, wanted, outward * flare),
        )
      }
      const bend = reachFor(
        turn,
        this.origin,
        hand,
        this.hinge,
        BUILD.upperArm * height,
        (BUILD.forearm + palm) * height,
        -1,
      )
      const shoulder = SHOULDERS[side]!
      writeTurn(out, at, shoulder, UNTURNED)
      writeTurn(out, at, shoulder + 1, turn)
      writeTurn(out, at, shoulder + 2, setTurn(turn, 0, bend))
      writeTurn(out, at, shoulder + 3, UNTURNED)
    }
  }

  /** Sets `wanted`, and says whether the habit concerns this arm. */
  private placeFor({ kind, side: own, start }: Habit, side: number, time: number): boolean {
    const [arm, since, outward] = [ARM * this.height, time - start, 1 - 2 * side]
    if (kind === 'carry') {
      vec3.set(this.wanted, -outward * 0.08 * arm, -0.55 * arm, 0.45 * arm)
      return side === own
    }
    const beat = Math.sin(2.3 * since) * Math.sin(0.7 * since + start)
    vec3.set(
      this.wanted,
      outward * (0.15 + 0.08 * beat) * arm,
      (0.1 * beat - 0.66) * arm,
      0.48 * arm,
    )
    return Math.floor(start) % 3 !== side
  }

  /** Takes a point in the world into the chest's axes, from a shoulder. */
  private fromShoulder(point: vec3, side: number, { root, turns }: Moment) {
    const { part, skeleton } = this
    const shoulder = SHOULDERS[side]!
    vec3.subtract(point, point, root)
    vec3.subtract(point, point, vec3.transformQuat(part, skeleton[1]!.offset, turns.hips))
    vec3.subtract(point, point, vec3.transformQuat(part, skeleton[2]!.offset, turns.spine))
    vec3.transformQuat(point, point, quat.conjugate(this.turn, turns.chest))
    vec3.subtract(
      point,
      vec3.subtract(point, point, skeleton[shoulder]!.offset),
      skeleton[shoulder + 1]!.offset,
    )
  }
}
