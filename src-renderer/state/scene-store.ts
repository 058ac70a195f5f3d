import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Alternative } from '#core/planner/alternatives'
import type { SceneView } from '#core/planner/scene-view'
import { applyEdits, type Edit } from '#core/show/edits/apply'
import { housed } from '#core/show/housing'
import { setOf } from '#core/show/show'
import type { SceneTake } from '#core/take/take'
import { useMessages } from './messages'
import { useShow } from './show-store'

const NO_EDITS: Edit[] = []

/** The scene on the stage: its take, kept up with the show and with any edit that is being tried. */
export const useScene = defineStore('scene', () => {
  const shows = useShow()
  const wanted = ref<string>()
  /** Edits that are shown but not made: a drag under way, or an alternative being looked at. */
  const draft = shallowRef(NO_EDITS)
  /** The draft that is only being looked at, which no gesture should build on. */
  const previewed = shallowRef<Edit[]>()
  const latest = shallowRef<SceneView>()
  const alternatives = shallowRef<Alternative[]>([])
  /** The name of the version that is shown as ghosts, and its take. */
  const compared = ref<string>()
  const ghost = shallowRef<SceneTake>()
  let refreshing: Promise<void> | undefined
  let isStale = false

  const scene = computed(() => {
    const scenes = shows.show?.scenes ?? []
    return scenes.find(({ id }) => id === wanted.value) ?? scenes[0]
  })
  const id = computed(() => scene.value?.id ?? '')
  const view = computed(() => (latest.value?.take.id === id.value ? latest.value : undefined))
  const set = computed(
    () => scene.value && housed(setOf(shows.show!, scene.value), shows.show!.venue),
  )

  /** Follows a drag at once, without waiting for the paths. */
  const draftSet = computed(() => {
    if (!draft.value.some((edit) => 'set' in edit)) return set.value
    try {
      return housed(
        setOf(applyEdits(shows.show!, draft.value).show, scene.value!),
        shows.show!.venue,
      )
    } catch {
      return set.value
    }
  })

  /** One request is out at a time, and a newer state supersedes any that were waiting. */
  async function keepUp() {
    while (isStale && scene.value) {
      isStale = false
      const edits = draft.value
      const result = await shows.request('view', id.value, edits)
      if ('value' in result) latest.value = result.value
      else if ('error' in result && edits.length === 0 && !isStale)
        useMessages().refuse(result.error)
    }
    refreshing = undefined
  }

  watch(
    [() => shows.show, id],
    () => {
      draft.value = NO_EDITS
      alternatives.value = []
    },
    { flush: 'sync' },
  )
  watch(
    [() => shows.show, id, draft],
    () => {
      isStale = true
      refreshing ??= Promise.resolve().then(keepUp)
    },
    { flush: 'sync', immediate: true },
  )
  watch(
    () => shows.openings,
    () => (wanted.value = latest.value = compared.value = undefined),
    { flush: 'sync' },
  )
  watch([compared, scene, set], async ([name, now]) => {
    const version = now?.versions.find((each) => each.name === name)
    const result =
      version &&
      (await shows.request('view', id.value, [
        { kind: 'restoreVersion', scene: id.value, name: version.name },
      ]))
    if (name === compared.value)
      ghost.value = result && 'value' in result ? result.value.take : undefined
  })

  return {
    ...{ id, scene, set, draftSet, view, draft, alternatives, compared, ghost },
    take: computed(() => view.value?.take),
    turnTo: (sceneId: string) => void (wanted.value = sceneId),
    tryOut: (edits: Edit[] = []) => void (draft.value = edits.length > 0 ? edits : NO_EDITS),
    preview: (edits: Edit[]) => void (draft.value = previewed.value = edits),
    isPreviewing: computed(() => draft.value === previewed.value),
    /** Resolves once the take is that of the show as it now is. */
    caughtUp: async () => refreshing,
  }
})
