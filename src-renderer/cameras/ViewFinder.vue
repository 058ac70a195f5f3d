<script setup lang="ts">
import { useDebounceFn } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { View } from '#core/camera/lens'
import { shotInWords } from '#core/camera/shot-words'
import type { Point } from '#core/geometry/point'
import { useLiveStage } from '../house/live-stage'
import { lookThrough } from '../house/models'
import { playhead, usePlayback } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useCameras } from '../state/cameras-store'
import { putCamera } from '../state/shot-actions'
import { dollied, panned, trucked, zoomed } from './steering'
import { subtitleAt } from './subtitles'

const ARROWS: Record<string, Point> = {
  ArrowLeft: [0.05, 0],
  ArrowRight: [-0.05, 0],
  ArrowUp: [0, 0.05],
  ArrowDown: [0, -0.05],
}
const HELP =
  'Drag to pan and tilt, or with Shift to move. The wheel goes in and out, or with Ctrl zooms. The arrow keys do the same, with Alt for in and out.'

const [cameras, scenes, playback] = [useCameras(), useScene(), usePlayback()]
const canvas = useTemplateRef('canvas')
const showsLines = ref(true)
const { posed, draw } = useLiveStage(canvas, (theatre) => {
  if (cameras.view) lookThrough(theatre.camera, cameras.view, cameras.rig)
})
watch(() => cameras.view, draw, { flush: 'post' })
const subtitle = computed(() => scenes.take && subtitleAt(scenes.take, playhead.value))

let grip: { at: Point; view: View; moved?: View } | undefined
let wanted: View | undefined

function press({ clientX, clientY, button, pointerId }: PointerEvent) {
  if (button !== 0 || !cameras.view) return
  playback.isPlaying = false
  canvas.value!.setPointerCapture(pointerId)
  grip = { at: [clientX, clientY], view: cameras.view }
}

function move({ clientX, clientY, shiftKey }: PointerEvent) {
  if (!grip) return
  const { clientHeight } = canvas.value!
  const by: Point = [(clientX - grip.at[0]) / clientHeight, (clientY - grip.at[1]) / clientHeight]
  if (grip.moved || Math.hypot(...by) * clientHeight > 3)
    cameras.held = grip.moved = (shiftKey ? trucked : panned)(grip.view, cameras.rig, by)
}

function release(isKept: boolean) {
  if (isKept && grip?.moved) void putCamera(grip.moved)
  else if (grip) cameras.held = undefined
  grip = undefined
}

/** A turn of the wheel or a run of keys is one step of the history, and belongs to the shot that it began in. */
const settle = useDebounceFn((shot: string) => {
  if (wanted && shot === cameras.shot?.name) void putCamera(wanted)
  else cameras.held = undefined
  wanted = undefined
}, 300)

function nudge(change: (view: View) => View) {
  if (!cameras.view) return
  playback.isPlaying = false
  cameras.held = wanted = change(wanted ?? cameras.view)
  void settle(cameras.shot!.name)
}

const onWheel = ({ deltaY, ctrlKey }: WheelEvent) =>
  nudge((view) => (ctrlKey ? zoomed(view, Math.exp(-deltaY / 600)) : dollied(view, -deltaY / 400)))

function onKey(event: KeyboardEvent) {
  const by = ARROWS[event.key]
  if (event.key === 'Escape') release(false)
  if (!by) return
  event.preventDefault()
  nudge((view) =>
    event.altKey
      ? dollied(view, 5 * by[1])
      : (event.shiftKey ? trucked : panned)(view, cameras.rig, by),
  )
}
</script>

<template>
  <div class="finder">
    <div class="gate" :style="{ '--aspect': cameras.rig.aspect }">
      <canvas
        ref="canvas"
        role="application"
        tabindex="0"
        :aria-label="`Viewfinder, with ${posed} on stage`"
        :title="HELP"
        @pointerdown="press"
        @pointermove="move"
        @pointerup="release(true)"
        @pointercancel="release(false)"
        @wheel.prevent="onWheel"
        @keydown="onKey"
      />
      <svg v-if="showsLines" viewBox="0 0 90 90" preserveAspectRatio="none" aria-hidden="true">
        <path d="M30 0V90M60 0V90M0 30H90M0 60H90" opacity="0.3" />
        <path d="M4.5 4.5H85.5V85.5H4.5Z" stroke-dasharray="5 4" opacity="0.55" />
      </svg>
      <p v-if="cameras.shot && cameras.view" class="slate clipped">
        <b>{{ cameras.shot.name }}</b> {{ shotInWords(cameras.shot) }} ·
        {{ Math.round(cameras.view.lens) }} mm
      </p>
      <button
        title="Show the thirds and the safe area"
        :aria-pressed="showsLines"
        @click="showsLines = !showsLines"
      >
        Frame lines
      </button>
      <p v-if="subtitle" class="subtitle">{{ subtitle }}</p>
    </div>
  </div>
</template>

<style scoped>
.finder {
  display: grid;
  place-items: center;
  margin: 8px 14px 4px;
  container-type: size;
}

.gate {
  position: relative;
  width: min(100cqw, 100cqh * var(--aspect));
  aspect-ratio: var(--aspect);
  font-size: 12px;
}

.gate > * {
  position: absolute;
}

canvas,
svg {
  width: 100%;
  height: 100%;
  cursor: move;
  touch-action: none;
}

svg {
  fill: none;
  stroke: white;
  pointer-events: none;
}

path {
  vector-effect: non-scaling-stroke;
}

p {
  padding: 2px 7px;
  border-radius: 4px;
  background: #000b;
  color: white;
  pointer-events: none;
}

.slate {
  top: 6px;
  left: 6px;
  max-width: 70%;
}

button {
  top: 6px;
  right: 6px;
  padding-block: 2px;
}

.subtitle {
  bottom: 7%;
  left: 50%;
  width: max-content;
  max-width: 86%;
  text-align: center;
  translate: -50%;
}
</style>
