<script setup lang="ts">
import { computed } from 'vue'
import { missedFrom } from '#core/stagecraft/missed'
import { clockTime } from '#core/take/sample'
import { drawnSeats } from '../stage/tools/house-plan'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'

const props = defineProps<{ index: number }>()
const [scenes, selection] = [useScene(), useSelection()]
const seat = computed(() => drawnSeats(scenes.set!)[props.index])
const missed = computed(() => (seat.value ? missedFrom(seat.value, scenes.take!) : []))
const seconds = computed(() =>
  Math.round(missed.value.reduce((sum, { start, end }) => sum + end - start, 0)),
)
</script>

<template>
  <section v-if="seat" class="stack" aria-label="Seat">
    <h2 class="caption">Seat</h2>
    <p class="headline">{{ seat.name }}</p>
    <p v-if="missed.length === 0" class="quiet">
      It sees the face of whoever speaks, all through the scene.
    </p>
    <template v-else>
      <p class="quiet">It misses the speaker’s face for {{ seconds }} s in all.</p>
      <ul class="card stack">
        <li v-for="({ start, end, text }, at) in missed" :key="at">
          <button class="link" title="Go to this moment" @click="selection.scrubTo(start + 0.2)">
            <span class="quiet">{{ clockTime(start) }}</span> {{ text }},
            {{ Math.max(1, Math.round(end - start)) }} s
          </button>
        </li>
      </ul>
    </template>
  </section>
</template>
