<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { distance, type Point } from '#core/geometry/point'
import { boundsOf } from '#core/geometry/polygon'
import type { StageSet } from '#core/show/set'

const props = defineProps<{ set: StageSet; places: Point[]; walks: Point[][] }>()
const emit = defineEmits<{ draw: [curve: Point[]] }>()
const plan = useTemplateRef('plan')
const frame = computed(() => {
  const { minX, maxX, minY, maxY } = boundsOf(props.set.floor)
  return `${minX - 0.3} ${-maxY - 0.3} ${maxX - minX + 0.6} ${maxY - minY + 0.6}`
})
let curve: Point[] | undefined

function begin({ currentTarget, pointerId }: PointerEvent) {
  ;(currentTarget as Element).setPointerCapture(pointerId)
  curve = []
}

function extend({ clientX, clientY }: PointerEvent) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    plan.value!.getScreenCTM()!.inverse(),
  )
  // Closer points would only add the hand's tremor to its length.
  if (!curve || distance(curve.at(-1) ?? [Infinity, 0], [x, y]) < 0.25) return
  if (curve.push([x, y]) > 1) emit('draw', [...curve])
}

const finish = () => (curve = undefined)
</script>

<template>
  <svg
    :viewBox="frame"
    role="img"
    aria-label="The formation. Drag to draw a curve."
    @pointerdown="(begin($event), extend($event))"
    @pointermove="extend"
    @lostpointercapture="finish"
  >
    <g ref="plan" transform="scale(1 -1)">
      <polygon class="floor" :points="set.floor.join(' ')" />
      <polygon v-for="{ name, outline } in set.pieces" :key="name" :points="outline.join(' ')" />
      <polyline v-for="(walk, at) in walks" :key="at" :points="walk.join(' ')" />
      <circle v-for="([x, y], at) in places" :key="at" :cx="x" :cy="y" r="0.22" />
    </g>
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  height: 190px;
  cursor: crosshair;
  touch-action: none;
}
polygon,
polyline {
  fill: none;
  stroke: var(--quiet);
  stroke-width: 0.03;
}
.floor {
  fill: var(--well);
}
circle {
  fill: var(--accent);
}
</style>
