import { quat, vec3 } from 'gl-matrix'

/**
 * Bodies are in the space that BVH, glTF and three.js share: X is stage left, Y is up and Z is
 * downstage. At rest a body faces +Z with its arms down, and every joint's axes are the world's.
 */
export type Vector = [x: number, y: number, z: number]

export interface Joint {
  name: string
  /** An index, always less than the joint's own. -1 for the root. */
  parent: number
  offset: Vector
  /** The end of the bone, for a joint with no child. */
  tip?: Vector
}

/** As shares of a person's height. */
export const BUILD = {
  ...{ thigh: 0.245, shank: 0.246, ankle: 0.039, hipWidth: 0.052 },
  ...{ heel: 0.032, ball: 0.082, toe: 0.036, upperArm: 0.18, forearm: 0.15, hand: 0.09 },
}
export const LEG = BUILD.thigh + BUILD.shank

type Row = [name: string, parent: string, offset: Vector, tip?: Vector]

const limbs = (side: string, out: number): Row[] => [
  [`${side}UpLeg`, 'Hips', [out * BUILD.hipWidth, 0, 0]],
  [`${side}Leg`, `${side}UpLeg`, [0, -BUILD.thigh, 0]],
  [`${side}Foot`, `${side}Leg`, [0, -BUILD.shank, 0]],
  [`${side}ToeBase`, `${side}Foot`, [0, -BUILD.ankle, BUILD.ball], [0, 0, BUILD.toe]],
  [`${side}Shoulder`, 'Spine1', [out * 0.03, 0.11, 0]],
  [`${side}Arm`, `${side}Shoulder`, [out * 0.08, 0, 0]],
  [`${side}ForeArm`, `${side}Arm`, [0, -BUILD.upperArm, 0]],
  [`${side}Hand`, `${side}ForeArm`, [0, -BUILD.forearm, 0], [0, -BUILD.hand, 0]],
  [`${side}Eye`, 'Head', [out * 0.02, 0.055, 0.045], [0, 0, 0.012]],
]

const ROWS: Row[] = [
  ['Hips', '', [0, 0, 0]],
  ['Spine', 'Hips', [0, 0.07, 0]],
  ['Spine1', 'Spine', [0, 0.1, 0]],
  ['Neck', 'Spine1', [0, 0.14, 0]],
  ['Head', 'Neck', [0, 0.045, 0]],
  ...limbs('Left', 1),
  ...limbs('Right', -1),
]

export const jointCalled = (name: string) => ROWS.findIndex((row) => row[0] === name)

export function skeletonOf(height: number): Joint[] {
  const scaled = (vector: Vector) => vector.map((share) => share * height) as Vector
  return ROWS.map(([name, parent, offset, tip]) => ({
    name,
    parent: jointCalled(parent),
    offset: scaled(offset),
    tip: tip && scaled(tip),
  }))
}

/** A pose is the root's place, and then each joint's turn from its parent as a quaternion. */
export const POSE_SIZE = 3 + 4 * ROWS.length

export const turnIn = (pose: Float32Array, joint: number) =>
  pose.subarray(3 + 4 * joint, 7 + 4 * joint)

/** Where each joint is in a pose, and how it is turned in the world. */
export function placesIn(skeleton: Joint[], pose: Float32Array): { at: Vector; turn: quat }[] {
  const places: { at: Vector; turn: quat }[] = []
  skeleton.forEach(({ parent, offset }, index) => {
    const above = places[parent] ?? { at: pose.subarray(0, 3), turn: quat.create() }
    const at = vec3.transformQuat([0, 0, 0], offset, above.turn)
    places.push({
      at: vec3.add(at, at, above.at) as Vector,
      turn: quat.multiply([0, 0, 0, 1], above.turn, turnIn(pose, index)),
    })
  })
  return places
}

/** Writes a joint's turn into the pose that starts `at` an index. */
export function writeTurn(poses: Float32Array, at: number, joint: number, turn: quat) {
  for (let part = 0; part < 4; part++) poses[at + 3 + 4 * joint + part] = turn[part]!
}
