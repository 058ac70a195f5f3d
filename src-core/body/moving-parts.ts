// The parts of a set that are animated: its doors, and its pieces that move.
import { centreOf } from '../geometry/point'
import type { Piece } from '../show/set'
import { shifted } from '../show/shift'
import { shiftAt } from '../take/set-at'
import type { SceneTake } from '../take/take'
import { doorPlaces, doorSolids } from './door-models'
import { type Models, solidsOf } from './scenery'
import type { Vector } from './skeleton'

/** A hand prop may have the same name. */
const partName = ({ name }: Piece) => `${name} (scenery)`

const movingIn = ({ set }: SceneTake) => set.pieces.filter(({ keys }) => keys)

/** Each by its name, standing on the origin. */
export const movingParts = (take: SceneTake, models: Models) => [
  ...doorSolids(take),
  ...movingIn(take).map((piece) => {
    const [x, y] = centreOf(piece.outline)
    return [partName(piece), solidsOf(shifted(piece, [-x, -y, 0, 0]), models)] as const
  }),
]

/** Where each is, and how it is turned about the upright. */
export const placesOfParts = (take: SceneTake, time: number) => [
  ...doorPlaces(take, time),
  ...movingIn(take).map((piece) => {
    const [[x, y], [dx, dy, dz, turn]] = [centreOf(piece.outline), shiftAt(piece, time)]
    return { name: partName(piece), at: [x + dx, dz, -y - dy] as Vector, turn }
  }),
]
