import type { Edit } from '../show/edits/apply'
import { moveInWords } from '../show/notation'
import { direct, type TypedMove } from './direct'
import type { Prepared } from './pipeline'

/** What a typed move comes to. */
export interface TriedMove {
  /** A sentence for each of its moves. */
  words: string[]
  ids: string[]
  edits: Edit[]
}

export function tryMove(prepared: Prepared, typed: TypedMove): TriedMove {
  const { added, replaced } = direct(prepared, typed)
  const { scene, set } = prepared.staging
  return {
    words: added.map((move) => moveInWords(move, set)),
    ids: added.map(({ id }) => id),
    edits: [
      { kind: 'removeMoves', scene: scene.id, ids: replaced },
      ...added.map((move): Edit => ({ kind: 'putMove', scene: scene.id, move })),
    ],
  }
}
