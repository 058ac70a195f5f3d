import { useEventListener } from '@vueuse/core'
import { type Ref, watch } from 'vue'
import { add, distance, type Point, subtract } from '#core/geometry/point'
import { middleOf } from '#core/geometry/polygon'
import type { Figure } from '#core/take/sample'
import { usePlayback } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useWorkspace } from '../state/workspace'
import { useStageHand } from './stage-hand'
import { carrying } from './tools/figure-targets'
import { figureKey, type Gesture, type Pointer, type Sketch, type Stage } from './tools/gesture'
import { Pointing } from './tools/pointing'
import { targetsOn } from './tools/select-tool'
import { gridStep } from './tools/snapping'
import { TOOL_CALLED } from './tools/tool-list'
import { panned, toMetres, type Viewport, zoomed } from './drawing/viewport'

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
}

/** Feeds the pointer and the keyboard to the tools, and pans and zooms the view. */
export function useStageInput(
  surface: Readonly<Ref<HTMLElement | null>>,
  view: Ref<Viewport>,
  sketch: Ref<Sketch | undefined>,
  stageNow: () => Stage | undefined,
) {
  const [workspace, playback, scenes] = [useWorkspace(), usePlayback(), useScene()]
  const hand = useStageHand(sketch)
  const pointing = new Pointing(hand)
  let panningFrom: Point | undefined
  let lastNudge = Promise.resolve()

  function pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = surface.value!.getBoundingClientRect()
    return [clientX - left, clientY - top]
  }
  const pointerOf = (event: MouseEvent): Pointer => ({
    at: toMetres(view.value, pixelOf(event)),
    shift: event.shiftKey,
    alt: event.altKey,
  })
  const keyOf = ({ target }: Event) => (target as HTMLElement).dataset.target

  function begin(event: PointerEvent, grab: (stage: Stage, pointer: Pointer) => Gesture) {
    playback.isPlaying = false
    if (scenes.isPreviewing) return scenes.tryOut()
    const [stage, pointer] = [stageNow(), pointerOf(event)]
    if (!stage || stage.scene.lines.length === 0) return
    surface.value!.setPointerCapture(event.pointerId)
    pointing.press(pointer, stage.slop, () => grab(stage, pointer))
  }

  useEventListener(surface, 'pointerdown', (event) => {
    const { at } = pointerOf(event)
    const isPointedAt = (figure: Figure) =>
      keyOf(event) === figureKey(figure.who) || distance(figure.at, at) < figure.radius
    const figure =
      event.button === 2 && workspace.tool === 'select' && stageNow()?.figures.find(isPointedAt)
    if (figure) {
      playback.isPlaying = false
      workspace.figureMenu = { who: figure.who, at: [event.clientX, event.clientY] }
      return
    }
    if (event.button !== 0) {
      panningFrom = pixelOf(event)
      return surface.value!.setPointerCapture(event.pointerId)
    }
    begin(event, (stage, pointer) => {
      // A label stands for its target, unless something else lies under the pointer.
      const targets = workspace.tool === 'select' ? targetsOn(stage) : []
      const labelled = targets.find(({ key }) => key === keyOf(event))
      const isOverAnother =
        !keyOf(event)?.startsWith('figure') &&
        targets.some((each) => each.shape && each.isUnder(pointer.at))
      return labelled && !isOverAnother
        ? labelled.grab(pointer)
        : TOOL_CALLED[workspace.tool](stage, pointer)
    })
  })
  useEventListener(surface, 'pointermove', (event) => {
    if (!panningFrom) return pointing.move(pointerOf(event))
    view.value = panned(view.value, subtract(pixelOf(event), panningFrom))
    panningFrom = pixelOf(event)
  })
  useEventListener(surface, 'pointerup', (event) =>
    panningFrom ? (panningFrom = undefined) : pointing.release(pointerOf(event)),
  )
  useEventListener(surface, 'pointercancel', () => pointing.cancel())
  useEventListener(surface, 'contextmenu', (event) => event.preventDefault())
  useEventListener(
    surface,
    'wheel',
    (event) => {
      event.preventDefault()
      view.value = zoomed(
        view.value,
        Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 600)),
        pixelOf(event),
      )
    },
    { passive: false },
  )

  /** Enter picks the target that has the focus, and an arrow drags it by a step of the grid. */
  async function nudge(key: string, { key: pressed, shiftKey: shift }: KeyboardEvent) {
    const stage = stageNow()
    const target = stage && targetsOn(stage).find((each) => each.key === key)
    if (!target) return
    const gesture = target.grab({ at: target.at })
    const step = gridStep(stage) * (shift ? 5 : 1)
    const way = ARROWS[pressed]
    const outcome = way
      ? gesture.drag?.({ at: add(target.at, [way[0] * step, way[1] * step]), byKey: true })
      : gesture.click?.({ at: target.at, shift, byKey: true })
    if (outcome) await hand.finish(outcome)
  }

  /** With no pointer, a tool works at the middle of the stage, and what it makes can then be moved. */
  function useToolByKey() {
    const stage = stageNow()
    if (!stage) return
    const from = { at: middleOf(stage.set.floor) }
    const gesture = TOOL_CALLED[workspace.tool](stage, from)
    const clicked = gesture.click?.(from)
    const outcome = clicked?.edits
      ? clicked
      : gesture.drag?.({ at: add(from.at, workspace.tool === 'platform' ? [2, 1.5] : [0, 1.2]) })
    if (outcome) void hand.finish(outcome)
  }

  useEventListener(
    'keydown',
    (event) => {
      const [key, isTyping] = [
        keyOf(event),
        (event.target as Element).closest(
          'input, textarea, select, dialog, [role=menu], [role=menubar]',
        ),
      ]
      if (isTyping) return
      if (
        event.key === 'Escape' &&
        (pointing.isBusy || workspace.tool !== 'select' || scenes.draft.length > 0)
      ) {
        pointing.cancel()
        workspace.tool = 'select'
      } else if (event.key === 'Enter' && pointing.isBusy) pointing.close()
      else if (event.key === 'Enter' && workspace.tool !== 'select') useToolByKey()
      else if (key && (event.key === 'Enter' || event.key in ARROWS))
        lastNudge = lastNudge.then(() => nudge(key, event))
      else return
      event.preventDefault()
    },
    { capture: true },
  )

  watch(
    [() => workspace.tool, () => scenes.id],
    () => (pointing.isBusy || sketch.value?.measure) && pointing.cancel(),
  )

  /** Starts carrying someone on from the wings. */
  return (event: PointerEvent, who: string) =>
    begin(event, (stage) => (stage.rehearsing ? {} : carrying(stage, who)))
}
