<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { clamp, type Point } from '#core/geometry/point'
import type { Curve } from '#core/knowledge/tendencies'

const props = defineProps<{ curve: Curve }>()
const emit = defineEmits<{ change: [curve: Curve] }>()

/** Metres that the axes reach, and pixels a metre along each. */
const [FARTHEST, MOST] = [6, 2]
const [ACROSS, UP] = [72, 42]
const STEP = 0.05
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-0.1, 0],
  ArrowRight: [0.1, 0],
  ArrowUp: [0, 0.1],
  ArrowDown: [0, -0.1],
}

const chart = useTemplateRef('chart')
const points = ref(props.curve)
const held = ref<number>()
const drawn = computed(() => points.value.map(([metres, by]): Point => [metres * ACROSS, -by * UP]))
const line = computed(() =>
  [[0, drawn.value[0]![1]], ...drawn.value, [FARTHEST * ACROSS, drawn.value.at(-1)![1]]].join(' '),
)

watch(
  () => props.curve,
  (curve) => (points.value = curve),
)

const stepped = (value: number) => Number((Math.round(value / STEP) * STEP).toFixed(2))

function valueAt({ clientX, clientY }: MouseEvent): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    chart.value!.getScreenCTM()!.inverse(),
  )
  return [x / ACROSS, -y / UP]
}

/** A point cannot pass its neighbours. */
function place(index: number, [metres, by]: Point) {
  const [low, high] = [
    (points.value[index - 1]?.[0] ?? -0.1) + 0.1,
    (points.value[index + 1]?.[0] ?? FARTHEST + 0.1) - 0.1,
  ]
  points.value = points.value.with(index, [
    stepped(clamp(metres, low, high)),
    stepped(clamp(by, -MOST, MOST)),
  ])
}

function release() {
  if (held.value !== undefined && String(points.value) !== String(props.curve))
    emit('change', points.value)
  held.value = undefined
}

function add(event: MouseEvent) {
  const [metres, by] = valueAt(event).map(stepped) as Point
  const isCrowded =
    points.value.length >= 12 || points.value.some(([other]) => Math.abs(other - metres) < 0.15)
  if (isCrowded || metres < 0 || metres > FARTHEST) return
  emit(
    'change',
    [...points.value, [metres, clamp(by, -MOST, MOST)] as Point].sort((a, b) => a[0] - b[0]),
  )
}

function onKey(event: KeyboardEvent, index: number) {
  const [by, [metres, shift]] = [ARROWS[event.key], points.value[index]!]
  if (by) place(index, [metres + by[0], shift + by[1]])
  else if (event.key === 'Delete' && points.value.length > 2)
    points.value = points.value.toSpliced(index, 1)
  else return
  event.preventDefault()
  emit('change', points.value)
}

useEventListener(
  'pointermove',
  (event) => held.value !== undefined && place(held.value, valueAt(event)),
)
useEventListener('pointerup', release)
useEventListener(
  'keydown',
  ({ key }) =>
    key === 'Escape' &&
    held.value !== undefined &&
    ([points.value, held.value] = [props.curve, undefined]),
)
</script>

<template>
  <figure>
    <svg
      ref="chart"
      viewBox="-78 -96 530 212"
      role="group"
      aria-label="Tendency curve"
      @dblclick="add"
    >
      <g class="grid">
        <template v-for="metres in FARTHEST + 1" :key="metres">
          <path :d="`M${(metres - 1) * ACROSS} ${-MOST * UP}v${2 * MOST * UP}`" />
          <text :x="(metres - 1) * ACROSS" :y="MOST * UP + 16" text-anchor="middle">
            {{ metres - 1 }} m
          </text>
        </template>
        <template v-for="by in [-2, -1, 0, 1, 2]" :key="by">
          <path :d="`M0 ${-by * UP}h${FARTHEST * ACROSS}`" :class="{ zero: by === 0 }" />
          <text x="-10" :y="-by * UP + 4" text-anchor="end">
            {{ by === 0 ? 'no pull' : `${Math.abs(by)} m ${by > 0 ? 'away' : 'nearer'}` }}
          </text>
        </template>
      </g>
      <polyline :points="line" />
      <circle
        v-for="([x, y], index) in drawn"
        :key="index"
        :cx="x"
        :cy="y"
        r="6"
        tabindex="0"
        role="slider"
        :aria-label="`Pull at ${points[index]![0]} m`"
        :aria-valuenow="points[index]![1]"
        :aria-valuemin="-MOST"
        :aria-valuemax="MOST"
        @pointerdown="held = index"
        @keydown="onKey($event, index)"
      >
        <title>Drag it, or use the arrow keys. Delete takes it out.</title>
      </circle>
    </svg>
    <figcaption class="quiet">
      How far a path is likeliest to bend, by its distance from the cause. Double-click to add a
      point.
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  max-width: 530px;
  margin: 0;
  font-size: 11px;
  touch-action: none;
  user-select: none;
}

.grid path {
  stroke: var(--hover);
}

.grid .zero {
  stroke: var(--quiet);
}

text {
  fill: var(--quiet);
}

polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2;
}

circle {
  fill: var(--accent);
  stroke: var(--frame);
  cursor: grab;
}
</style>
