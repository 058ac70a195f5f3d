import { ahead, type Point } from '../geometry/point'
import { edgesOf, reachOf } from '../geometry/polygon'
import { crossing } from '../geometry/segment'
import type { StageSet } from '../show/set'
import type { Figure } from '../take/sample'
import { FIELD } from './perception'

const RAYS = 180

/** The outline of the floor on which someone could see a head at the height of their own. */
export function fieldOfView({ at, facing, eye }: Figure, sight: number, set: StageSet): Point[] {
  const tall = set.pieces.filter(({ height, base = 0 }) => height > eye && base < eye)
  const edges = [set.floor, ...tall.map(({ outline }) => outline)].flatMap(edgesOf)
  const reach = Math.min(sight, reachOf(set.floor, at))
  const rim = Array.from({ length: RAYS + 1 }, (_, ray) => {
    const angle = facing + FIELD * ((2 * ray) / RAYS - 1)
    const end = ahead(at, angle, reach)
    return ahead(
      at,
      angle,
      reach * edges.reduce((share, edge) => Math.min(share, crossing(at, end, ...edge) ?? 1), 1),
    )
  })
  return [at, ...rim]
}
