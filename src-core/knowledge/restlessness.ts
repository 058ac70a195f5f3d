// How readily people move, from 0 (only when they must) to 1. It is a fact, for the show or for a scene.
import { clamp } from '../geometry/point'
import { withValue } from './fact-edits'
import { knowledgeOf } from './knowledge'

const USUAL = 0.5

/** A scene's own, if it has one, and else the show's. */
export function restlessnessOf(knowledge: string, scene?: { id: string; number: number }) {
  const stated = knowledgeOf(knowledge).facts.flatMap(({ clause: { claim }, span }) => {
    const [, value] = claim.args
    return claim.key === 'has_restlessness' && typeof value === 'number'
      ? { value, scene: span?.scene }
      : []
  })
  const own =
    scene && stated.findLast((each) => each.scene === scene.id || each.scene === scene.number)
  const { value = USUAL } = own ?? stated.findLast((each) => each.scene === undefined) ?? {}
  return { value: clamp(value, 0, 1), isOwn: !!own }
}

export const withRestlessness = (knowledge: string, value: number | undefined, scene?: string) =>
  withValue(knowledge, 'company', 'has_restlessness', value?.toString(), scene)
