import { z } from 'zod'
import { nameSchema } from './set'

const curve = (length: number) => z.array(z.number()).length(length)

/**
 * A way of walking. Lengths are shares of the leg's length, and angles are degrees. A curve is its
 * values at even steps. No value is refused: an impossible one is clamped when the gait is used.
 */
export const gaitSchema = z.object({
  name: nameSchema,
  /** The height of the body's centre through one step, from a heel strike. */
  centre: curve(8),
  /** Through the swing: how high the foot is, how far along, and how far its toes are up. */
  foot: curve(8),
  travel: curve(8),
  ankle: curve(8),
  /** The length of a step at 1.3 m/s. */
  stride: z.number(),
  /** The share of the time that a foot is down. Under a half, there is flight. */
  duty: z.number(),
  /** The shares of a step over which the foot rolls flat, and over which its heel rises. */
  roll: z.number(),
  push: z.number(),
  /** From the line of the walk to each foot. */
  width: z.number(),
  kneesOut: z.number(),
  lean: z.number(),
  sway: z.number(),
  /** How far the hands swing, and how high they are carried. */
  arms: z.number(),
  hands: z.number(),
  droop: z.number(),
  /** From 0 to 1: how much the right leg is spared, and how far the feet stray. */
  limp: z.number(),
  stagger: z.number(),
})

export type Gait = z.infer<typeof gaitSchema>
