import { copyOf } from '#core/export/company-copy'
import { needsOf } from '#core/export/needs'
import { latestVersion, revisionsSince, versionNames } from '#core/export/revisions'
import { prepare, takeOfScene } from '#core/planner/pipeline'
import { BadInput } from '#core/show/bad-input'
import { applyEdits } from '#core/show/edits/apply'
import { isSame } from '#core/show/edits/lists'
import { type Scene, sceneCalled, type Show, type Staging, stagingOf } from '#core/show/show'
const takeOf = (show: Show, scene: Scene) => takeOfScene(prepare(stagingOf(show, scene)))

/** What differs from a version, or from the latest, in some scenes. */
export function revisionsOf(show: Show, since = latestVersion(show), scenes = show.scenes) {
  if (since !== undefined && !versionNames(show).includes(since))
    throw new BadInput(`there is no version called "${since}"`)
  const revised = scenes.flatMap((scene) => {
    if (scene.versions.every(({ name }) => name !== since)) return []
    const old = applyEdits(show, [{ kind: 'restoreVersion', scene: scene.id, name: since! }]).show
    const now = takeOf(show, scene)
    const was = sceneCalled(old, scene.id)
    return { scene, now, then: isSame(was.moves, scene.moves) ? now : takeOf(old, was) }
  })
  return revisionsSince(show, since, revised, scenes)
}

export const COMPANY_JOBS = {
  needs: (staging: Staging) => needsOf(staging.scene, takeOfScene(prepare(staging))),
  copy: ({ staging, hasRemarks }: { staging: Staging; hasRemarks: boolean }) =>
    copyOf(staging.scene, takeOfScene(prepare(staging)), hasRemarks),
  revisions: ({ show, since }: { show: Show; since?: string }) => revisionsOf(show, since),
}
