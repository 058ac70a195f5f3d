import { distance } from '../../geometry/point'
import { withRule } from '../../knowledge/rewriting'
import type { Move } from '../../show/move'
import { compose, type Prepared, withMoves } from '../pipeline'
import { SAME_MARK, withKnowledge } from './decision'

/** What a new rule would do to a scene: its moves afterwards, and those of them that the rule is the reason for. */
export interface Effect {
  scene: string
  moves: Move[]
  changes: { before?: Move; after: Move }[]
}

/** Only the moments that the rule speaks to are blocked again, so that all the rest stay as rehearsed. */
export function effectOf(given: Prepared, name: string, text: string): Effect {
  const { scene, knowledge } = given.staging
  const prepared = withKnowledge(given, withRule(knowledge, name, text))
  const isByRule = ({ source, why }: Move) =>
    source !== 'director' && !!why?.reasons.some(({ rule }) => rule === name)
  const effect: Effect = { scene: scene.id, moves: scene.moves, changes: [] }
  for (const { who, line } of scene.byHand ? [] : compose(prepared).filter(isByRule)) {
    const isHere = (move: Move) => move.who === who && move.line === line && move.to
    const moves = compose(withMoves(prepared, effect.moves), { lines: [line, line], who })
    const after = moves.find((move) => isHere(move) && isByRule(move))
    const before = effect.moves.findLast(
      (move) => isHere(move) && (move.kind === 'place') === (after?.kind === 'place'),
    )
    if (!after || (before && distance(before.to!, after.to!) < SAME_MARK)) continue
    effect.moves = moves
    effect.changes.push({ before, after })
  }
  return effect
}
