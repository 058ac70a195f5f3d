import { ACTIONS, isTraffic, KINDS, opens } from '../actions/catalogue'
import type { Point } from '../geometry/point'
import { Miscalculation } from '../logic/arithmetic'
import type { Compound } from '../logic/cells'
import type { Move } from '../show/move'
import { nameIn } from './cml/library'
import type { Viewpoint } from './viewpoint'

type Deed = Omit<Move, 'id' | 'who' | 'source' | 'line' | 'word'>

/** Any action of the catalogue, by its name, to whoever or whatever is given. */
function actedOut(name: Compound, thing: Compound | undefined, view: Viewpoint): Deed {
  const kind = KINDS.find((each) => each.replaceAll(' ', '_') === nameIn(name))
  if (!kind || opens({ kind }) || isTraffic({ kind }))
    throw new Miscalculation(`${nameIn(name)} is not an action that can be acted out`)
  if (!thing) return { kind }
  const { set } = view.common.ground
  const [receiver, piece] = [view.characterIn(thing)?.name, view.itemIn(set.pieces, thing)?.name]
  return {
    ...{ kind, receiver, aim: { person: receiver, piece } },
    ...{ prop: view.itemIn(set.props, thing)?.name, door: view.itemIn(set.doors, thing)?.name },
    [ACTIONS[kind].placement?.on ? 'seat' : 'piece']: piece,
  }
}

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
    case 'act_out/1':
    case 'act_out/2':
      return actedOut(first, second, view)
    default:
      return undefined
  }
}
