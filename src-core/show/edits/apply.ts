import { applyPatches, current, enablePatches, type Patch, produceWithPatches } from 'immer'
import { checkLimits } from '../limits'
import { checked } from '../plain-words'
import { checkReferences, type Show } from '../show'
import { checkSeats } from '../venue-seats'
import { BLOCKING_EDITS } from './blocking'
import { CAMERA_EDITS } from './cameras'
import { CAST_EDITS } from './cast'
import { DRAFT_EDITS } from './drafts'
import { FORMATION_EDITS } from './formations'
import { GROUP_EDITS } from './groups'
import { followWords, LINE_EDITS } from './lines'
import { type Editors, put } from './lists'
import { MIND_EDITS } from './minds'
import { mirrorSet } from './mirror'
import { dropUnheard, MUSIC_EDITS } from './music'
import { SCENE_EDITS } from './scenes'
import { type Edit, editSchema } from './schema'
import { SET_EDITS } from './set'
import { STORY_EDITS } from './story'
import { VERSION_EDITS } from './versions'

enablePatches()

export type { Edit, Patch }

/** What an edit did, and how to take it back. */
export interface Change {
  patches: Patch[]
  inverse: Patch[]
}

const EDITORS: Editors<Edit['kind']> = {
  ...BLOCKING_EDITS,
  ...STORY_EDITS,
  ...SET_EDITS,
  mirrorSet,
  ...CAST_EDITS,
  ...GROUP_EDITS,
  ...FORMATION_EDITS,
  ...MUSIC_EDITS,
  ...LINE_EDITS,
  ...SCENE_EDITS,
  ...VERSION_EDITS,
  ...MIND_EDITS,
  ...CAMERA_EDITS,
  ...DRAFT_EDITS,
  setVenue(show, { venue }) {
    if (!venue) return void delete show.venue
    checkSeats(venue)
    show.venue = venue
  },
  putGait: ({ gaits }, { gait }) => put(gaits, gait, ({ name }) => name === gait.name),
  setShow: (show, { kind, ...changes }) => void Object.assign(show, changes),
}

const isOfLines = (edit?: Edit) => !!edit && Object.hasOwn(LINE_EDITS, edit.kind)

/** The one way that a show changes. It gives a sound show or refuses, and never alters what it is given. */
export function applyEdits(before: Show, edits: Edit[]): Change & { show: Show } {
  const [show, patches, inverse] = produceWithPatches(before, (draft) => {
    let unreworded: Show | undefined
    edits.forEach((given, at) => {
      const edit = checked(editSchema, JSON.parse(JSON.stringify(given)))
      if (isOfLines(edit) || Object.hasOwn(SCENE_EDITS, edit.kind))
        draft.asWritten ??= current(draft).scenes.map(({ title, number, lines }) => ({
          title,
          number,
          lines,
        }))
      if (isOfLines(edit)) unreworded ??= current(draft)
      ;(EDITORS[edit.kind] as (show: Show, edit: Edit) => void)(draft, edit)
      if (!unreworded || isOfLines(edits[at + 1])) return
      followWords(draft, unreworded)
      unreworded = undefined
    })
    dropUnheard(draft)
  })
  checkLimits(show)
  show.scenes.forEach((scene, index) => {
    if (scene !== before.scenes[index]) checkReferences(show, scene)
  })
  return { show, patches, inverse }
}

export const patched = (show: Show, patches: Patch[]): Show => applyPatches(show, patches)

/** One change that does the first and then the second. */
export const joined = (first: Change, second: Change): Change => ({
  patches: [...first.patches, ...second.patches],
  inverse: [...second.inverse, ...first.inverse],
})
