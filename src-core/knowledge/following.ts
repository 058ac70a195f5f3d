// Edits to a show that its SCL must follow.
import { applyEdits, type Edit } from '../show/edits/apply'
import type { Show } from '../show/show'
import { withoutFactsOf, withScenesReordered } from './rewriting'

export const partRemoved = ({ knowledge }: Show, name: string): Edit[] => [
  { kind: 'removeCharacter', name },
  { kind: 'setShow', knowledge: withoutFactsOf(knowledge, name) },
]

/** `edit` moves or removes a scene. */
export function scenesChanged(show: Show, edit: Edit): Edit[] {
  const [before, after] = [show, applyEdits(show, [edit]).show].map(({ scenes }) =>
    scenes.map(({ id }) => id),
  )
  return [
    edit,
    { kind: 'setShow', knowledge: withScenesReordered(show.knowledge, before!, after!) },
  ]
}
