<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core'
import { computed, onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { between, type Point } from '#core/geometry/point'
import { inProse } from '#core/show/character'
import { useMessages } from '../state/messages'
import { usePlayback } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { onSignal } from '../state/signals'
import { useWorkspace } from '../state/workspace'
import { extentOf } from './tools/house-plan'
import { StageCanvas } from './stage-canvas'
import { useStageInput } from './stage-input'
import { useStageState } from './stage-state'
import StageLegend from './StageLegend.vue'
import type { Sketch } from './tools/gesture'
import { HINTS } from './tools/tool-list'
import { closeUp, fitted, type Viewport, zoomed, zoomOf } from './drawing/viewport'
import './labels.css'

const [shows, scenes, workspace, selection] = [
  useShow(),
  useScene(),
  useWorkspace(),
  useSelection(),
]
const playback = usePlayback()
const [surface, canvas, labels] = [
  useTemplateRef('surface'),
  useTemplateRef('canvas'),
  useTemplateRef('labels'),
]
const { width, height } = useElementSize(surface)
const size = computed((): Point => [
  Math.max(1, Math.floor(width.value)),
  Math.max(1, Math.floor(height.value)),
])
const whole = shallowRef(fitted(extentOf(scenes.set!), size.value))
const view = computed<Viewport>({
  get: () => (workspace.planZoom ? closeUp(whole.value, workspace.planZoom) : whole.value),
  set: (next) => (workspace.planZoom = zoomOf(next, whole.value)),
})
const sketch = shallowRef<Sketch>()
const { sight, stage, posed } = useStageState(view, sketch)
const carryOn = useStageInput(surface, view, sketch, stage)
const painter = shallowRef<StageCanvas>()

/** Those of this scene first, then the rest of the cast. */
const wings = computed((before?: string[]) => {
  const inScene = new Set(scenes.take?.cast.map(({ name }) => name))
  const names = (shows.show?.cast ?? [])
    .map(({ name }) => name)
    .filter((name) => !posed.value.some(({ who }) => who === name))
    .sort((a, b) => Number(inScene.has(b)) - Number(inScene.has(a)))
  return before?.join('\n') === names.join('\n') ? before : names
})

function measure() {
  const [x, y] = sight.value?.cameras?.view.from ?? []
  const camera = x === undefined ? [] : [-0.6, 0.6].map((by): Point => [x + by, y! + by])
  if (scenes.set) whole.value = fitted(extentOf(scenes.set, camera), size.value)
}

function fit() {
  measure()
  workspace.planZoom = undefined
}

const zoom = (factor: number) =>
  (view.value = zoomed(view.value, factor, between([0, 0], size.value, 0.5)))
const draw = () => sight.value && width.value > 0 && painter.value?.draw(sight.value)

watch(size, measure)
watch([() => scenes.set?.floor, () => scenes.set?.audience, () => scenes.set?.venue], measure)
// A camera is often out in the house, and has to be in sight to be taken hold of.
watch(
  () => !playback.isPlaying && sight.value?.cameras?.shot.name,
  (name) => name && fit(),
)
watch([sight, painter, useDevicePixelRatio().pixelRatio], draw, { flush: 'post' })
onSignal({ fitStage: fit, zoomStageIn: () => zoom(1.25), zoomStageOut: () => zoom(0.8) })

onMounted(async () => {
  const made = await StageCanvas.on(canvas.value!, labels.value!, draw).catch(() => undefined)
  if (!made) useMessages().refuse('The stage cannot be drawn, since WebGL is not available here.')
  else if (canvas.value) painter.value = made
  else made.destroy()
})
onBeforeUnmount(() => painter.value?.destroy())
</script>

<template>
  <div class="plan">
    <div
      ref="surface"
      class="surface"
      :class="{ drawing: workspace.tool !== 'select' }"
      :data-scale="view.scale"
      :data-origin="view.origin"
    >
      <canvas ref="canvas" role="img" aria-label="Ground plan" />
      <div ref="labels" class="labels" />
      <p v-if="HINTS[workspace.tool]" class="hint popup">{{ HINTS[workspace.tool] }}</p>
    </div>
    <div class="wings row" role="group" aria-label="In the wings">
      <span v-if="wings.length > 0" class="caption">Wings</span>
      <button
        v-for="who in wings"
        :key="who"
        class="ink"
        :style="{ '--who': shows.colourOf(who) }"
        :title="`Drag ${inProse(who)} on to the stage`"
        @pointerdown="carryOn($event, who)"
        @keydown.enter="selection.picked = { figures: [who] }"
      >
        {{ inProse(who) }}
      </button>
    </div>
    <StageLegend v-if="workspace.centre !== 'camera'" :scale="view.scale" :sight="() => sight" />
  </div>
</template>

<style scoped>
.plan {
  display: grid;
  grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
}

.surface {
  position: relative;
  overflow: hidden;
  touch-action: none;
  user-select: none;
}

.drawing {
  cursor: crosshair;
}

canvas,
.labels {
  position: absolute;
  inset: 0;
}

.hint {
  position: absolute;
  top: 4px;
  left: 50%;
  min-width: 0;
  padding: 5px 12px;
  transform: translateX(-50%);
  pointer-events: none;
}

.wings {
  height: 30px;
  padding: 0 14px;
  overflow: auto hidden;
}

.wings button {
  padding: 1px 9px;
  border-radius: 11px;
  background: var(--frame);
  font-size: 11.5px;
  font-weight: 600;
  cursor: grab;
  touch-action: none;
}
</style>
