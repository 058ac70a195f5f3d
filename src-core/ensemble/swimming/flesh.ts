// Masses on springs, in water. Lengths are in bodies and time is in strokes, so one model serves every size and speed.
import { vec3 } from 'gl-matrix'
import { FACES, NODES, SPINE, SPRINGS } from './body-plan'

/** Short enough for springs of this stiffness, by semi-implicit Euler. Each node's mass is 1. */
export const STEP = 1 / 256
const [STIFFNESS, DAMPING] = [9000, 22]
/** Pressure, by the square of a face's speed into the water, and a little drag by speed alone, which ends a drift. */
const [WATER, VISCOSITY] = [3000, 0.1]
/** How hard a heavy belly rights it. */
const RIGHTING = 14
/** A spring that is so many times its length has left the physics behind. */
const TORN = 2.5

const ENDS = Int32Array.from(SPRINGS.flatMap(({ ends }) => ends.map((node) => 3 * node)))
const CORNERS = Int32Array.from(FACES.flat().map((node) => 3 * node))
const LENGTHS = Float64Array.from(SPRINGS, ({ ends: [a, b] }) =>
  vec3.distance(NODES[a]!, NODES[b]!),
)
const MUSCLES = SPRINGS.flatMap(({ muscle }, index) => (muscle ? { ...muscle, index } : []))

export class Flesh {
  readonly places: Float64Array
  readonly velocities = new Float64Array(3 * NODES.length)
  private readonly rests = LENGTHS.slice()

  constructor(facing = 0) {
    this.places = Float64Array.from(
      NODES.flatMap((node) => vec3.rotateZ([], node, [0, 0, 0], facing) as number[]),
    )
  }

  get isSound(): boolean {
    const { places } = this
    const placeAt = (at: number) => places.subarray(at, at + 3)
    return LENGTHS.every(
      (length, at) =>
        vec3.distance(placeAt(ENDS[2 * at]!), placeAt(ENDS[2 * at + 1]!)) < TORN * length,
    )
  }

  /** Of some nodes, or of all. */
  meanOf(values: Float64Array, nodes: Iterable<number> = NODES.keys()): [number, number, number] {
    const sum: [number, number, number] = [0, 0, 0]
    let count = 0
    for (const node of nodes) {
      for (let axis = 0; axis < 3; axis++) sum[axis]! += values[3 * node + axis]!
      count++
    }
    return [sum[0] / count, sum[1] / count, sum[2] / count]
  }

  addToAll(values: Float64Array, by: vec3) {
    for (let at = 0; at < values.length; at++) values[at]! += by[at % 3]!
  }

  get spine() {
    return SPINE.map((nodes) => this.meanOf(this.places, nodes))
  }

  /** Each segment's muscles shorten on one side by a share, and lengthen on the other. `upwards` does so for the back. */
  flex(leftwards: number[], upwards: number) {
    for (const { index, segment, left, up } of MUSCLES)
      this.rests[index] = LENGTHS[index]! * (1 - left * leftwards[segment]! - up * upwards)
  }

  /** `drag` is from arms that are held across the flow, and `scull` is their push on the shoulders, against the hips. */
  step(drag = 0, scull?: vec3) {
    this.pullSprings()
    this.pushWater()
    this.right()
    const { places, velocities } = this
    for (let part = 0; scull && part < 12; part++) {
      velocities[3 + part]! += STEP * scull[part % 3]!
      velocities[51 + part]! -= STEP * scull[part % 3]!
    }
    const kept = 1 - STEP * (VISCOSITY + drag)
    for (let at = 0; at < places.length; at++) places[at]! += STEP * (velocities[at]! *= kept)
  }

  private pullSprings() {
    const { places: p, velocities: v, rests } = this
    for (let at = 0; at < rests.length; at++) {
      const a = ENDS[2 * at]!
      const b = ENDS[2 * at + 1]!
      const x = p[b]! - p[a]!
      const y = p[b + 1]! - p[a + 1]!
      const z = p[b + 2]! - p[a + 2]!
      const length = Math.sqrt(x * x + y * y + z * z)
      const parting =
        (x * (v[b]! - v[a]!) + y * (v[b + 1]! - v[a + 1]!) + z * (v[b + 2]! - v[a + 2]!)) / length
      const pull = (STEP * (STIFFNESS * (length - rests[at]!) + DAMPING * parting)) / length
      v[a]! += pull * x
      v[a + 1]! += pull * y
      v[a + 2]! += pull * z
      v[b]! -= pull * x
      v[b + 1]! -= pull * y
      v[b + 2]! -= pull * z
    }
  }

  /** The water pushes back on each face that moves into it. */
  private pushWater() {
    const { places: p, velocities: v } = this
    for (let at = 0; at < CORNERS.length; at += 4) {
      const [a, b, c, d] = [CORNERS[at]!, CORNERS[at + 1]!, CORNERS[at + 2]!, CORNERS[at + 3]!]
      const [ux, uy, uz] = [p[c]! - p[a]!, p[c + 1]! - p[a + 1]!, p[c + 2]! - p[a + 2]!]
      const [wx, wy, wz] = [p[d]! - p[b]!, p[d + 1]! - p[b + 1]!, p[d + 2]! - p[b + 2]!]
      // The normal, twice as long as the area.
      const [nx, ny, nz] = [uy * wz - uz * wy, uz * wx - ux * wz, ux * wy - uy * wx]
      const vx = (v[a]! + v[b]! + v[c]! + v[d]!) / 4
      const vy = (v[a + 1]! + v[b + 1]! + v[c + 1]! + v[d + 1]!) / 4
      const vz = (v[a + 2]! + v[b + 2]! + v[c + 2]! + v[d + 2]!) / 4
      const into = nx * vx + ny * vy + nz * vz
      if (into <= 0) continue
      const push = (STEP * WATER * into * into) / (8 * (nx * nx + ny * ny + nz * nz))
      for (let corner = at; corner < at + 4; corner++) {
        const node = CORNERS[corner]!
        v[node]! -= push * nx
        v[node + 1]! -= push * ny
        v[node + 2]! -= push * nz
      }
    }
  }

  /** A couple on the middle ring's sides, which turns it about its length and does nothing else. */
  private right() {
    const { places: p, velocities: v } = this
    const [upLeft, upRight, downRight, downLeft] = SPINE[3]!.map((node) => 3 * node + 2) as [
      number,
      number,
      number,
      number,
    ]
    const heel = (p[upLeft]! + p[downLeft]! - p[upRight]! - p[downRight]!) / 0.28
    const rate = (v[upLeft]! + v[downLeft]! - v[upRight]! - v[downRight]!) / 0.28
    const push = STEP * RIGHTING * (heel + 0.25 * rate)
    v[upLeft]! -= push
    v[downLeft]! -= push
    v[upRight]! += push
    v[downRight]! += push
  }
}
