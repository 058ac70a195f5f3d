import { rounded } from '../geometry/point'
import { FULL_LIGHT, levelsOf, POOL_CORE } from '../show/light'
import type { StageSet } from '../show/set'
import { setAt } from '../take/set-at'
import type { Vector } from './skeleton'

export interface Lamp {
  name: string
  colour: string
  /** As three.js and Blender both reckon a sun: π lights a white card to white. */
  strength: number
  /** From the stage towards it. */
  from: Vector
  castsShadow: boolean
}

/** Suns, which the window and a render both have. Only one casts a shadow, so that a few samples leave no noise. */
export const LAMPS: Lamp[] = [
  { name: 'key', colour: '#fff1dc', strength: 2.1, from: [-0.6, 1.7, 1.5], castsShadow: true },
  { name: 'fill', colour: '#cfdcff', strength: 1.1, from: [1, 0.25, 0.7], castsShadow: false },
  { name: 'side', colour: '#ffe9dc', strength: 0.9, from: [-1, 0.1, 0.35], castsShadow: false },
  { name: 'back', colour: '#ffffff', strength: 0.9, from: [0.1, 0.55, -1], castsShadow: false },
  { name: 'bounce', colour: '#ffe2c4', strength: 0.4, from: [0.1, -1, 0.6], castsShadow: false },
]

export const BACKGROUND = '#15171c'

/** The share of the general light that is left in a blackout, so that a picture is not blank. */
const GLOW = 0.02

/** The eye sees half as much light as far more than half as bright. */
const brightness = (level: number) => level * level

/** The lamp that makes one of a set's pools. */
export interface Spotlight {
  name: string
  colour: string
  /** As a sun's, since it does not fall off. */
  strength: number
  from: Vector
  at: Vector
  /** Radians from its axis to the edge of its beam, and the share of that over which it softens. */
  angle: number
  softness: number
}

const THROW = { up: 6, out: 3.2 }

export const spotlightsOf = ({ lights = [] }: StageSet): Spotlight[] =>
  lights.map(({ name, colour, at: [x, y], radius }) => ({
    ...{ name, colour, strength: 4.5, softness: 1 - POOL_CORE },
    from: [x, 1 + THROW.up, THROW.out - y],
    at: [x, 1, -y],
    angle: Math.atan(radius / Math.hypot(THROW.up, THROW.out)),
  }))

/** What the suns' strength is multiplied by, and then each spotlight's. */
export function dimmersAt(set: StageSet, time: number): number[] {
  const [general, ...levels] = setAt(set, time).lit ?? levelsOf(FULL_LIGHT, set)
  return [Math.max(GLOW, brightness(general!)), ...levels.map(brightness)].map(rounded)
}
