import type { Point } from '../geometry/point'
import type { Prop } from '../show/set'
import type { Span } from '../take/take'

/** How things stand for whoever is rehearsing. They are `at` nothing while off stage. */
export interface World {
  at?: Point
  props: Prop[]
  people: { who: string; at: Point }[]
}

export interface Step {
  id: string
  /** To follow "to": "take the letter". */
  label: string
  /** The sub-tasks that it is part of, the outermost first. */
  within: string[]
  /** One that is only `told` has no place, and is taken on trust. */
  kind: 'go' | 'exit' | 'take' | 'put' | 'give' | 'told'
  prop?: string
  receiver?: string
  /** The mark to go to, or the thing to reach, as things stand. */
  aim(world: World): Point | undefined
  /** Metres from a point to the aim, where that is more than a point. */
  gapFrom?(point: Point): number
  /** For a step of the blocking: its cue in words, when it is made, and its path. */
  cue?: Span & { text: string; path: Point[] }
  /** The last answers to "why?". */
  reasons?: string[]
}

/**
 * Steve's causal link: `from` achieves `goal` for `to`, or with no `to` for the whole task. With no
 * goal it is only an ordering. With no test, its goal holds once the step has been done.
 */
export interface Link {
  from: string
  to?: string
  goal?: string
  test?(world: World): boolean
}

export interface TaskModel {
  who: string
  label: string
  steps: Step[]
  links: Link[]
  /** The instant of the scene at which there are no more cues. */
  end: number
}

export const personIn = ({ people }: World, name: string | undefined) =>
  people.find(({ who }) => who === name)?.at

/** Where a prop lies, or whoever else has it. */
export function placeOfProp(world: World, name: string | undefined): Point | undefined {
  const prop = world.props.find((each) => each.name === name)
  return prop?.holder ? (personIn(world, prop.holder) ?? world.at) : prop?.at
}

export const holderOf = ({ props }: World, name: string | undefined) =>
  props.find((each) => each.name === name)?.holder
