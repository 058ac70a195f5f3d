import { quat, vec3 } from 'gl-matrix'
import { type Gesture, strengthOf } from './acting'
import { reachFor, setTurn } from './limb'
import { BUILD, jointCalled, type Joint, skeletonOf, writeTurn } from './skeleton'
import type { Stance } from './track'

const SHOULDERS = ['LeftShoulder', 'RightShoulder'].map(jointCalled)
const ARM = BUILD.upperArm + BUILD.forearm
const UNTURNED = quat.create()

interface Trunk {
  time: number
  root: vec3
  turns: Record<'hips' | 'spine' | 'chest', quat>
  stance: Stance
  carriage: Record<'stride' | 'arms' | 'hands', number>
  gestures: Gesture[]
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

  pose(trunk: Trunk, out: Float32Array, at: number) {
    const { hand, wanted, height, turn } = this
    const { stance, carriage, gestures, time } = trunk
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
      for (const gesture of gestures)
        if (this.placeFor(gesture, side, trunk))
          vec3.lerp(hand, hand, wanted, strengthOf(gesture, time))

      // The hinge is level and square to the hand's bearing, so the elbow stays under the arm.
      const bearing = Math.atan2(hand[0], Math.max(hand[2], 0) + 0.35 * arm) - 0.3 * outward
      vec3.set(this.hinge, Math.cos(bearing), 0, -Math.sin(bearing))
      const bend = reachFor(
        turn,
        this.origin,
        hand,
        this.hinge,
        BUILD.upperArm * height,
        BUILD.forearm * height,
        -1,
      )
      const shoulder = SHOULDERS[side]!
      writeTurn(out, at, shoulder, UNTURNED)
      writeTurn(out, at, shoulder + 1, turn)
      writeTurn(out, at, shoulder + 2, setTurn(turn, 0, bend))
      writeTurn(out, at, shoulder + 3, UNTURNED)
    }
  }

  /** Sets `wanted`, and says whether the gesture concerns this arm. */
  private placeFor({ kind, at, start }: Gesture, side: number, trunk: Trunk): boolean {
    const { wanted } = this
    const [arm, since] = [ARM * this.height, trunk.time - start]
    if (kind === 'talk') {
      const beat = Math.sin(2.3 * since) * Math.sin(0.7 * since + start)
      vec3.set(
        wanted,
        (1 - 2 * side) * (0.15 + 0.08 * beat) * arm,
        (0.1 * beat - 0.66) * arm,
        0.48 * arm,
      )
      return Math.floor(start) % 3 !== side
    }
    if (side === 0) return false
    if (kind === 'carry' || kind === 'bow')
      vec3.set(wanted, (kind === 'bow' ? 0.35 : 0.08) * arm, -0.55 * arm, 0.45 * arm)
    else if (!at) vec3.set(wanted, 0, 0, arm)
    else {
      this.fromShoulder(
        vec3.set(
          wanted,
          at[0],
          at[2] + (kind === 'shake' ? 0.025 * Math.sin(15 * since) : 0),
          -at[1],
        ),
        trunk,
      )
      // It is the palm that gets there, and nobody reaches behind their own back.
      wanted[2] = Math.max(wanted[2], 0.2 * arm)
      const gap = vec3.length(wanted)
      vec3.scale(
        wanted,
        wanted,
        (kind === 'point'
          ? arm
          : Math.min(arm, Math.max(0.4 * arm, gap - (BUILD.hand * this.height) / 2))) / gap,
      )
    }
    return true
  }

  /** Takes a point in the world into the chest's axes, from the right shoulder. */
  private fromShoulder(point: vec3, { root, turns }: Trunk) {
    const { part, skeleton } = this
    const shoulder = SHOULDERS[1]!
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
