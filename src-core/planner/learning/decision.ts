import { enters } from '../../actions/catalogue'
import { distance, type Point } from '../../geometry/point'
import { BadInput } from '../../show/bad-input'
import type { Move } from '../../show/move'
import { compositionOf, movesByLine } from '../compose'
import { type Brief, keyPositions } from '../key-positions'
import { compose, type Prepared, withMoves } from '../pipeline'
import type { Fact } from '../composition/situation'
import { type View, viewOf } from '../composition/view'

/** A choice of the planner's, and the director's in its place. */
export interface Decision {
  view: View
  move: Move & { to: Point }
  /** Where the planner would have had them. */
  instead: Point
  /** Whether it would have moved them at all. */
  wouldMove: boolean
}

/** Metres within which two marks are the same. */
export const SAME_MARK = 0.6

export const withKnowledge = ({ staging, reading }: Prepared, knowledge: string): Prepared => ({
  reading,
  staging: { ...staging, knowledge },
})

/** The mark that the planner gives someone on a move's line, were that move not there. */
export function plannersOwn(prepared: Prepared, { id, who, line, kind }: Move): Move | undefined {
  const rest = withMoves(
    prepared,
    prepared.staging.scene.moves.filter((move) => move.id !== id),
  )
  return compose(rest, { lines: [line, line], who }).findLast(
    (move) =>
      move.who === who &&
      move.line === line &&
      move.to &&
      move.source !== 'director' &&
      (move.kind === 'place') === (kind === 'place'),
  )
}

function viewFor({ staging, reading }: Prepared, move: Move): View | undefined {
  let view: View | undefined
  const facts: Fact[] = enters(move) ? [[move.who, 'is', 'entering']] : []
  const brief: Brief = {
    ...{ opening: [], errands: reading.glosses.map(() => []), isFree: () => false },
    kept: movesByLine(staging.scene.moves, reading),
    remade: ({ id }, cue) =>
      void (id === move.id && (view = viewOf(composition, move.who, cue, facts))),
  }
  const composition = compositionOf(staging, reading, brief)
  keyPositions(staging, composition, brief)
  return view
}

export function decisionBehind(prepared: Prepared, id: string): Decision {
  const move = prepared.staging.scene.moves.find((each) => each.id === id)
  const view = move?.to && move.source === 'director' && viewFor(prepared, move)
  if (!view) throw new BadInput('A rule can be made only from a mark that you have chosen.')
  const own = plannersOwn(prepared, move)
  const instead = own?.to ?? view.self?.at
  if (!instead)
    throw new BadInput(
      'The planner would not have them on stage here, so it has no choice to learn from.',
    )
  if (distance(instead, move.to!) < SAME_MARK)
    throw new BadInput('The planner would choose this mark too, so there is nothing to learn.')
  return { view, move: { ...move, to: move.to! }, instead, wouldMove: !!own }
}
