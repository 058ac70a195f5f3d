import { shallowRef, watch } from 'vue'
import type { Result } from '#main/host/api'
import { useScene } from './scene-store'

/** Something that a worker makes from the take, kept up with it for as long as it is wanted, and made again if what is wanted changes. */
export function useDerived<T>(isWanted: () => unknown, fetch: () => Promise<Result<T>>) {
  const scenes = useScene()
  const latest = shallowRef<T>()
  let [isFetching, isStale] = [false, false]

  /** One request is out at a time, and a newer take supersedes any that were waiting. */
  async function keepUp() {
    isStale = true
    if (isFetching) return
    isFetching = true
    while (isStale) {
      isStale = false
      const scene = scenes.id
      const result = isWanted() && scenes.take ? await fetch() : undefined
      latest.value = result && 'value' in result && scene === scenes.id ? result.value : undefined
    }
    isFetching = false
  }

  watch([isWanted, () => scenes.take], keepUp, { immediate: true })
  watch(
    () => scenes.id,
    () => (latest.value = undefined),
    { flush: 'sync' },
  )
  return latest
}
