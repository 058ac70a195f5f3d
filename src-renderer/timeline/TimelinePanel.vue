<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch, watchEffect } from 'vue'
import { clockTime } from '#core/take/sample'
import { useCameras } from '../state/cameras-store'
import { useEnsemble } from '../state/ensemble-store'
import { useMinds } from '../state/minds-store'
import { playhead, usePlayback } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { onSignal } from '../state/signals'
import { characterLanes, sceneLanes } from './lanes'
import {
  scrolledX,
  secondsShown,
  tickSeconds,
  type TimeScale,
  within,
  zoomedAbout,
  zoomedX,
} from './time-scale'
import { useTimelineInput } from './timeline-input'
import TimelineLane from './TimelineLane.vue'
import TransportBar from './TransportBar.vue'
import { useWorkspace } from '../state/workspace'

/** Pixels a second at which a move is wide enough to read. */
const USUAL_ZOOM = 16

const [scenes, playback, selection] = [useScene(), usePlayback(), useSelection()]
const [minds, cameras] = [useMinds(), useCameras()]
const [surface, ruler, needle] = [
  useTemplateRef('surface'),
  useTemplateRef('ruler'),
  useTemplateRef('needle'),
]
const { width } = useElementSize(ruler)
const workspace = useWorkspace()
const scale = computed<TimeScale>({
  get: () =>
    within(
      { zoom: USUAL_ZOOM, start: 0, ...workspace.timelineZoom, width: Math.max(1, width.value) },
      playback.duration,
    ),
  set: ({ zoom, start }) => (workspace.timelineZoom = { zoom, start }),
})
watch(
  () => scenes.id,
  () => (workspace.timelineZoom &&= { ...workspace.timelineZoom, start: 0 }),
  { flush: 'sync' },
)
const { scrub, grab, caption } = useTimelineInput(surface, ruler, scale)

const lanes = computed(() => (scenes.take ? characterLanes(scenes.take, minds.awareness) : []))
const fixedLanes = computed(() =>
  scenes.view ? sceneLanes(scenes.view, scenes.scene!, cameras, useEnsemble()) : [],
)

// The page holds a screenful either side, so that scrolling seldom has to change it.
const screenful = computed(() => secondsShown(scale.value))
const from = computed(() => (Math.floor(scale.value.start / screenful.value) - 1) * screenful.value)
const to = computed(() => from.value + 3.5 * screenful.value)
const ticks = computed(() => {
  const step = tickSeconds(scale.value)
  const first = Math.max(0, Math.ceil(from.value / step))
  return Array.from(
    { length: Math.ceil((to.value - from.value) / step) },
    (_, at) => (first + at) * step,
  )
})

function zoomBy(
  factor: number,
  x = Math.min(Math.max(0, scrolledX(scale.value, playhead.value)), width.value),
) {
  scale.value = zoomedAbout(scale.value, factor, x, playback.duration)
}

function onWheel(event: WheelEvent) {
  const sideways = event.shiftKey ? event.deltaY || event.deltaX : event.deltaX
  if (event.ctrlKey || event.metaKey)
    zoomBy(Math.exp(-event.deltaY / 300), event.clientX - ruler.value!.getBoundingClientRect().left)
  else if (event.shiftKey || Math.abs(sideways) > Math.abs(event.deltaY))
    scale.value = { ...scale.value, start: scale.value.start + sideways / scale.value.zoom }
  else return
  event.preventDefault()
}

watch(playhead, (time) => {
  const x = scrolledX(scale.value, time)
  if (x < 0 || x > width.value)
    scale.value = {
      ...scale.value,
      start: time - (playback.isPlaying ? 0.05 : 0.3) * screenful.value,
    }
})
watch(
  [() => selection.figures[0], () => minds.awareness?.who],
  () =>
    surface.value
      ?.querySelector('.chosen')
      ?.scrollIntoView({ block: minds.awareness ? 'start' : 'nearest' }),
  { flush: 'post' },
)
// Set by hand, since it moves at every frame and nothing else here does.
watchEffect(() =>
  needle.value?.style.setProperty(
    'transform',
    `translateX(${scrolledX(scale.value, playhead.value)}px)`,
  ),
)
onSignal({
  zoomTimelineIn: () => zoomBy(1.6),
  zoomTimelineOut: () => zoomBy(1 / 1.6),
  fitTimeline: () => zoomBy(1e-9),
})
</script>

<template>
  <section aria-label="Timeline">
    <TransportBar :caption="caption" />
    <div
      ref="surface"
      class="surface"
      :style="{ '--scroll': `${scrolledX(scale, 0)}px` }"
      @pointerdown="scenes.take && scrub($event)"
      @wheel="onWheel"
    >
      <div
        ref="ruler"
        class="ruler quiet"
        title="Drag to scrub. Ctrl + wheel zooms, and Shift + wheel scrolls."
      >
        <div class="scrolled">
          <i
            v-if="playback.loop"
            class="loop"
            :style="{
              left: `${zoomedX(scale, playback.loop.start)}px`,
              width: `${zoomedX(scale, playback.loop.end - playback.loop.start)}px`,
            }"
          />
          <span v-for="time in ticks" :key="time" :style="{ left: `${zoomedX(scale, time)}px` }">{{
            clockTime(time)
          }}</span>
        </div>
      </div>
      <div class="lanes" tabindex="0" role="group" aria-label="Characters">
        <TimelineLane
          v-for="lane in lanes"
          :key="lane.who ?? ` ${lane.label}`"
          v-bind="{ lane, from, to }"
          :zoom="scale.zoom"
          @grab="grab"
        />
      </div>
      <div class="fixed">
        <TimelineLane
          v-for="lane in fixedLanes"
          :key="lane.label"
          v-bind="{ lane, from, to }"
          :zoom="scale.zoom"
          @grab="grab"
        />
      </div>
      <div class="over"><i ref="needle" class="needle" /></div>
    </div>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

.surface {
  --names: 122px;
  position: relative;
  display: grid;
  grid-template: 18px minmax(0, max-content) auto / minmax(0, 1fr);
  align-content: start;
  padding-bottom: 4px;
  touch-action: none;
  user-select: none;
}

.ruler {
  margin: 0 12px 0 var(--names);
  overflow: hidden;
  font-size: 10px;
  cursor: col-resize;
}

.scrolled {
  position: relative;
  height: 100%;
  transform: translateX(var(--scroll));
}

.scrolled > * {
  position: absolute;
  inset-block: 3px 1px;
}

.scrolled span {
  padding-left: 4px;
  border-left: 1px solid var(--hover);
}

.loop {
  border-radius: 3px;
  background: var(--accent-wash);
}

.lanes {
  overflow: hidden auto;
  scrollbar-gutter: stable;
}

.fixed {
  border-top: 1px solid var(--line);
  margin-right: 12px;
}

.over {
  position: absolute;
  inset: 0 12px 0 var(--names);
  overflow: hidden;
  pointer-events: none;
}

.needle {
  position: absolute;
  inset: 0 auto 0 0;
  width: 2px;
  background: var(--accent-text);
  will-change: transform;
}
</style>
