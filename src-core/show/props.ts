import type { Move } from './move'
import type { Prop } from './set'

const HANDLINGS = ['take', 'give', 'put'] as const

export const handlesProp = ({ kind }: Pick<Move, 'kind'>) => HANDLINGS.some((each) => each === kind)

/** A prop once a move has been made with it. Unchanged where the move is not possible. */
export function handled(prop: Prop, { kind, who, receiver, place, to }: Move): Prop {
  if (kind === 'take') return { ...prop, holder: who }
  if (prop.holder !== who) return prop
  if (kind === 'give') return { ...prop, holder: receiver ?? who }
  const { holder, ...lying } = prop
  return kind === 'put' ? { ...lying, at: place ?? to ?? prop.at } : prop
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
