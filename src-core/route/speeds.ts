import type { Gloss } from '../breakdown/story/intent'
import type { Character } from '../show/character'
import type { Scene } from '../show/show'
import { rounded } from '../geometry/point'
import { MEETING_PACE, SIDLE_SPEED } from './performer'
import { SPEED_STEPS } from './traffic'

/** The most that a sketch plan or business can multiply someone's pace by. */
export const MOST_HASTE = 2.2

/** Metres a second that someone never passes in a scene. It is known before the scene is routed. */
export function fastestOf(
  { name, pace }: Character,
  { moves, plans }: Scene,
  glosses: Gloss[],
): number {
  const hurries = moves.some(({ meets }) => meets) ? MEETING_PACE[1] : 1
  const speeds = moves
    .filter(({ who }) => who === name)
    .map(({ speed = pace, misses }) => speed * hurries * (misses ? Math.max(...SPEED_STEPS) : 1))
  const planned = [...plans, ...glosses.flatMap(({ business }) => business)].some(
    ({ who }) => who === name,
  )
    ? MOST_HASTE
    : 1
  return rounded(1.02 * Math.max(SIDLE_SPEED, pace * planned, ...speeds))
}
