import { watchDebounced } from '@vueuse/core'
import { watch } from 'vue'
import { z } from 'zod'
import { playhead, usePlayback } from './playback'
import { useScene } from './scene-store'
import { useShow } from './show-store'
import { type Centre, CENTRES, INSPECTOR_TABS, type InspectorTab, useWorkspace } from './workspace'

const MOST_SHOWS = 12

const bookmarksSchema = z.array(
  z.object({
    path: z.string(),
    scene: z.string(),
    time: z.number(),
    centre: z.enum(Object.keys(CENTRES) as Centre[]),
    tab: z.enum(Object.keys(INSPECTOR_TABS) as InspectorTab[]),
    planZoom: z
      .object({ factor: z.number().positive(), about: z.tuple([z.number(), z.number()]) })
      .optional(),
    timelineZoom: z.object({ zoom: z.number().positive(), start: z.number() }).optional(),
  }),
)

/** Opens a show at the scene, the time, the view and the zoom where it was left. */
export function useBookmark() {
  const [shows, scenes, workspace, playback] = [
    useShow(),
    useScene(),
    useWorkspace(),
    usePlayback(),
  ]
  const bookmarks = () =>
    bookmarksSchema.safeParse(JSON.parse(shows.preferences.bookmarks ?? '[]')).data ?? []
  /** The time to go to, once the scene has a take. */
  let pending: number | undefined

  watch(
    () => [shows.openings, shows.line],
    ([openings, line], before) => {
      if (openings === before?.[0] && (line !== 'up' || before?.[1] !== 'connecting')) return
      const left =
        shows.open?.isImported && !shows.open.undo
          ? undefined
          : bookmarks().find(({ path }) => path === shows.open?.path)
      pending = left?.time
      if (!left) return
      const { centre, tab, planZoom, timelineZoom } = left
      scenes.turnTo(left.scene)
      Object.assign(workspace, { centre, tab, planZoom, timelineZoom })
    },
    { immediate: true },
  )
  watch(
    () => scenes.take,
    (take) => {
      if (!take || pending === undefined) return
      playback.seek(pending)
      pending = undefined
    },
  )
  watchDebounced(
    () => {
      const { centre, tab, planZoom, timelineZoom } = workspace
      const [path, scene] = [shows.open?.path, scenes.id]
      return (
        !playback.isPlaying &&
        scenes.take && { path, scene, time: playhead.value, centre, tab, planZoom, timelineZoom }
      )
    },
    (here) => {
      if (!here || here.path !== shows.open?.path) return
      const others = bookmarks().filter(({ path }) => path !== here.path)
      shows.prefer('bookmarks', JSON.stringify([here, ...others].slice(0, MOST_SHOWS)))
    },
    { debounce: 300 },
  )
}
