import { leaves } from '../actions/catalogue'
import { clamp, rounded } from '../geometry/point'
import type { Move } from '../show/move'
import { reasonOf } from './composition/choose'
import type { Choice } from './composition/view'

/** The fourth level: the gait, its speed, and whom to steer clear of among those moving too. */
export function chooseGait({ move, view: { advice, character } }: Choice, together: Move[]) {
  if (move.kind === 'place' || (!move.to && !leaves(move))) return
  if (advice.manner.gaits.length > 0) {
    move.gait = advice.manner.gaits
      .map(({ name }) => name)
      .join('+')
      .slice(0, 200)
    move.why = { reasons: [], ...move.why, gait: advice.manner.gaits.map((want) => reasonOf(want)) }
  }
  if (advice.manner.pace !== undefined)
    move.speed = rounded(clamp(advice.manner.pace * character.pace, 0.2, 5))
  if (!move.meets)
    move.misses = together.find(({ who }) => advice.manner.misses.includes(who.toLowerCase()))?.who
}
