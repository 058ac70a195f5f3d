// Meshes as the bytes of a glTF buffer, laid out once however many files use them.
import type { GLTF } from '@gltf-transform/core'
import type { Solid } from '../body/fitting'
import type { Skin } from '../body/puppet'

type Numbers = Float32Array | Uint32Array | Uint16Array | Uint8Array

const COMPONENTS = {
  Uint8Array: 5121,
  Uint16Array: 5123,
  Uint32Array: 5125,
  Float32Array: 5126,
} as const
const SIZES = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 }
const TARGETS = { corners: 34962, indices: 34963 }

export type Kind = keyof typeof SIZES

/** One accessor, and its stretch of the pack. */
export interface Packed {
  accessor: GLTF.IAccessor
  byteOffset: number
  byteLength: number
  target?: number
}

export interface Pack {
  bytes: Uint8Array
  /** For each solid, by attribute, with `indices` among them. */
  solids: Record<string, Packed>[]
  binds?: Packed
}

export const bytesIn = ({ buffer, byteOffset, byteLength }: Numbers) =>
  new Uint8Array(buffer, byteOffset, byteLength)
export const padded = (length: number) => 4 * Math.ceil(length / 4)

export function accessorOf(type: Kind, values: Numbers, isBounded = false): GLTF.IAccessor {
  const size = SIZES[type]
  const bound = (pick: (a: number, b: number) => number) =>
    Array.from({ length: size }, (_, part) => {
      let most = values[part]!
      for (let at = part; at < values.length; at += size) most = pick(most, values[at]!)
      return most
    })
  return {
    ...{
      type,
      count: values.length / size,
      componentType: COMPONENTS[values.constructor.name as keyof typeof COMPONENTS],
    },
    ...(isBounded && { min: bound(Math.min), max: bound(Math.max) }),
  }
}

function pack(solids: (Solid | Skin)[], binds?: number[]): Pack {
  const pieces: [number, Uint8Array][] = []
  let length = 0
  const add = (type: Kind, values: Numbers, target?: number, isBounded = false): Packed => {
    const [byteOffset, { byteLength }] = [length, values]
    pieces.push([byteOffset, bytesIn(values)])
    length += padded(byteLength)
    return { accessor: accessorOf(type, values, isBounded), byteOffset, byteLength, target }
  }
  const floats = (type: Kind, values: number[], isBounded = false) =>
    add(type, new Float32Array(values), TARGETS.corners, isBounded)
  const laid = solids.map((solid) => {
    const { positions, normals, indices, tints, texture } = solid
    const Indices = positions.length < 3 * 65535 ? Uint16Array : Uint32Array
    return {
      ...{ POSITION: floats('VEC3', positions, true), NORMAL: floats('VEC3', normals) },
      ...(indices && { indices: add('SCALAR', new Indices(indices), TARGETS.indices) }),
      ...(tints && { COLOR_0: floats('VEC3', tints) }),
      ...(texture && { TEXCOORD_0: floats('VEC2', texture.uvs) }),
      ...('joints' in solid && {
        JOINTS_0: add('VEC4', new Uint8Array(solid.joints), TARGETS.corners),
        WEIGHTS_0: floats('VEC4', solid.weights),
      }),
    }
  })
  const matrices = binds && add('MAT4', new Float32Array(binds))
  const bytes = new Uint8Array(length)
  for (const [at, piece] of pieces) bytes.set(piece, at)
  return { bytes, solids: laid, binds: matrices }
}

const packs = new WeakMap<object, Pack>()
export const packOf = (solids: (Solid | Skin)[], binds?: number[]) =>
  packs.get(solids) ?? packs.set(solids, pack(solids, binds)).get(solids)!
