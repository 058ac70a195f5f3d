import { watchDebounced } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, reactive, shallowRef } from 'vue'
import { nameOf } from '#core/planner/learning/chunk'
import type { Suggestion } from '#core/planner/learning/habits'
import { useShow } from '../state/show-store'

/** Milliseconds of quiet after a correction, so that looking for a habit never slows a drag. */
const QUIET = 700
const FEWEST = 3

/** The rule that the director's corrections seem to be asking for. */
export const useSuggestion = defineStore('suggestion', () => {
  const shows = useShow()
  const found = shallowRef<Suggestion>()
  const declined = reactive(new Set<string>())
  const marks = computed(() =>
    (shows.show?.scenes ?? []).flatMap(({ moves }) =>
      moves.filter(({ source, to, kind }) => source === 'director' && to && kind !== 'place'),
    ),
  )
  const basis = computed(() =>
    JSON.stringify([
      shows.openings,
      shows.show?.knowledge,
      marks.value.map(({ id, to, line }) => [id, to, line]),
    ]),
  )
  const name = computed(() => found.value && nameOf(found.value.chunk, ''))

  watchDebounced(
    basis,
    async (asked) => {
      const result = marks.value.length >= FEWEST ? await shows.request('suggestion') : undefined
      if (asked === basis.value)
        found.value = (result && 'value' in result && result.value) || undefined
    },
    { debounce: QUIET, immediate: true },
  )
  return {
    name,
    offered: computed(() => (declined.has(name.value!) ? undefined : found.value)),
    decline: () => void declined.add(name.value!),
  }
})
