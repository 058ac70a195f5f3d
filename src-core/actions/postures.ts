/** Each posture's eye height, as a share of a person's height. */
const EYE_LEVELS = {
  standing: 0.94,
  seated: 0.71,
  /** Sitting on the floor. */
  grounded: 0.5,
  crouching: 0.56,
  kneeling: 0.66,
  lying: 0.18,
  dragged: 0.42,
  // The rest are measured from whatever bears them.
  perched: 0.47,
  reclining: 0.24,
  raised: 0.94,
  /** On a wire. */
  flown: 0.94,
  carried: 0.26,
}

export type Posture = keyof typeof EYE_LEVELS

/** `level` is the height of the arm, the bed or the chair that bears them, in the postures that have one. */
export const eyeHeight = ({ height }: { height: number }, posture: Posture, level = 0) =>
  level + height * EYE_LEVELS[posture]

export const isLaidOut = (posture?: Posture) => posture === 'lying' || posture === 'reclining'
export const isBorne = (posture?: Posture) => posture === 'carried' || posture === 'dragged'
