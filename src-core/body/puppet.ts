import { mat4, vec3 } from 'gl-matrix'
import type { Character } from '../show/character'
import type { Solid } from './fitting'
import { mannequinOf, restPlaces } from './mannequin'
import { retargeted } from './retarget'
import type { Models } from './scenery'
import { type Joint, skeletonOf } from './skeleton'

/** Four of the skeleton's joints for each corner, and their weights. */
export interface Skin extends Solid {
  joints: number[]
  weights: number[]
}

/** What a character looks like. Its joints are always the same ones, with lengths of its own. */
export interface Puppet {
  skeleton: Joint[]
  /** For each joint, the matrix that takes the skins to its own space. */
  binds: number[][]
  skins: Skin[]
  /** Changes a pose of the mannequin's to one that puts these feet where it has its own. */
  fit?(pose: Float32Array): void
}

type Dressed = Pick<Character, 'name' | 'height' | 'colour' | 'model' | 'bones'>

/** Their own model, or the mannequin until that has been read. */
export function puppetOf(character: Dressed, models?: Models): Puppet {
  const { name, height, colour, model = '', bones } = character
  const solids = models?.get(model)
  if (solids) return retargeted(model, solids, height, bones)
  const skeleton = skeletonOf(height)
  const binds = restPlaces(skeleton).map((at) => [...mat4.fromTranslation([], vec3.negate([], at))])
  return { skeleton, binds, skins: [{ name, colour, ...mannequinOf(skeleton, height) }] }
}
