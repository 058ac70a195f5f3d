import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { SceneReport } from '#core/breakdown/report'
import type { Edit } from '#core/show/edits/apply'
import type { Ruling } from '#core/show/ruling'
import { useMessages } from '../state/messages'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'

/** The open scene's breakdown, kept up with the show while it is in view. */
export const useBreakdown = defineStore('breakdown', () => {
  const [shows, scenes, workspace] = [useShow(), useScene(), useWorkspace()]
  const latest = shallowRef<SceneReport>()
  /** Whose doings are listed. */
  const who = ref<string>()
  let asked = 0

  async function refresh(edits: Edit[] = []) {
    if (workspace.centre !== 'breakdown' || !scenes.scene) return
    const turn = ++asked
    const result = await shows.request('breakdown', scenes.id, edits)
    if (turn !== asked) return
    if ('value' in result) latest.value = result.value
    else if ('error' in result && edits.length === 0) useMessages().refuse(result.error)
  }

  /** What follows from a correction shows at once, while the blocking is still being mended. */
  async function correct(label: string, edit: Edit) {
    void refresh([edit])
    const isMade = await shows.edit(label, edit)
    if (!isMade) await refresh()
    return isMade
  }

  watch([() => shows.show, () => scenes.id, () => workspace.centre], () => refresh(), {
    immediate: true,
  })
  watch([() => scenes.id, () => shows.openings], () => (latest.value = who.value = undefined), {
    flush: 'sync',
  })
  return {
    report: computed(() => latest.value),
    who,
    correct,
    rule: (ruling: Ruling, label = 'Correct the breakdown') =>
      correct(label, { kind: 'putRuling', scene: scenes.id, ruling }),
  }
})
