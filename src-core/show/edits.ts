import { applyPatches, enablePatches, type Patch, produceWithPatches } from 'immer'
import { z } from 'zod'
import { add, roundedPoint } from '../geometry/point'
import { contains, middleOf } from '../geometry/polygon'
import { BadInput } from './bad-input'
import { type Move, moveSchema } from './move'
import { nameSchema, pointSchema } from './set'
import type { Show } from './show'

enablePatches()

export const editSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('movePiece'), set: nameSchema, piece: nameSchema, by: pointSchema }),
  z.object({ kind: z.literal('setMoves'), scene: nameSchema, moves: z.array(moveSchema) }),
])

export type Edit = z.infer<typeof editSchema>
export type { Patch }

/** What an edit did, and how to take it back. */
export interface Change {
  patches: Patch[]
  inverse: Patch[]
}

function found<T>(item: T | undefined, what: string): T {
  if (item === undefined) throw new BadInput(`The show has no ${what}.`)
  return item
}

function movePiece(show: Show, edit: Extract<Edit, { kind: 'movePiece' }>) {
  const set = found(
    show.sets.find(({ id }) => id === edit.set),
    'such set',
  )
  const piece = found(
    set.pieces.find(({ name }) => name === edit.piece),
    `piece called "${edit.piece}"`,
  )
  piece.outline = piece.outline.map((point) => roundedPoint(add(point, edit.by)))
  if (!contains(set.floor, middleOf(piece.outline)))
    throw new BadInput(`The ${piece.name} would be off the stage.`)
}

function setMoves(show: Show, sceneId: string, moves: Move[]) {
  const scene = found(
    show.scenes.find(({ id }) => id === sceneId),
    'such scene',
  )
  scene.composed = true
  if (scene.moves.length !== moves.length) scene.moves = moves
  // Replacing only those that differ keeps the patch, and so the write, small.
  else
    moves.forEach((move, index) => {
      if (JSON.stringify(scene.moves[index]) !== JSON.stringify(move)) scene.moves[index] = move
    })
}

/** The one way that a show changes. */
export function applyEdits(before: Show, edits: Edit[]): Change & { show: Show } {
  const [show, patches, inverse] = produceWithPatches(before, (draft) => {
    for (const edit of edits)
      if (edit.kind === 'movePiece') movePiece(draft, edit)
      else setMoves(draft, edit.scene, edit.moves)
  })
  return { show, patches, inverse }
}

export const patched = (show: Show, patches: Patch[]): Show => applyPatches(show, patches)

/** One change that does the first and then the second. */
export const joined = (first: Change, second: Change): Change => ({
  patches: [...first.patches, ...second.patches],
  inverse: [...second.inverse, ...first.inverse],
})
