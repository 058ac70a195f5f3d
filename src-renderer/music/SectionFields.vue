<script setup lang="ts">
import { X } from '@lucide/vue'
import { useTimeoutFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import { clamp } from '#core/geometry/point'
import { type Section, tappedTempo } from '#core/show/music'
import IconButton from '../controls/IconButton.vue'
import NumberField from '../controls/NumberField.vue'
import { useMessages } from '../state/messages'
import { playhead, usePlayback } from '../state/playback'

const props = defineProps<{
  section: Section
  first: number
  isOnly: boolean
  /** `tapped` is when in the scene a count was tapped, if it was playing. */
  set(section: Section | undefined, tapped?: number): Promise<boolean>
}>()
const playback = usePlayback()
const change = (changes: Partial<Section>) => props.set({ ...props.section, ...changes })
const bars = computed(() =>
  props.section.bars > 1
    ? `Bars ${props.first} to ${props.first + props.section.bars - 1}`
    : `Bar ${props.first}`,
)

/** Milliseconds without a tap, after which the tempo is set. */
const REST = 2500
const taps = ref<number[]>([])
const tapped = computed(() => tappedTempo(taps.value))
let wasPlaying = false
const settle = useTimeoutFn(
  () => {
    const { tempo, first } = tapped.value ?? {}
    taps.value = []
    if (!tempo) return useMessages().refuse('Tap at least four counts in a row.')
    void props.set(
      { ...props.section, tempo: clamp(tempo, 20, 400) },
      wasPlaying ? first : undefined,
    )
  },
  REST,
  { immediate: false },
)

/** By the scene's own clock while it plays, so that it can be tapped at any speed. */
function tap({ timeStamp }: Event) {
  if (wasPlaying !== playback.isPlaying) taps.value = []
  wasPlaying = playback.isPlaying
  taps.value.push(wasPlaying ? playhead.value : timeStamp / 1000)
  settle.start()
}
</script>

<template>
  <div class="stack" role="group" :aria-label="bars">
    <div class="row">
      <h4 class="caption grow">{{ bars }}</h4>
      <button
        title="Press it on each count, four times or more, and then stop"
        @pointerdown="tap"
        @keydown.enter.prevent="tap"
        @keydown.space.prevent="tap"
      >
        {{ taps.length === 0 ? 'Tap the tempo' : `Tapping: ${tapped?.tempo ?? '…'}` }}
      </button>
      <IconButton v-if="!isOnly" :icon="X" label="Take these bars out" @click="set(undefined)" />
    </div>
    <NumberField
      label="Bars"
      unit=""
      :value="section.bars"
      :min="1"
      :max="999"
      :set="(count) => change({ bars: Math.round(count) })"
    />
    <NumberField
      label="Counts a bar"
      unit=""
      :value="section.beats"
      :min="1"
      :max="16"
      :set="(beats) => change({ beats: Math.round(beats) })"
    />
    <NumberField
      label="Tempo"
      unit="a minute"
      :value="section.tempo"
      :min="20"
      :max="400"
      :set="(tempo) => change({ tempo })"
    />
    <label class="field">
      <span>Vamp</span>
      <span
        ><input
          type="checkbox"
          title="These bars go round until the next tied word is ready"
          :checked="!!section.vamp"
          @change="change({ vamp: section.vamp ? undefined : 1 })"
      /></span>
    </label>
    <NumberField
      v-if="section.vamp"
      label="Least times"
      unit=""
      :value="section.vamp"
      :min="1"
      :max="50"
      :set="(vamp) => change({ vamp: Math.round(vamp) })"
    />
  </div>
</template>

<style scoped>
.stack {
  padding-top: 6px;
  border-top: 1px solid var(--line);
}
</style>
