/** Places on a body, and from `raised` on, in the air about it. body/landmarks.ts says where each is. */
export type Landmark =
  | 'crown'
  | 'brow'
  | 'cheek'
  | 'ear'
  | 'mouth'
  | 'shoulder'
  | 'arm'
  | 'elbow'
  | 'chest'
  | 'back'
  | 'belly'
  | 'waist'
  | 'hip'
  | 'raised'
  | 'guard'
  | 'forward'
  | 'aside'
  | 'across'
  | 'lips'

/**
 * `between` is where two hands meet, `aloft` the same at shoulder height, and `thing` whatever the
 * action is done to. `towards` is at arm's length in the direction of that.
 */
export type Target = `${'own' | 'their'} ${Landmark}` | 'between' | 'aloft' | 'thing' | 'towards'

/** One body's share of an action. It also bends, dips and leans as far as it must to reach. */
export interface Gesture {
  /** The hand on the other's side, or else the right, and the other hand. Each goes to its targets in turn. */
  near?: Target[]
  far?: Target[]
  mouth?: Target
  /** Degrees forwards, of the back and of the head. */
  bend?: number
  nod?: number
  /** Seconds in which the hands go through their targets and start again. Otherwise they do so once. */
  every?: number
  /** Metres by which the hands shake, up and down. */
  shake?: number
}

export interface Pose {
  own: Gesture
  theirs?: Gesture
}

/** The ratio of shoulders' heights beyond which a hand goes to another part, and which that is. */
const UNEQUAL = 1.3
const LOWER: Partial<Record<Target, Target>> = {
  'their shoulder': 'their elbow',
  'their arm': 'their elbow',
  'their chest': 'their belly',
  'their back': 'their waist',
  'their waist': 'their hip',
}
const HIGHER: Partial<Record<Target, Target>> = {
  'their elbow': 'their arm',
  'their arm': 'their shoulder',
  'their waist': 'their back',
}

/** A child holds a man by the waist, and he holds the child by the shoulders. */
export const suitedTo = (target: Target, own: number, theirs: number): Target =>
  (theirs > UNEQUAL * own ? LOWER[target] : own > UNEQUAL * theirs ? HIGHER[target] : target) ??
  target
