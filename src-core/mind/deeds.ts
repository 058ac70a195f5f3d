import type { Point } from '../geometry/point'
import type { Compound } from '../logic/cells'
import type { Move } from '../show/move'
import type { Viewpoint } from './viewpoint'

type Deed = Omit<Move, 'id' | 'who' | 'source' | 'line' | 'word'>

/** The move that carries out an action of the stage library, if it is one that takes time. */
export function deedFor({ key, args }: Compound, view: Viewpoint, via: Point[]): Deed | undefined {
  const { set } = view.common.ground
  const [first, second] = args as [Compound, Compound]
  const prop = view.itemIn(set.props, first)?.name
  switch (`${key}/${args.length}`) {
    case 'go/1':
      return {
        kind: 'cross',
        to: view.standingRoomAt(first) ?? view.at,
        via,
        aim: { piece: view.itemIn(set.pieces, first)?.name, person: view.characterIn(first)?.name },
      }
    case 'sit/1':
      return { kind: 'sit', seat: view.itemIn(set.pieces, first)?.name, via }
    case 'leave/1':
      return { kind: 'exit', door: view.itemIn(set.doors, first)?.name, via }
    case 'give/2':
      return { kind: 'give', prop, receiver: view.characterIn(second)?.name }
    case 'take/1':
      return { kind: 'take', prop, place: view.placeOf(first) }
    case 'put/1':
      return { kind: 'put', prop }
    case 'rise/0':
    case 'kneel/0':
    case 'bow/0':
      return { kind: key as Move['kind'] }
    default:
      return undefined
  }
}
