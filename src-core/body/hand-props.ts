import { vec3 } from 'gl-matrix'
import { FULL_FRONT } from '../geometry/angle'
import { rectangle } from '../geometry/polygon'
import type { Prop } from '../show/set'
import { surfaceAt } from '../show/surfaces'
import { type Figure, propsAt } from '../take/sample'
import { setAt } from '../take/set-at'
import type { SceneTake } from '../take/take'
import { extentOf, fitted, type Solid } from './fitting'
import { type Models, solidOf } from './scenery'
import { type Joint, jointCalled, placesIn, type Vector } from './skeleton'

const [LEFT, RIGHT, HEAD, CHEST] = ['LeftHand', 'RightHand', 'Head', 'Spine1'].map(jointCalled) as [
  number,
  number,
  number,
  number,
]
const HEADGEAR = /\b(hat|cap|bonnet|crown|helmet|wig|hood|veil)\b/i
/** Metres. A model that is larger than anyone could carry was not made in metres, and is shrunk. */
const CARRIED = { most: 2.5, usual: 0.3 }

/** A hand prop standing on the origin: its own model at its own size, or else a small block. */
export function propSolids({ name, model = '' }: Prop, models: Models): Solid[] {
  const solids = models.get(model)
  const outline = rectangle([0, 0], 0.16, 0.11, FULL_FRONT)
  if (!solids) return [solidOf(name, '#f5e9c8', [{ outline, base: 0, top: 0.05 }])]
  const { size } = extentOf(solids)
  const longest = Math.max(...size)
  if (longest > CARRIED.most) vec3.scale(size, size, CARRIED.usual / longest)
  return fitted(solids, size, [0, 0, 0], 0).map((solid) => ({ ...solid, name }))
}

/** Where each prop that is on stage is, and how it is turned about the upright. */
export function propPlaces(
  take: SceneTake,
  figures: Figure[],
  time: number,
  bodyOf: (who: string) => { skeleton: Joint[]; pose: Float32Array } | undefined,
): { name: string; at: Vector; turn: number }[] {
  return propsAt(take, figures, time).flatMap(({ name, holder, at, isWorn, isInLeft }) => {
    if (holder === undefined)
      return { name, at: [at[0], surfaceAt(setAt(take.set, time), at), -at[1]], turn: 0 }
    const body = bodyOf(holder)
    if (!body) return []
    const [joint, offset]: [number, Vector] = !isWorn
      ? [isInLeft ? LEFT : RIGHT, [0, -0.1, 0]]
      : HEADGEAR.test(name)
        ? [HEAD, [0, 0.2, 0]]
        : [CHEST, [0, 0.2, -0.1]]
    const bone = placesIn(body.skeleton, body.pose)[joint]!
    const palm = vec3.transformQuat([0, 0, 0], offset, bone.turn)
    vec3.add(palm, palm, vec3.add([], bone.at, [0, -0.03, 0]))
    const { facing } = figures.find(({ who }) => who === holder)!
    return { name, at: palm as Vector, turn: facing - FULL_FRONT }
  })
}
