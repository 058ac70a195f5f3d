import { mat3, mat4, vec3 } from 'gl-matrix'
import type { Vector } from './skeleton'

/** One of a model's own, where it stands. `role` is what a VRM says that it is. */
export interface Bone {
  name: string
  /** An index, or -1. */
  parent: number
  at: Vector
  role?: string
}

/** Triangles in the bodies' space. With no `indices`, each three corners make one. */
export interface Solid {
  name: string
  colour: string
  positions: number[]
  normals: number[]
  indices?: number[]
  /** For each corner, a linear colour that the solid's own is multiplied by. */
  tints?: number[]
  /** A picture that `isCutOut` hides the mesh where it is clear. */
  texture?: { uvs: number[]; image: Uint8Array; type: string; isCutOut?: boolean }
  /** In a rigged model: its bones, and for each corner four of them with their weights. */
  rigging?: { bones: Bone[]; joints: number[]; weights: number[] }
}

export function extentOf(solids: Solid[]): { low: Vector; size: Vector } {
  const low: Vector = [Infinity, Infinity, Infinity]
  const high: Vector = [-Infinity, -Infinity, -Infinity]
  for (const { positions } of solids)
    positions.forEach((value, at) => {
      low[at % 3] = Math.min(low[at % 3]!, value)
      high[at % 3] = Math.max(high[at % 3]!, value)
    })
  return { low, size: vec3.subtract([0, 0, 0], high, low) as Vector }
}

function transformed(values: number[], change: (vector: Vector) => void): number[] {
  const changed: number[] = []
  for (let at = 0; at < values.length; at += 3) {
    const vector = values.slice(at, at + 3) as Vector
    change(vector)
    changed.push(...vector)
  }
  return changed
}

/** Stretched to a size, stood with the middle of its base on a place, and turned about the upright. */
export function fitted(solids: Solid[], wanted: Vector, place: Vector, turn: number): Solid[] {
  const { low, size } = extentOf(solids)
  const placing = mat4.fromTranslation([], place)
  mat4.rotateY(placing, placing, turn)
  mat4.scale(
    placing,
    placing,
    size.map((has, axis) => (has > 1e-6 ? Math.max(wanted[axis]!, 0.004) / has : 1)),
  )
  mat4.translate(placing, placing, [-low[0] - size[0] / 2, -low[1], -low[2] - size[2] / 2])
  return solids.map((solid) => placed(solid, placing))
}

export function placed(solid: Solid, placing: mat4): Solid {
  const turning = mat3.normalFromMat4([], placing)!
  return {
    ...solid,
    positions: transformed(solid.positions, (at) => vec3.transformMat4(at, at, placing)),
    normals: transformed(solid.normals, (way) => {
      vec3.normalize(way, vec3.transformMat3(way, way, turning))
      if (!(vec3.length(way) > 0.5)) vec3.set(way, 0, 1, 0)
    }),
  }
}
