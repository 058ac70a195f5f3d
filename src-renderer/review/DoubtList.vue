<script setup lang="ts">
import { computed } from 'vue'
import type { Review } from '#core/show/review'
import { linesIn } from '../state/draft-actions'
import { useShow } from '../state/show-store'
import DoubtCard from './DoubtCard.vue'

const FIRST_FEW = 100
const props = defineProps<{ doubts: Review['doubts'] }>()
const shows = useShow()
const open = computed(() => {
  const lines = linesIn(shows.show!)
  return props.doubts.flatMap((doubt) =>
    lines.has(doubt.line) ? { doubt, ...lines.get(doubt.line)! } : [],
  )
})
</script>

<template>
  <section class="stack" aria-label="Doubtful lines">
    <h3 class="caption">Doubtful lines · {{ open.length }}</h3>
    <ul class="stack">
      <DoubtCard
        v-for="each in open.slice(0, FIRST_FEW)"
        :key="each.doubt.line + each.doubt.source"
        v-bind="each"
      />
    </ul>
    <datalist id="review-cast">
      <option v-for="{ name } in shows.show!.cast" :key="name" :value="name" />
    </datalist>
  </section>
</template>
