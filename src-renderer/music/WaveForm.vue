<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import type { Sound } from '#core/take/take'
import { useShow } from '../state/show-store'

/** Only what lies between `from` and `to`, in seconds of the scene, is drawn. */
const props = defineProps<{ sound: Sound; zoom: number; from: number; to: number }>()
const shows = useShow()
const recording = computed(() =>
  shows.show!.recordings.find(({ name }) => name === props.sound.name),
)
const heard = computedAsync(async () => {
  const wanted = recording.value
  const { peaksOf, PEAKS_A_SECOND } = await import('./peaks')
  return { peaks: (await (wanted && peaksOf(wanted).catch(() => []))) ?? [], rate: PEAKS_A_SECOND }
})
const start = computed(() => Math.max(props.from, props.sound.start))
const width = computed(() =>
  Math.max(1, Math.round((Math.min(props.to, props.sound.end) - start.value) * props.zoom)),
)

/** An upright stroke for each pixel. */
const strokes = computed(() => {
  const { peaks = [], rate = 1 } = heard.value ?? {}
  const indexAtX = (x: number) =>
    Math.floor((props.sound.from + start.value - props.sound.start + x / props.zoom) * rate)
  return Array.from({ length: width.value }, (_, x) => {
    const peak = Math.max(
      0,
      ...peaks.slice(indexAtX(x), Math.max(indexAtX(x) + 1, indexAtX(x + 1))),
    )
    return peak > 0 ? `M${x + 0.5} ${(-peak).toFixed(2)}V${peak.toFixed(2)}` : ''
  }).join('')
})
</script>

<template>
  <svg
    role="img"
    :aria-label="`Waveform of ${sound.name}`"
    :viewBox="`0 -1 ${width} 2`"
    preserveAspectRatio="none"
    :style="{ left: `${start * zoom}px`, '--span': `${width}px` }"
  >
    <path :d="strokes" />
  </svg>
</template>

<style scoped>
svg {
  height: 100%;
  stroke: var(--accent-text);
}
</style>
