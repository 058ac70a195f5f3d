import type { MoveKind } from '../../actions/catalogue'
import type { Business } from '../words/business'
import type { Where } from './path'
import type { Party, Ref, Thing } from './term'

/** What a reading can have someone do, besides an action of the catalogue. */
export type Act =
  | MoveKind
  /** They are on stage, perhaps in some place. */
  | 'be'
  | 'stand'
  /** They are off, and may be heard. */
  | 'heard'
  /** The prop is in their hand. */
  | 'use'
  | 'meet'
  | 'business'
  | 'hide'
  | 'seek'
  | 'notice'
  | 'overhear'
  | 'nothing'

/** One thing that a clause may mean for one party. */
export interface Reading {
  act: Act
  /** What kind of evidence the words are for it, by which it is costed. */
  sign: string
  to?: Where
  /** Where a prop comes from, and the door of an entrance or an exit. */
  from?: Where
  way?: Where
  isAway?: boolean
  whom?: Ref
  prop?: Thing
  /** The furniture that is moved. */
  piece?: Thing
  /** The nouns of what must be in hand for it, where none is named. */
  implements?: string[]
  /** Whether the other is near enough to touch. */
  isClose?: boolean
  business?: Business
}

export interface Statement {
  who: Party
  /** The likeliest first. */
  readings: Reading[]
  /** Whether it tells how things are, so that it asks for no move if they are so already. */
  isState?: boolean
  /** Whether it may as well not have happened here. */
  isOptional?: boolean
  /** Whether it is only under way, and may be told again when it is done. */
  isUnderWay?: boolean
  /** Whom they go with, and whether that one has hold of them. */
  leader?: Party
  isTaken?: boolean
  /** Whether they come after the leader, as the words have it. */
  isFollowing?: boolean
  /** Those who are not among `who`, for "the others". */
  apartFrom?: Party
  step: number
  gait?: string
  span: [number, number]
}
