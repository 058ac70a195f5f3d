<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { along } from '#core/geometry/curves'
import { clamp, mix } from '#core/geometry/point'

/** With `hasFixedEnds` the first and last values cannot be dragged. */
const props = defineProps<{ label: string; range: [number, number]; hasFixedEnds?: boolean }>()
const values = defineModel<number[]>({ required: true })
const [WIDTH, HEIGHT] = [280, 64]
const chart = useTemplateRef('chart')
const held = ref<{ index: number; before: number[] }>()

const yOf = (value: number) =>
  (HEIGHT * (props.range[1] - value)) / (props.range[1] - props.range[0])
const xOf = (index: number) => (WIDTH * index) / (values.value.length - 1)
const line = computed(() =>
  Array.from(
    { length: 43 },
    (_, at) => `${(WIDTH * at) / 42},${yOf(along(values.value, at / 42))}`,
  ).join(' '),
)
const free = computed(() =>
  [...values.value.keys()].slice(props.hasFixedEnds ? 1 : 0, props.hasFixedEnds ? -1 : undefined),
)

function set(index: number, value: number) {
  values.value = values.value.with(index, Number(clamp(value, ...props.range).toPrecision(3)))
}

const step = (index: number, by: number) =>
  set(index, values.value[index]! + (by * (props.range[1] - props.range[0])) / 40)

useEventListener('pointermove', ({ clientX, clientY }) => {
  if (!held.value) return
  const { y } = new DOMPoint(clientX, clientY).matrixTransform(
    chart.value!.getScreenCTM()!.inverse(),
  )
  set(held.value.index, mix(props.range[1], props.range[0], y / HEIGHT))
})
useEventListener('pointerup', () => (held.value = undefined))
useEventListener(
  'keydown',
  ({ key }) =>
    key === 'Escape' && held.value && ([values.value, held.value] = [held.value.before, undefined]),
)
</script>

<template>
  <figure>
    <figcaption class="quiet">{{ label }}</figcaption>
    <svg
      ref="chart"
      :viewBox="`-8 -8 ${WIDTH + 16} ${HEIGHT + 16}`"
      role="group"
      :aria-label="label"
    >
      <path :d="`M0 ${yOf(0)}h${WIDTH}`" />
      <polyline :points="line" />
      <circle
        v-for="index in free"
        :key="index"
        :cx="xOf(index)"
        :cy="yOf(values[index]!)"
        r="5"
        tabindex="0"
        role="slider"
        :aria-label="`Point ${index + 1}`"
        :aria-valuenow="values[index]"
        :aria-valuemin="range[0]"
        :aria-valuemax="range[1]"
        @pointerdown="held = { index, before: values }"
        @keydown.up.prevent="step(index, 1)"
        @keydown.down.prevent="step(index, -1)"
      >
        <title>Drag it up or down</title>
      </circle>
    </svg>
  </figure>
</template>

<style scoped>
figure {
  margin: 0;
  touch-action: none;
  user-select: none;
}

svg {
  display: block;
  border-radius: 6px;
  background: var(--card);
}

path {
  stroke: var(--hover);
}

polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 1.5;
}

circle {
  fill: var(--accent);
  cursor: ns-resize;
}
</style>
