<script setup lang="ts">
import { computed, ref } from 'vue'
import { clamp, type Point } from '#core/geometry/point'
import { boundsOf } from '#core/geometry/polygon'
import type { StageSet } from '#core/show/set'

type Spot = [x: number, y: number, z: number]

/** The set seen level, with handles that can be dragged or moved by the arrow keys. A `level` has only a height. */
const props = defineProps<{
  set: StageSet
  handles: { name: string; spot: Spot; isLevel?: boolean }[]
  way?: Spot[]
  dots?: Spot[]
  move(index: number, spot: Spot): unknown
}>()

/** In the drawing's own units, and in metres. */
const [WIDTH, HEIGHT, MARGIN, NUDGE] = [260, 140, 10, 0.1]
const axis = ref<0 | 1>(1)
const dragged = ref<{ index: number; spot: Spot }>()

const span = computed(() => {
  const { minX, maxX, minY, maxY } = boundsOf(props.set.floor)
  return axis.value === 0 ? ([minX, maxX] as Point) : ([minY, maxY] as Point)
})
const top = computed(() =>
  Math.ceil(Math.max(4, ...props.handles.map(({ spot }) => 1.4 * spot[2]))),
)
const across = (metres: number) =>
  MARGIN + ((WIDTH - 2 * MARGIN) * (metres - span.value[0])) / (span.value[1] - span.value[0])
const up = (metres: number) => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * metres) / top.value
const drawn = (spot: Spot): Point => [across(spot[axis.value]), up(spot[2])]

const pieces = computed(() =>
  props.set.pieces
    .filter(({ height }) => height > 0)
    .map(({ name, outline, base = 0, height }) => {
      const ends = outline.map((corner) => across(corner[axis.value]))
      const x = Math.min(...ends)
      return {
        name,
        box: { x, y: up(height), width: Math.max(...ends) - x, height: up(base) - up(height) },
      }
    }),
)
const shown = computed(() =>
  props.handles.map((handle, index) => {
    const spot = dragged.value?.index === index ? dragged.value.spot : handle.spot
    return {
      ...handle,
      spot,
      at: handle.isLevel ? ([WIDTH * (0.35 + 0.3 * index), up(spot[2])] as Point) : drawn(spot),
    }
  }),
)

function placed(index: number, along: number, height: number): Spot {
  const tidy = (metres: number) => Number(metres.toFixed(1))
  const { spot, isLevel } = props.handles[index]!
  const raised = spot.with(2, tidy(Math.max(0, height)))
  return (isLevel ? raised : raised.with(axis.value, tidy(clamp(along, ...span.value)))) as Spot
}

function grab(index: number, event: PointerEvent) {
  ;(event.target as Element).setPointerCapture(event.pointerId)
  dragged.value = { index, spot: props.handles[index]!.spot }
}

function drag({ target, clientX, clientY }: PointerEvent) {
  if (!dragged.value) return
  const toDrawing = (target as SVGGraphicsElement).getScreenCTM()!.inverse()
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDrawing)
  const along = (x - across(0)) / (across(1) - across(0))
  dragged.value.spot = placed(dragged.value.index, along, (y - up(0)) / (up(1) - up(0)))
}

async function drop() {
  const { index, spot } = dragged.value ?? {}
  if (spot && spot.join() !== props.handles[index!]!.spot.join()) await props.move(index!, spot)
  dragged.value = undefined
}

function nudge(index: number, right: number, higher: number) {
  const { spot } = props.handles[index]!
  props.move(index, placed(index, spot[axis.value] + NUDGE * right, spot[2] + NUDGE * higher))
}
</script>

<template>
  <figure>
    <svg :viewBox="`0 0 ${WIDTH} ${HEIGHT}`" role="group" aria-label="Elevation">
      <rect v-for="{ name, box } in pieces" :key="name" v-bind="box" class="piece">
        <title>{{ name }}</title>
      </rect>
      <line x1="0" :x2="WIDTH" :y1="up(0)" :y2="up(0)" class="floor" />
      <text x="3" :y="up(top) + 3">{{ top }} m</text>
      <circle
        v-for="(dot, at) in dots"
        :key="at"
        :cx="drawn(dot)[0]"
        :cy="drawn(dot)[1]"
        r="1.5"
        class="dot"
      />
      <polyline v-if="way" :points="way.map(drawn).join(' ')" class="way" />
      <g v-for="({ name, spot, at, isLevel }, index) in shown" :key="name">
        <line v-if="isLevel" x1="0" :x2="WIDTH" :y1="at[1]" :y2="at[1]" class="way" />
        <text :x="at[0]" :y="at[1] - 9" text-anchor="middle">{{ spot[2].toFixed(1) }} m</text>
        <circle
          :cx="at[0]"
          :cy="at[1]"
          r="6"
          class="handle"
          role="slider"
          tabindex="0"
          :aria-label="name"
          :aria-valuenow="spot[2]"
          @pointerdown="grab(index, $event)"
          @pointermove="drag"
          @pointerup="drop"
          @pointercancel="dragged = undefined"
          @keydown.up.stop.prevent="nudge(index, 0, 1)"
          @keydown.down.stop.prevent="nudge(index, 0, -1)"
          @keydown.left.stop.prevent="nudge(index, -1, 0)"
          @keydown.right.stop.prevent="nudge(index, 1, 0)"
        >
          <title>{{ name }}: drag it, or use the arrow keys</title>
        </circle>
      </g>
    </svg>
    <figcaption class="row quiet">
      <span class="grow">{{ axis ? 'From the side: downstage is left' : 'From the front' }}</span>
      <button class="link" title="Look from the other direction" @click="axis = axis ? 0 : 1">
        {{ axis ? 'Front' : 'Side' }}
      </button>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  margin: 0;
}

svg {
  width: 100%;
  touch-action: none;
}

text {
  font-size: 9px;
  fill: currentcolor;
}

.piece {
  fill: currentcolor;
  opacity: 0.18;
}

.dot {
  fill: currentcolor;
}

.floor {
  stroke: currentcolor;
}

.way {
  fill: none;
  stroke: var(--accent);
  stroke-dasharray: 4 3;
}

.handle {
  fill: var(--accent);
  cursor: grab;
}
</style>
