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
