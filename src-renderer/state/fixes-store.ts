import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import type { Fix, Note } from '#core/take/take'
import { useScene } from './scene-store'
import { useShow } from './show-store'
import { playhead, usePlayback } from './playback'

/** To try a fix is to play the scene, so it is done unasked only for the notes nearest the playhead. */
const NEAREST = 6

/** The scene's notes as the show has them, whatever is being tried, and the fixes found for them so far. */
export const useFixes = defineStore('fixes', () => {
  const [shows, scenes, playback] = [useShow(), useScene(), usePlayback()]
  const notes = shallowRef<Note[]>([])
  /** Null where nothing mends the note without harm. */
  const found = shallowRef(new Map<Note, Fix | null>())
  let [madeFrom, isSearching] = [[] as unknown[], false]

  const restsAt = computed<number>((before = 0) =>
    playback.isPlaying ? before : Math.round(playhead.value),
  )
  const wanted = computed(() => {
    const away = ({ start, worst }: Note) => Math.abs((worst ?? start) - restsAt.value)
    return notes.value
      .filter(({ isAccepted }) => !isAccepted)
      .sort((a, b) => away(a) - away(b))
      .slice(0, NEAREST)
  })

  /** One note at a time, so that a drag never waits long for a worker. */
  async function search() {
    if (isSearching) return
    isSearching = true
    const next = () => wanted.value.find((note) => !found.value.has(note))
    for (let note = next(); note && scenes.draft.length === 0; note = next()) {
      const result = await shows.request('fix', scenes.id, { start: note.start, text: note.text })
      found.value = new Map(found.value).set(note, 'value' in result ? result.value : null)
    }
    isSearching = false
  }

  watch(
    () => scenes.take,
    async () => {
      await scenes.caughtUp()
      if (!scenes.take || scenes.draft.length > 0) return
      if (madeFrom[0] !== shows.show || madeFrom[1] !== scenes.id) {
        madeFrom = [shows.show, scenes.id]
        notes.value = scenes.take.notes
        found.value = new Map()
      }
      void search()
    },
    { immediate: true },
  )
  watch(wanted, search)
  return { notes, found, wanted }
})
