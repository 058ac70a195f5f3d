import { vec3 } from 'gl-matrix'
import { TAU } from '../geometry/angle'
import { BUILD, type Joint, jointCalled, type Vector } from './skeleton'

/** A skinned mesh in the rest pose, with the hips at the origin. Four joints and weights a vertex. */
export interface Mesh {
  positions: number[]
  normals: number[]
  /** How much of the character's colour each vertex keeps: the eyes are dark. */
  tints: number[]
  joints: number[]
  weights: number[]
  indices: number[]
}

/** A cross-section, in shares of the height: where it is from its joint, and its two half widths. */
type Ring = [along: number, across: number, deep: number, joint?: string]

interface Part {
  joint: string
  /** The rings are strung along Y, or for a foot along Z. */
  axis?: 'z'
  shift?: Vector
  shade?: number
  rings: Ring[]
}

const SIDES = 14

const ball = (centre: number, long: number, across: number, deep: number): Ring[] =>
  Array.from({ length: 9 }, (_, i) => {
    const angle = (Math.PI * i) / 8
    return [
      centre - long * Math.cos(angle),
      across * Math.sin(angle) + 1e-4,
      deep * Math.sin(angle) + 1e-4,
    ]
  })

function limbs(side: string): Part[] {
  const { thigh, shank, upperArm, forearm } = BUILD
  const [knee, elbow] = [`${side}Leg`, `${side}ForeArm`]
  return [
    {
      joint: `${side}UpLeg`,
      rings: [
        [-thigh - shank - 0.01, 0.001, 0.001, knee],
        [-thigh - shank + 0.01, 0.017, 0.019, knee],
        [-thigh - 0.09, 0.03, 0.032, knee],
        [-thigh - 0.03, 0.027, 0.028, knee],
        [-thigh + 0.03, 0.031, 0.032],
        [-0.07, 0.045, 0.048],
        [0, 0.046, 0.05],
        [0.04, 0.001, 0.001],
      ],
    },
    { joint: knee, rings: ball(0, 0.03, 0.029, 0.03) },
    {
      joint: `${side}Foot`,
      axis: 'z',
      shift: [0, -0.02, 0],
      shade: 0.6,
      rings: [
        [-BUILD.heel, 0.001, 0.001],
        [-0.022, 0.019, 0.017],
        [0.01, 0.023, 0.019],
        [BUILD.ball, 0.026, 0.017],
        [BUILD.ball + 0.006, 0.001, 0.001],
      ],
    },
    {
      joint: `${side}ToeBase`,
      axis: 'z',
      shift: [0, 0.014, 0],
      shade: 0.6,
      rings: ball(0.008, 0.028, 0.026, 0.014),
    },
    {
      joint: `${side}Arm`,
      rings: [
        [-upperArm - forearm - 0.005, 0.001, 0.001, elbow],
        [-upperArm - forearm + 0.005, 0.013, 0.015, elbow],
        [-upperArm - 0.03, 0.021, 0.022, elbow],
        [-upperArm + 0.025, 0.021, 0.022],
        [-0.04, 0.027, 0.028],
        [0, 0.029, 0.03],
        [0.02, 0.019, 0.02],
        [0.028, 0.001, 0.001],
      ],
    },
    { joint: elbow, rings: ball(0, 0.022, 0.021, 0.022) },
    { joint: `${side}Hand`, rings: ball(-0.04, 0.048, 0.012, 0.024) },
    { joint: `${side}Eye`, shift: [0, 0, 0.005], shade: 0.03, rings: ball(0, 0.008, 0.008, 0.008) },
  ]
}

const PARTS: Part[] = [
  {
    joint: 'Hips',
    rings: [
      [-0.055, 0.001, 0.001],
      [-0.04, 0.06, 0.045],
      [0.01, 0.094, 0.064],
      [0.09, 0.076, 0.054, 'Spine'],
      [0.15, 0.082, 0.058, 'Spine'],
      [0.21, 0.096, 0.066, 'Spine1'],
      [0.275, 0.102, 0.052, 'Spine1'],
      [0.305, 0.04, 0.032, 'Spine1'],
      [0.32, 0.026, 0.027, 'Neck'],
      [0.37, 0.024, 0.026, 'Neck'],
    ],
  },
  { joint: 'Head', rings: ball(0.048, 0.067, 0.048, 0.056) },
  { joint: 'Head', shift: [0, 0, 0.055], shade: 0.85, rings: ball(0.036, 0.015, 0.008, 0.013) },
  ...limbs('Left'),
  ...limbs('Right'),
]

export function restPlaces(skeleton: Joint[]): Vector[] {
  const places: Vector[] = []
  for (const { parent, offset } of skeleton)
    places.push(vec3.add([0, 0, 0], places[parent] ?? [0, 0, 0], offset) as Vector)
  return places
}

export function mannequinOf(skeleton: Joint[], height: number): Mesh {
  const mesh: Mesh = {
    positions: [],
    normals: [],
    tints: [],
    joints: [],
    weights: [],
    indices: [],
  }
  const places = restPlaces(skeleton)
  for (const { joint, axis, shift = [0, 0, 0], shade = 1, rings } of PARTS) {
    const oriented = ([x, y, z]: Vector): Vector => (axis ? [x, -z, y] : [x, y, z])
    rings.forEach(([along, across, deep, owner = joint], index) => {
      const [before, after] = [rings[index - 1] ?? rings[index]!, rings[index + 1] ?? rings[index]!]
      const slope = (before[1] + before[2] - after[1] - after[2]) / 2 / (after[0] - before[0])
      // A ring beside one of another joint shares a little with it, so that the skin bends and does not crease.
      const neighbour = [before[3] ?? joint, after[3] ?? joint].find((name) => name !== owner)
      const first = mesh.positions.length / 3
      for (let step = 0; step < SIDES; step++) {
        const [cos, sin] = [Math.cos((TAU * step) / SIDES), Math.sin((TAU * step) / SIDES)]
        const local = vec3.add([0, 0, 0], oriented([across * cos, along, deep * sin]), shift)
        mesh.positions.push(...vec3.scaleAndAdd(local, places[jointCalled(joint)]!, local, height))
        mesh.normals.push(...vec3.normalize([0, 0, 0], oriented([cos, slope, sin])))
        mesh.tints.push(shade, shade, shade)
        mesh.joints.push(jointCalled(owner), neighbour ? jointCalled(neighbour) : 0, 0, 0)
        mesh.weights.push(neighbour ? 0.875 : 1, neighbour ? 0.125 : 0, 0, 0)
        const [here, beside] = [first + step, first + ((step + 1) % SIDES)]
        if (index > 0)
          mesh.indices.push(here - SIDES, here, beside, here - SIDES, beside, beside - SIDES)
      }
    })
  }
  return mesh
}
