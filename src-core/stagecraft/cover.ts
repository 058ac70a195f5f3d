// What can be hidden behind.
import { eyeHeight } from '../actions/postures'
import { least } from '../geometry/least'
import type { Point } from '../geometry/point'
import { clearance } from '../geometry/polygon'
import type { Character } from '../show/character'
import type { Piece, StageSet } from '../show/set'
import { CROWN } from './sight-lines'

/** Metres: the least height that gives cover, and how near it one must be to be behind it. */
export const COVER = 0.7
const BEHIND = 0.8

/** The move and the posture, the most comfortable first. */
export const WAYS_TO_HIDE = [
  ['cross', 'standing'],
  ['crouch', 'crouching'],
  ['sit', 'grounded'],
] as const

export const coverAt = (at: Point, { pieces }: StageSet): Piece | undefined =>
  least(
    pieces.filter(
      ({ use, height, outline }) =>
        use !== 'floor' && height >= COVER && clearance(at, outline) < BEHIND,
    ),
    ({ outline }) => clearance(at, outline),
  )

/** The move that gets someone's head below a piece, or as near that as can be. */
export const wayToHide = (character: Character, { height }: Piece) =>
  WAYS_TO_HIDE.find(([, posture]) => eyeHeight(character, posture) + CROWN <= height)?.[0] ?? 'sit'
