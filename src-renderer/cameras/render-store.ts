import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Delivery } from '#core/export/frames'
import type { Rendering, RenderOptions } from '#main/host/api'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { ON_CLUSTER } from './left-job'

/** Where the scene's shots are exported, and how their render stands. */
export const useRenders = defineStore('renders', () => {
  const [shows, scenes] = [useShow(), useScene()]
  const rendering = shallowRef<Rendering>()
  /** What the last export did. It may name files that were set aside, so it stays in view. */
  const exported = shallowRef('')
  const usual = shallowRef('')
  const key = computed(() => `shots of ${scenes.id} in ${shows.open?.path}`.slice(-200))
  const folder = computed(() => shows.preferences[key.value] ?? usual.value)

  async function look() {
    const found = await shows.request('shotFolder', scenes.id)
    if (!('value' in found)) return
    usual.value = found.value
    rendering.value = (await shows.attempt('rendering', folder.value))?.value
  }

  async function exportTo(place: string, delivery: Delivery): Promise<boolean> {
    const done = await shows.attempt('exportShots', scenes.id, place, delivery)
    if (!done) return false
    shows.prefer(key.value, place)
    exported.value = `Exported ${done.value}`
    await look()
    return true
  }

  function start(options: RenderOptions) {
    const place = rendering.value!.folder
    if (options.farm === 'slurm') shows.prefer(ON_CLUSTER, place)
    return shows.attempt('render', place, options)
  }

  shows.onEvent((event) => event.kind === 'rendering' && (rendering.value = event.rendering))
  watch(key, look, { immediate: true })
  watch(key, () => (exported.value = ''))
  return { rendering, exported, folder, look, exportTo, start }
})
