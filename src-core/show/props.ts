import { actionOf, handlesProp } from '../actions/catalogue'
import type { Move } from './move'
import type { Prop } from './set'

/** A prop once a move has been made with it. Unchanged where the move is not possible. */
export function handled(prop: Prop, move: Move): Prop {
  const [{ who, receiver, place, to }, goes] = [move, actionOf(move).effects?.prop]
  if (goes === 'hand') return { ...prop, holder: who }
  if (prop.holder !== who) return prop
  if (goes === 'receiver') return { ...prop, holder: receiver ?? who }
  const { holder, ...lying } = prop
  return goes === 'place' ? { ...lying, at: place ?? to ?? prop.at } : prop
}

/** Where props are once some lines' moves have been made. */
export function propsAfter(props: Prop[], lines: { id: string }[], moves: Move[]): Prop[] {
  const handlings = moves.filter(handlesProp)
  if (handlings.length === 0) return props
  const order = new Map(lines.map(({ id }, index) => [id, index]))
  const inOrder = handlings
    .filter(({ line }) => order.has(line))
    .sort((a, b) => order.get(a.line)! - order.get(b.line)! || a.word - b.word)
  return props.map((prop) =>
    inOrder.filter((move) => move.prop === prop.name).reduce(handled, prop),
  )
}
