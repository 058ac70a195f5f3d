import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Paper } from '#core/export/paperwork'
import type { Point } from '#core/geometry/point'
import type { Drawing } from '#core/import/drawing/drawing'
import type { Preview } from '#core/script/redraft/preview'
import { isDoubtful } from '#core/show/review'
import { useShow } from './show-store'

export const OVERLAYS = {
  strength: 'Strength',
  focus: 'Focus',
  sightLines: 'Sight lines',
  tendencies: 'Tendencies',
  footprints: 'Footprints',
  knowledge: 'Knowledge',
  cameras: 'Cameras',
}
export type Overlay = keyof typeof OVERLAYS

/** What the middle of the window can show, each with its key. */
export const CENTRES = {
  breakdown: ['Breakdown', 'Shift+D'],
  plan: ['Plan', '8'],
  house: ['House', '9'],
  both: ['Both', 'Shift+H'],
  camera: ['Camera', 'Shift+V'],
  print: ['Print', ''],
  render: ['Render', 'Shift+R'],
  knowledge: ['Rules', 'Shift+K'],
  venue: ['Venue', ''],
  changes: ['Scene changes', ''],
  company: ['Company', ''],
  gaits: ['Gaits', 'Shift+G'],
  rehearse: ['Rehearse', 'Shift+A'],
  review: ['Review', 'Shift+I'],
} as const
export type Centre = keyof typeof CENTRES

export const INSPECTOR_TABS = {
  blocking: 'Blocking',
  set: 'Set',
  cast: 'Cast',
  kinds: 'Kinds',
  venue: 'Venue',
  shots: 'Shots',
  versions: 'Versions',
}

export type InspectorTab = keyof typeof INSPECTOR_TABS

export type ToolName =
  | 'select'
  | 'floor'
  | 'wall'
  | 'door'
  | 'platform'
  | 'stairs'
  | 'mark'
  | 'prop'
  | 'piece'
  | 'measure'
  | 'scalePlan'
  | 'shiftPlan'
  | 'extra'
  | 'region'

/** How the window is arranged. None of it is part of the show. */
export const useWorkspace = defineStore('workspace', () => {
  const shows = useShow()
  const remembered = <T extends string>(name: string, usual: T) =>
    computed({
      get: () => (shows.preferences[name] ?? usual) as T,
      set: (value) => shows.prefer(name, value),
    })
  const theme = remembered<'dark' | 'light'>('theme', 'dark')
  const snap = remembered<'on' | 'off'>('snap', 'on')
  const shown = remembered<string>('overlays', 'strength')
  /** Seconds. */
  const trails = remembered<'0' | '5' | '30' | 'Infinity'>('trails', '0')
  const centre = ref<Centre>('plan')
  const overlays = computed(
    () =>
      new Set(
        (centre.value === 'camera'
          ? 'cameras'
          : centre.value === 'rehearse'
            ? ''
            : shown.value
        ).split(' ') as Overlay[],
      ),
  )
  const tab = ref<InspectorTab>('blocking')
  /** How the plan is zoomed, beside a fit, and about what point. Nothing while it is fitted. */
  const planZoom = shallowRef<{ factor: number; about: Point }>()
  /** Pixels a second, and the first second that is shown. */
  const timelineZoom = shallowRef<{ zoom: number; start: number }>()
  const tool = ref<ToolName>('select')
  /** The kind of furniture that the piece tool puts down. */
  const furniture = ref('chair')
  const dialog = ref<
    | 'palette'
    | 'shortcuts'
    | 'export'
    | 'export glTF'
    | 'video'
    | 'rule'
    | 'offered rule'
    | 'restore'
    | 'paste'
    | 'shelf'
    | 'unfinished'
    | 'lyrics'
    | 'read-through'
  >()
  /** The paperwork that is being asked about, and the new draft that is being previewed. */
  const [paper, draft] = [ref<Paper>(), shallowRef<Preview>()]
  /** A designer's drawing that is being made into a set. */
  const drawing = shallowRef<{ name: string; drawing: Drawing }>()
  /** The name of the rule that the knowledge panel should show. */
  const rule = ref<string>()
  /** And the id of the sketch plan, or none for the show's own CML. */
  const plan = ref('')
  const page = ref<'rules' | 'build' | 'crowd' | 'text' | 'plans' | 'idioms' | 'mine' | 'ask'>(
    'rules',
  )
  /** Whose menu is open, and where in the window. */
  const figureMenu = shallowRef<{ who: string; at: Point }>()
  /** The line last opened for rewriting, or the one after which a new one is being written. */
  const writing = ref<{ line: string; isNew: boolean }>()

  function toggleOverlay(overlay: Overlay) {
    shown.value = [...new Set(shown.value.split(' ')).symmetricDifference(new Set([overlay]))].join(
      ' ',
    )
  }

  function useTool(name: ToolName) {
    if (centre.value !== 'both' && centre.value !== 'camera') centre.value = 'plan'
    if (name === 'extra' || name === 'region') tab.value = 'kinds'
    else if (name !== 'select' && name !== 'measure') tab.value = 'set'
    tool.value = name
  }

  function showRule(name: string) {
    ;[centre.value, page.value, rule.value] = ['knowledge', 'rules', name]
  }

  const showVenue = () => void (centre.value = 'venue')

  function showPlan(id: string) {
    ;[centre.value, page.value, plan.value] = ['knowledge', 'plans', id]
  }

  watch(tab, () => (tool.value = 'select'), { flush: 'sync' })
  watch(
    centre,
    (now) =>
      (tab.value = now === 'venue' ? 'venue' : tab.value === 'venue' ? 'blocking' : tab.value),
    { flush: 'sync' },
  )
  watch(theme, (now) => (document.documentElement.dataset.theme = now), { immediate: true })
  watch(
    () => [shows.openings, shows.line],
    ([openings], before) => {
      const { isImported, undo, redo, show } = shows.open ?? {}
      const isNew = openings !== before?.[0]
      if (isNew) {
        ;[centre.value, tab.value] = ['plan', 'blocking']
        planZoom.value = timelineZoom.value = drawing.value = undefined
        figureMenu.value = writing.value = paper.value = draft.value = undefined
        if (dialog.value !== 'paste' && dialog.value !== 'shelf') dialog.value = undefined
      }
      if (isImported && !undo && !redo && show?.review && isDoubtful(show.review))
        centre.value = 'review'
    },
    { immediate: true },
  )
  return {
    ...{
      theme,
      snap,
      overlays,
      trails,
      centre,
      tab,
      planZoom,
      timelineZoom,
      tool,
      furniture,
      dialog,
      paper,
      draft,
      drawing,
      rule,
      plan,
      page,
      writing,
      figureMenu,
    },
    ...{ toggleOverlay, useTool, showRule, showPlan, showVenue },
  }
})
