import { vec3 } from 'gl-matrix'
import { FULL_FRONT, TAU } from '../geometry/angle'
import { rectangle } from '../geometry/polygon'
import type { Solid } from './fitting'
import { solidOf } from './scenery'
import type { Vector } from './skeleton'

export const COLOURS = { skin: '#d9b99b', dark: '#24262b', glass: '#38485a', canvas: '#f6f3ea' }
const [ROUND, UP] = [8, 6]

export function ball(colour: string, centre: Vector, radii: Vector): Solid {
  const solid = {
    name: 'part',
    colour,
    positions: [] as number[],
    normals: [] as number[],
    indices: [] as number[],
  }
  for (let ring = 0; ring <= UP; ring++)
    for (let step = 0; step < ROUND; step++) {
      const [rise, turn] = [Math.PI * (ring / UP - 0.5), (TAU * step) / ROUND]
      const way: Vector = [
        Math.cos(rise) * Math.cos(turn),
        Math.sin(rise),
        Math.cos(rise) * Math.sin(turn),
      ]
      solid.positions.push(...way.map((along, axis) => centre[axis]! + along * radii[axis]!))
      solid.normals.push(...vec3.normalize([], vec3.divide([], way, radii)))
      const [here, beside] = [ring * ROUND + step, ring * ROUND + ((step + 1) % ROUND)]
      if (ring > 1) solid.indices.push(here - ROUND, here, beside - ROUND)
      if (ring > 0 && ring < UP) solid.indices.push(beside - ROUND, here, beside)
    }
  return solid
}

export const block = (colour: string, [x, base, z]: Vector, [width, height, length]: Vector) =>
  solidOf('part', colour, [
    { outline: rectangle([x, -z], width, length, FULL_FRONT), base, top: base + height },
  ])

/** A triangle that shows from both sides. */
export function fin(colour: string, a: Vector, b: Vector, c: Vector): Solid {
  const normal = vec3.normalize(
    [],
    vec3.cross([], vec3.subtract([], b, a), vec3.subtract([], c, a)),
  )
  const off = (side: number) => (corner: Vector) => [
    ...vec3.scaleAndAdd([], corner, normal, 0.002 * side),
  ]
  const normals = [1, 1, 1, -1, -1, -1].flatMap((side) => [...vec3.scale([], normal, side)])
  return {
    name: 'part',
    colour,
    normals,
    positions: [...[a, b, c].flatMap(off(1)), ...[a, c, b].flatMap(off(-1))],
  }
}
