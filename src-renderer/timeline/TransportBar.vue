<script setup lang="ts">
import {
  ChevronLeft,
  ChevronRight,
  Maximize2,
  Pause,
  Play,
  Repeat,
  SkipBack,
  SkipForward,
  Timer,
  ZoomIn,
  ZoomOut,
} from '@lucide/vue'
import { computed } from 'vue'
import { countInShort } from '#core/show/music'
import { cueAt } from '#core/take/counts'
import { clockTime } from '#core/take/sample'
import CommandButton from '../controls/CommandButton.vue'
import { playhead, RATES, usePlayback } from '../state/playback'
import { useScene } from '../state/scene-store'

defineProps<{ caption?: string }>()
const playback = usePlayback()
const now = computed(() => clockTime(playhead.value, 1))
const count = computed(() => {
  const { take } = useScene()
  const count = take?.music && cueAt(take, playhead.value)?.count
  return count && countInShort(count)
})
const inFractions = (rate: number) => ({ 0.25: '¼', 0.5: '½' })[rate] ?? rate
</script>

<template>
  <div class="row transport">
    <CommandButton id="previousMove" :icon="SkipBack" />
    <CommandButton id="previousLine" :icon="ChevronLeft" />
    <CommandButton id="play" class="play" :icon="playback.isPlaying ? Pause : Play" />
    <CommandButton id="nextLine" :icon="ChevronRight" />
    <CommandButton id="nextMove" :icon="SkipForward" />
    <p role="timer" aria-label="Time">
      <strong>{{ now }}</strong> <span class="quiet">/ {{ clockTime(playback.duration) }}</span>
    </p>
    <output v-if="count" aria-label="Bar and count" aria-live="off" role="note"
      >♪ {{ count }}</output
    >
    <select v-model="playback.rate" aria-label="Speed" title="Speed of playing (J and K)">
      <option v-for="rate in RATES" :key="rate" :value="rate">{{ inFractions(rate) }}×</option>
    </select>
    <CommandButton id="loop" :icon="Repeat" />
    <CommandButton id="addPause" :icon="Timer" />
    <span class="grow caption-of-drag">{{ caption }}</span>
    <CommandButton id="zoomTimelineOut" :icon="ZoomOut" />
    <CommandButton id="zoomTimelineIn" :icon="ZoomIn" />
    <CommandButton id="fitTimeline" :icon="Maximize2" />
  </div>
</template>

<style scoped>
.transport {
  gap: 2px;
  padding: 5px 10px 0;
}

.transport .play {
  width: 38px;
  background: var(--control);
}

p {
  min-width: 104px;
  margin-left: 10px;
  font-variant-numeric: tabular-nums;
}

output {
  min-width: 58px;
  color: var(--accent-text);
  font-variant-numeric: tabular-nums;
  font-weight: 650;
}

select {
  margin-right: 6px;
  padding: 3px 4px;
}

.caption-of-drag {
  color: var(--accent-text);
  text-align: center;
}
</style>
