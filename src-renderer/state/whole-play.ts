import { computed, shallowRef, watch } from 'vue'
import { useScene } from './scene-store'
import { useSelection } from './selection'
import { useWorkspace } from './workspace'

/** Something that is worked out from every scene, while it is wanted. There is none from when its `basis` changes until it is made again. */
export function useWholePlay<T>(
  isWanted: () => boolean,
  basis: () => unknown[],
  fetch: () => Promise<{ value: T } | undefined>,
) {
  const made = shallowRef<{ basis: unknown[]; value?: T }>()
  const isCurrent = computed(() => {
    const [now, then] = [basis(), made.value?.basis]
    return now.length === then?.length && now.every((each, at) => each === then[at])
  })
  let isFetching = false

  async function keepUp() {
    if (isFetching) return
    isFetching = true
    while (isWanted() && !isCurrent.value)
      made.value = { basis: basis(), value: (await fetch())?.value }
    isFetching = false
  }

  watch([isWanted, isCurrent], keepUp, { immediate: true })
  return computed(() => (isCurrent.value ? made.value!.value : undefined))
}

/** Turns to a scene, and shows it on the plan at a time. */
export async function goToMoment(scene: string, time: number) {
  const scenes = useScene()
  scenes.turnTo(scene)
  useWorkspace().centre = 'plan'
  await scenes.caughtUp()
  useSelection().scrubTo(time)
}
