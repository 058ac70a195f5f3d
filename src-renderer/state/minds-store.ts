import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { useDerived } from './derived'
import { useScene } from './scene-store'
import { useSelection } from './selection'
import { useShow } from './show-store'
import { useWorkspace } from './workspace'

/** What the character under the Knowledge overlay perceives: the one who was selected last. */
export const useMinds = defineStore('minds', () => {
  const [shows, scenes, selection, workspace] = [
    useShow(),
    useScene(),
    useSelection(),
    useWorkspace(),
  ]
  const chosen = ref<string>()
  const all = useDerived(
    () => workspace.overlays.has('knowledge'),
    () => shows.request('awareness', scenes.id, scenes.draft),
  )
  const awareness = computed(() => {
    const onStage = (all.value ?? []).filter(({ who }) =>
      scenes.take?.appearances.some((stay) => stay.who === who),
    )
    return onStage.find(({ who }) => who === chosen.value) ?? onStage[0]
  })
  watch(
    () => selection.figures[0],
    (who) => (chosen.value = who ?? chosen.value),
    { immediate: true },
  )
  return { awareness }
})
