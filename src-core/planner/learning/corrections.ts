import { isBadInput } from '../../show/bad-input'
import type { Prepared } from '../pipeline'
import { conditionsOf } from './chunk'
import { decisionBehind } from './decision'
import type { Correction } from './habits'
import { readingsOf } from './lessons'

/** Each takes two passes through its scene to explain. */
const MOST_A_SCENE = 8

/** The latest of the director's marks that the planner would not have chosen. */
export function correctionsIn(prepared: Prepared): Correction[] {
  const { id: scene, moves } = prepared.staging.scene
  return moves
    .filter(({ source, to, kind }) => source === 'director' && to && kind !== 'place')
    .slice(-MOST_A_SCENE)
    .flatMap(({ id: move }) => {
      try {
        const decision = decisionBehind(prepared, move)
        const lessons = readingsOf(decision).map(({ label }) => ({ label }))
        return { scene, move, lessons, conditions: conditionsOf(decision, prepared) }
      } catch (error) {
        if (isBadInput(error)) return []
        throw error
      }
    })
}
