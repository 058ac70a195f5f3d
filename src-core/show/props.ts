import type { PropPlace } from '../actions/action'
import { actionOf, handlesProp } from '../actions/catalogue'
import { boundsOf, contains } from '../geometry/polygon'
import { finerAreaAt } from './areas'
import { inProse } from './character'
import type { Move } from './move'
import { inScriptOrder } from './music'
import type { Prop, StageSet } from './set'

/** Its one place, as someone sees it. */
export function placeOfProp(
  { holder, kept }: Pick<Prop, 'holder' | 'kept'>,
  who: string,
): PropPlace {
  if (holder === undefined) return kept === 'drawer' || kept === 'wings' ? kept : 'set'
  if (holder !== who) return 'another'
  return kept === 'pocket' || kept === 'worn' ? kept : 'hand'
}

/** A prop once a move has been made with it. Unchanged where the move is not possible. */
export function handled(prop: Prop, move: Move): Prop {
  const [{ who, receiver, place, to }, { needs, effects }] = [move, actionOf(move)]
  const goes = effects?.prop
  if (!goes || !needs?.prop?.includes(placeOfProp(prop, who))) return prop
  const { holder, kept, ...bare } = prop
  if (goes === 'hand') return { ...bare, holder: who }
  if (goes === 'another') return { ...bare, holder: receiver ?? who }
  if (goes === 'pocket' || goes === 'worn') return { ...bare, holder: who, kept: goes }
  const left = { ...bare, at: place ?? to ?? prop.at }
  return goes === 'set' ? left : { ...left, kept: goes }
}

interface Played {
  set: string
  lines: { id: string }[]
  moves: Move[]
  presets: Prop[]
}

/** Where props are once a scene's moves have been made. */
function propsAfter(props: Prop[], { lines, moves }: Played): Prop[] {
  const handlings = moves.filter(handlesProp)
  if (handlings.length === 0) return props
  const order = new Map(lines.map(({ id }, index) => [id, index]))
  const inOrder = handlings
    .filter(({ line }) => order.has(line))
    .sort((a, b) => inScriptOrder(order, a, b) || (a.step ?? 0) - (b.step ?? 0))
  return props.map((prop) =>
    inOrder.filter((move) => move.prop === prop.name).reduce(handled, prop),
  )
}

/**
 * The props as the last of some scenes opens. One that is put down stays on its set, and one that is held
 * goes wherever its holder does. A set that is new has its own as they are preset. A scene's presets are its alone.
 */
export function propsFor(scenes: Played[], sets: StageSet[]): Prop[] {
  const lying = new Map<string, Prop[]>()
  let held: Prop[] = []
  const without = (props: Prop[], others: Prop[]) =>
    props.filter(({ name }) => others.every((other) => other.name !== name))
  for (const scene of scenes) {
    const [left, preset] = [lying.get(scene.set), sets.find(({ id }) => id === scene.set)!.props]
    const placeIn = ({ name }: Prop) => preset.findIndex((prop) => prop.name === name) >>> 0
    const props = left ? [...without(left, held), ...held] : [...preset, ...without(held, preset)]
    if (scene === scenes.at(-1))
      return [...props.sort((a, b) => placeIn(a) - placeIn(b)), ...without(scene.presets, props)]
    const after = propsAfter(props, scene)
    held = after.filter(({ holder }) => holder)
    lying.set(scene.set, without(after, held))
  }
  return []
}

export function startInWords({ at, holder, kept }: Prop, { pieces, floor }: StageSet): string {
  if (holder)
    return `With ${inProse(holder)}${kept === 'pocket' ? ', in a pocket' : kept === 'worn' ? ', worn' : ''}`
  if (kept === 'wings') return 'Off stage'
  const piece = pieces.findLast(({ outline }) => contains(outline, at))
  return `${kept === 'drawer' ? 'In' : 'On'} the ${piece?.name ?? 'floor'}, ${finerAreaAt(at, boundsOf(floor))}`
}
