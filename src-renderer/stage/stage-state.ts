import { computed, type Ref } from 'vue'
import { indexAt } from '#core/geometry/sorted'
import { withFixtures } from '#core/show/housing'
import { type Figure, figuresAt, movesAround, timeOfWord, wordAt } from '#core/take/sample'
import { setAt } from '#core/take/set-at'
import { type SceneTake, speakersOf } from '#core/take/take'
import { freeNumberFor } from '../state/blocking-actions'
import { useCameras } from '../state/cameras-store'
import { useDerived } from '../state/derived'
import { useEnsemble } from '../state/ensemble-store'
import { useMinds } from '../state/minds-store'
import { playhead, usePlayback } from '../state/playback'
import { useRehearsalStage } from '../state/rehearsal-stage'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import { PALETTES } from './drawing/palette'
import type { Snapshot } from './drawing/snapshot'
import type { Viewport } from './drawing/viewport'
import { shownSet } from './shown-set'
import type { Sketch, Stage } from './tools/gesture'
import { handlesOn } from './tools/select-tool'

const SLOP_PIXELS = 9
const NO_HANDLES: never[] = []

function speakersAt({ lines }: SceneTake, time: number): string[] {
  const line = lines[indexAt(lines, time + 0.35, ({ start }) => start)]
  if (!line || time > line.end + 1.5) return []
  return line.focus ? [line.focus] : line.offstage ? [] : speakersOf(line)
}

const replaced = (figures: Figure[], held?: Figure[]) =>
  held ? [...figures.filter(({ who }) => held.every((each) => each.who !== who)), ...held] : figures

/** Gathers from the stores what the tools and the canvas need, so that neither has to know them. */
export function useStageState(view: Ref<Viewport>, sketch: Ref<Sketch | undefined>) {
  const [shows, scenes, selection, workspace, playback] = [
    useShow(),
    useScene(),
    useSelection(),
    useWorkspace(),
    usePlayback(),
  ]

  // The same array is kept while nobody moves, so that no overlay is redrawn for nothing.
  const posed = computed((before?: Stage['figures']) => {
    const now = scenes.take ? figuresAt(scenes.take, playhead.value) : []
    const isSame = (figure: (typeof now)[number], at: number) => {
      const old = before![at]!
      return (
        old.who === figure.who &&
        old.at[0] === figure.at[0] &&
        old.at[1] === figure.at[1] &&
        old.facing === figure.facing &&
        old.eye === figure.eye &&
        old.radius === figure.radius &&
        old.moving === figure.moving
      )
    }
    return before?.length === now.length && now.every(isSame) ? before : now
  })
  const now = computed(() => scenes.take && setAt(scenes.take.set, playhead.value))
  const fitted = computed(() => withFixtures(scenes.draftSet!))
  // It is made afresh only when the scenery or the light changes, and not for every frame.
  const onShow = computed(() =>
    now.value && workspace.tab !== 'set'
      ? shownSet(fitted.value, scenes.take!, now.value)
      : fitted.value,
  )
  const rehearsal = useRehearsalStage()
  const standing = computed(() => replaced(posed.value, rehearsal.figure && [rehearsal.figure]))
  const figures = computed(() => replaced(standing.value, sketch.value?.figures))
  const shown = computed(() => {
    if (workspace.centre === 'rehearse') return rehearsal.paths
    const trying = scenes.draft.findLast((edit) => edit.kind === 'putMove')?.move.id
    return scenes.take
      ? movesAround(scenes.take, playhead.value, trying ?? selection.picked.move)
      : []
  })

  const crowd = useEnsemble()
  const ensemble = computed(() => {
    const { take, extras, regions, wind, deliberation } = crowd
    return {
      take,
      extras,
      regions,
      wind,
      deliberation,
      trails: Number(workspace.trails),
      isOpen: workspace.tab === 'kinds',
    }
  })

  const cameras = useCameras()
  const filming = computed(() => {
    if (!workspace.overlays.has('cameras')) return undefined
    const { shots, shot, view, rig } = cameras
    return shot && view && { shots, shot, view, rig }
  })

  function stageWith(
    set: Stage['set'],
    moves: Stage['scene']['moves'],
    onStage: Stage['figures'],
  ): Stage {
    const isBeforeCurtain = playhead.value === 0 && selection.lines.length === 0
    return {
      scene: { ...scenes.scene!, moves },
      set,
      cast: shows.show!.cast,
      take: scenes.take!,
      numberFor: freeNumberFor,
      time: playhead.value,
      figures: onStage,
      shown: shown.value,
      cue: isBeforeCurtain ? undefined : selection.cue(),
      picked: selection.picked,
      pickedFigures: selection.figures,
      camera: filming.value && { ...filming.value, editor: cameras.editor() },
      rehearsing:
        workspace.centre === 'rehearse'
          ? { who: rehearsal.actor, isHeld: rehearsal.isHeld }
          : undefined,
      isBuilding: workspace.tab === 'set',
      units: shows.units,
      ensemble: {
        extras: crowd.extras,
        regions: crowd.regions,
        knowledge: crowd.knowledge,
        kind: crowd.kind,
        scope: crowd.scope,
      },
      snaps: workspace.snap === 'on',
      furniture: workspace.furniture,
      slop: SLOP_PIXELS / view.value.scale,
    }
  }

  const handles = computed(() =>
    playback.isPlaying || !scenes.view || workspace.tool !== 'select'
      ? NO_HANDLES
      : handlesOn(stageWith(scenes.draftSet!, scenes.view.moves, figures.value)),
  )

  const minds = useMinds()
  const footprints = useDerived(
    () => workspace.overlays.has('footprints'),
    () => shows.request('footprints', scenes.id, scenes.draft),
  )
  const ghosts = computed(() => {
    const { ghost, take } = scenes
    const cue = ghost && ghost.id === take?.id && wordAt(take, playhead.value)
    if (!cue) return undefined
    const time =
      timeOfWord(ghost, cue.line, cue.word) + playhead.value - timeOfWord(take, cue.line, cue.word)
    return {
      figures: figuresAt(ghost, Math.min(time, ghost.duration)),
      moves: movesAround(ghost, time),
    }
  })

  const sight = computed(
    (): Snapshot | undefined =>
      scenes.view && {
        ...scenes.view,
        take: rehearsal.props ? { ...scenes.view.take, props: rehearsal.props } : scenes.view.take,
        view: view.value,
        palette: PALETTES[workspace.theme] ?? PALETTES.dark,
        set: onShow.value,
        time: playhead.value,
        figures: figures.value,
        speakers: speakersAt(scenes.view.take, playhead.value),
        shown: shown.value,
        ghosts: ghosts.value,
        footprints: footprints.value,
        awareness: minds.awareness,
        ensemble: ensemble.value,
        cameras: filming.value,
        colours: shows.colours,
        overlays: workspace.overlays,
        picked: selection.picked,
        pickedFigures: selection.figures,
        handles: handles.value,
        sketch: sketch.value,
        isBuilding: workspace.tab === 'set',
        units: shows.units,
      },
  )

  /** Nothing until there is a take to act on. */
  const stage = () => scenes.take && stageWith(scenes.set!, scenes.scene!.moves, standing.value)
  return { sight, stage, posed: standing }
}
