import { deliverySchema } from '#core/export/frames'
import { applyEdits } from '#core/show/edits/apply'
import { shootOf } from '#core/show/show'
import { AWKWARD } from '#core/testing/filming'
import { scene, talk } from '#core/testing/shows'
import { exportInto } from '../farm/export-folder'
import { CAMERA_JOBS } from '../workers/camera-jobs'

export const onLine = (line) => ({ line, word: 0, after: 0 })
export const put = (id, shot) => ({
  kind: 'putShot',
  scene: 's1',
  shot: { id, subjects: ['ANNA'], ...shot },
})
export const keys = [{ ...onLine('l3'), from: [0, -2, 1.5], at: [0, 3, 1.5], lens: 30 }]
const { show: SHOW } = applyEdits(
  scene({
    cast: { ANNA: [-1, 3], BORIS: [1, 3] },
    composed: true,
    script: talk('ANNA', 'BORIS', 'ANNA'),
  }),
  [
    put('a', { kind: 'master', end: onLine('l3') }),
    put('b', { kind: 'fixed', keys, start: onLine('l3'), title: AWKWARD }),
    { kind: 'renameScene', scene: 's1', title: AWKWARD },
  ],
)
export const PNG = Buffer.from('0000000049454e44ae426082', 'hex')

/** Exports a scene of two shots, sh010 and sh020. `from` is the show's path. */
export function exported(folder, options = {}) {
  const { edits = [], report = () => {}, from = 'play.show', force, ...chosen } = options
  const { show } = applyEdits(SHOW, edits)
  const order = (draft) => ({ folder, draft, delivery: deliverySchema.parse(chosen), show: from })
  const write = (draft) =>
    CAMERA_JOBS.draftShots({ ...shootOf(show, show.scenes[0]), order: order(draft) }, report)
  return exportInto(folder, write, { inputs: [from], force })
}
