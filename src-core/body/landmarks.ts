import { vec3 } from 'gl-matrix'
import type { Landmark } from '../actions/pose'
import { BUILD, jointCalled, type placesIn, type Vector } from './skeleton'

/** The places of a body's trunk and head, as the first of its joints. */
export interface Trunk {
  height: number
  joints: ReturnType<typeof placesIn>
}

const [HIPS, SPINE, CHEST, HEAD] = ['Hips', 'Spine', 'Spine1', 'Head'].map(jointCalled) as [
  number,
  number,
  number,
  number,
]
export const TRUNK_JOINTS = HEAD + 1

/** From a joint, in shares of the height. Each is given on the body's left, and mirrored for its right. */
const LANDMARKS: Record<Landmark | 'socket', [joint: number, offset: Vector]> = {
  crown: [HEAD, [0.05, 0.11, 0.01]],
  brow: [HEAD, [0.025, 0.085, 0.075]],
  cheek: [HEAD, [0.05, 0.03, 0.03]],
  ear: [HEAD, [0.066, 0.045, 0]],
  mouth: [HEAD, [0, 0.018, 0.06]],
  lips: [HEAD, [0, 0.005, 0.085]],
  socket: [CHEST, [0.11, 0.11, 0]],
  shoulder: [CHEST, [0.09, 0.135, 0.005]],
  arm: [CHEST, [0.145, 0.03, 0.01]],
  elbow: [CHEST, [0.135, -0.04, 0.035]],
  chest: [CHEST, [0.05, 0.07, 0.07]],
  back: [CHEST, [0.07, 0, -0.055]],
  belly: [SPINE, [0.02, 0.03, 0.07]],
  waist: [SPINE, [0.085, 0.01, -0.01]],
  hip: [HIPS, [0.1, 0, 0.03]],
  raised: [CHEST, [0.27, 0.2, 0.08]],
  guard: [CHEST, [0.06, 0.06, 0.2]],
  forward: [CHEST, [0.05, -0.05, 0.21]],
  aside: [CHEST, [0.19, -0.22, 0.03]],
  across: [CHEST, [-0.03, -0.03, 0.14]],
}

/** Balls that fill the trunk and the head: a joint, an offset and a radius. */
const BULK: [number, Vector, number][] = [
  ...[1, -1].flatMap((side): typeof BULK => [
    [HIPS, [side * 0.03, 0.01, 0], 0.064],
    [CHEST, [side * 0.036, 0.055, 0], 0.064],
  ]),
  [SPINE, [0, 0.05, 0], 0.06],
  [HEAD, [0, 0.048, 0], 0.054],
]

function placed({ height, joints }: Trunk, joint: number, [x, y, z]: Vector): Vector {
  const at = vec3.transformQuat(
    [0, 0, 0],
    [x * height, y * height, z * height],
    joints[joint]!.turn,
  )
  return vec3.add(at, at, joints[joint]!.at) as Vector
}

/** `side` is 0 for the body's left. */
export function landmarkOn(trunk: Trunk, name: keyof typeof LANDMARKS, side: number): Vector {
  const [joint, [x, y, z]] = LANDMARKS[name]
  return placed(trunk, joint, [side === 0 ? x : -x, y, z])
}

export const bulkOf = (trunk: Trunk) =>
  BULK.map(([joint, offset, radius]) => ({
    at: placed(trunk, joint, offset),
    radius: radius * trunk.height,
  }))

/** Shares of the height: from the wrist to the palm, and from the shoulder. */
export const PALM = BUILD.hand / 2
export const ARM_REACH = BUILD.upperArm + BUILD.forearm + PALM
