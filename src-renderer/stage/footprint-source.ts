import { shallowRef, watch } from 'vue'
import type { Footprint } from '#main/host/api'
import { useScene } from '../shell/scene-store'
import { useShow } from '../shell/show-store'
import { useWorkspace } from '../shell/workspace'

/** The scene's footprints while their overlay is on. They follow the show, and not a drag. */
export function useFootprints() {
  const [shows, scenes, workspace] = [useShow(), useScene(), useWorkspace()]
  const footprints = shallowRef<Footprint[]>()
  watch(
    [() => workspace.overlays.has('footprints'), () => shows.show, () => scenes.id],
    async ([isOn], _, onStale) => {
      let isStale = false
      onStale(() => (isStale = true))
      const result = isOn && scenes.scene ? await shows.request('footprints', scenes.id) : undefined
      if (!isStale) footprints.value = result && 'value' in result ? result.value : undefined
    },
    { immediate: true },
  )
  return footprints
}
