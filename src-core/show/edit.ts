import { applyPatches, enablePatches, type Patch, produceWithPatches } from 'immer'
import { type Edit, editSchema } from './edit-schema'
import { BLOCKING_EDITS } from './edits/blocking'
import { CAMERA_EDITS } from './edits/cameras'
import { CAST_EDITS } from './edits/cast'
import { DRAFT_EDITS } from './edits/drafts'
import { type Editors, put } from './edits/lists'
import { MIND_EDITS } from './edits/minds'
import { SCRIPT_EDITS } from './edits/script'
import { SET_EDITS } from './edits/set'
import { checkLimits } from './limits'
import { checkReferences, parsed, type Show } from './show'

enablePatches()

export type { Edit, Patch }

/** What an edit did, and how to take it back. */
export interface Change {
  patches: Patch[]
  inverse: Patch[]
}

const EDITORS: Editors<Edit['kind']> = {
  ...BLOCKING_EDITS,
  ...SET_EDITS,
  ...CAST_EDITS,
  ...SCRIPT_EDITS,
  ...MIND_EDITS,
  ...CAMERA_EDITS,
  ...DRAFT_EDITS,
  putGait: ({ gaits }, { gait }) => put(gaits, gait, ({ name }) => name === gait.name),
  setShow: (show, { kind, ...changes }) => void Object.assign(show, changes),
}

/** The one way that a show changes. It gives a sound show or refuses, and never alters what it is given. */
export function applyEdits(before: Show, edits: Edit[]): Change & { show: Show } {
  const [show, patches, inverse] = produceWithPatches(before, (draft) => {
    for (const given of edits) {
      const edit = parsed(editSchema, JSON.parse(JSON.stringify(given)))
      ;(EDITORS[edit.kind] as (show: Show, edit: Edit) => void)(draft, edit)
    }
  })
  checkLimits(show)
  show.scenes.forEach((scene, index) => {
    if (scene !== before.scenes[index]) checkReferences(show, scene, index)
  })
  return { show, patches, inverse }
}

export const patched = (show: Show, patches: Patch[]): Show => applyPatches(show, patches)

/** One change that does the first and then the second. */
export const joined = (first: Change, second: Change): Change => ({
  patches: [...first.patches, ...second.patches],
  inverse: [...second.inverse, ...first.inverse],
})
