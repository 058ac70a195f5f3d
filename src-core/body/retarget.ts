// A user's rigged model as a puppet: its flesh is bound to our joints, which are put where its own bones are.
import { mat4, quat, vec3 } from 'gl-matrix'
import { BadInput } from '../show/bad-input'
import { lackOf, matchedBones } from './bone-names'
import { legFitter } from './fit-legs'
import { type Bone, placed, type Solid } from './fitting'
import type { Puppet, Skin } from './puppet'
import { type Joint, jointCalled, skeletonOf, type Vector } from './skeleton'

const DOWN: Vector = [0, -1, 0]
/** Each limb hangs straight down at rest, from this joint to the next. */
const HANGS = /(UpLeg|Leg|Arm)$/

/** Turns the model upright and to face +Z, and gives it a height, with its soles at 0. */
function standing(solids: Solid[], placeOf: (joint: string) => Vector, height: number): mat4 {
  const nearestAxis = (way: vec3) => {
    const most = Math.max(...[...way].map(Math.abs))
    const axis = [...way].findIndex((part) => Math.abs(part) === most)
    return [0, 1, 2].map((at) => (at === axis ? Math.sign(way[at]!) : 0))
  }
  const up = nearestAxis(vec3.subtract([], placeOf('Head'), placeOf('LeftFoot')))
  const across = vec3.subtract([], placeOf('LeftUpLeg'), placeOf('RightUpLeg'))
  const left = vec3.normalize([], vec3.scaleAndAdd([], across, up, -vec3.dot(across, up)))
  const turn = mat4.transpose(
    [],
    [...left, 0, ...up, 0, ...vec3.cross([], left, up), 0, 0, 0, 0, 1],
  )
  let [low, high] = [Infinity, -Infinity]
  for (const { positions } of solids)
    for (let at = 0; at < positions.length; at += 3) {
      const level = vec3.dot(positions.slice(at, at + 3), up)
      ;[low, high] = [Math.min(low, level), Math.max(high, level)]
    }
  const scale = height / (high - low)
  return mat4.multiply(
    [],
    mat4.fromRotationTranslationScale(
      [],
      [0, 0, 0, 1],
      [0, -low * scale, 0],
      [scale, scale, scale],
    ),
    turn,
  )
}

/** Where each of our joints is in the model. One that it lacks is put where it would be. */
function placesOf(found: (joint: string) => Vector | undefined, usual: Joint[]): Vector[] {
  const between = (a: string, b: string, share: number) =>
    vec3.lerp([], place(a), place(b), share) as Vector
  function place(joint: string): Vector {
    if (joint === 'Hips') return between('LeftUpLeg', 'RightUpLeg', 0.5)
    const own = found(joint)
    if (own) return own
    const up = { Spine: 0.2, Spine1: 0.48, Neck: 0.87 }[joint]
    if (up) return between('Hips', 'Head', up)
    if (joint.endsWith('Shoulder')) return between('Neck', joint.replace('Shoulder', 'Arm'), 0.3)
    const { parent, offset } = usual[jointCalled(joint)]!
    const at = vec3.add([], place(usual[parent]!.name), offset) as Vector
    return joint.endsWith('ToeBase') ? [at[0], 0, at[2]] : at
  }
  return usual.map(({ name }) => place(name))
}

/** A bone that is not one of ours, such as a finger, goes with the nearest above it that is. */
function rebound({ rigging, ...solid }: Solid, jointOf: number[], placing: mat4): Skin {
  const [joints, weights] = [[] as number[], [] as number[]]
  for (let at = 0; at < rigging!.joints.length; at += 4) {
    const shares = new Map<number, number>()
    for (let part = at; part < at + 4; part++) {
      const [joint, weight] = [jointOf[rigging!.joints[part]!]!, rigging!.weights[part]!]
      if (weight > 1e-4) shares.set(joint, (shares.get(joint) ?? 0) + weight)
    }
    const [whole, own] = [shares.values().reduce((sum, share) => sum + share, 0), [...shares]]
    for (let part = 0; part < 4; part++) {
      joints.push(own[part]?.[0] ?? 0)
      weights.push(whole > 0 ? (own[part]?.[1] ?? 0) / whole : +(part === 0))
    }
  }
  return { ...placed(solid, placing), joints, weights }
}

/** It is refused, with the bones that are missing, unless it has all that a body needs. */
export function retargeted(
  name: string,
  solids: Solid[],
  height: number,
  chosen?: Record<string, string>,
): Puppet {
  const bones: Bone[] = solids[0]?.rigging?.bones ?? []
  const matched = matchedBones(bones, chosen)
  const lack = lackOf(bones, matched)
  if (lack) throw new BadInput(`${name}: ${lack}`)
  const boneAt = (joint: string) => bones[matched.get(joint) ?? -1]?.at
  const placing = standing(solids, (joint) => boneAt(joint)!, height)
  const usual = skeletonOf(height)
  const places = placesOf(
    (joint) => boneAt(joint) && (vec3.transformMat4([], boneAt(joint)!, placing) as Vector),
    usual,
  )
  const boneOf = (at: number) => vec3.subtract([], places[at + 1]!, places[at]!)
  const isShort = usual.some(
    (joint, at) => HANGS.test(joint.name) && !(vec3.length(boneOf(at)) > 0.01 * height),
  )
  if (isShort || ![...placing].every(Number.isFinite))
    throw new BadInput(`${name}: the bones that were matched do not make a body`)

  const turns: quat[] = []
  const skeleton = usual.map((joint, at): Joint => {
    const isHand = joint.name.endsWith('Hand')
    turns.push(
      HANGS.test(joint.name)
        ? quat.rotationTo([], vec3.normalize([], boneOf(at)), DOWN)
        : isHand
          ? turns[joint.parent]!
          : quat.create(),
    )
    if (joint.parent < 0) return joint
    const offset = vec3.transformQuat(
      [],
      vec3.subtract([], places[at]!, places[joint.parent]!),
      turns[joint.parent]!,
    )
    return { ...joint, offset: offset as Vector }
  })
  const binds = places.map((at, joint) => [
    ...mat4.translate([], mat4.fromQuat([], turns[joint]!), vec3.negate([], at)),
  ])

  const ours = new Map([...matched].map(([joint, bone]) => [bone, jointCalled(joint)]))
  const jointOf = (bone: number): number =>
    bone < 0 ? 0 : (ours.get(bone) ?? jointOf(bones[bone]!.parent))
  const joints = bones.map((_, at) => jointOf(at))
  const ankleHeight = places[jointCalled('LeftFoot')]![1]
  return {
    skeleton,
    binds,
    skins: solids.map((solid) => rebound(solid, joints, placing)),
    fit: legFitter(usual, skeleton, ankleHeight),
  }
}
