/** Each posture's eye height above what bears it, as a share of a person's height. */
const EYE_LEVELS = {
  standing: 0.94,
  seated: 0.71,
  crouching: 0.5,
  kneeling: 0.66,
  lying: 0.18,
}

export type Posture = keyof typeof EYE_LEVELS

export const eyeHeight = ({ height }: { height: number }, posture: Posture) =>
  height * EYE_LEVELS[posture]
