<script setup lang="ts">
import type { Review } from '#core/show/review'
import { useReview } from './review-store'

defineProps<{ skipped: Review['skipped'] }>()
const review = useReview()

function takeBack(row: number) {
  const proof = review.proof!
  const first = proof.findIndex((entry) => entry.row === row && entry.role === 'matter')
  const end = proof.findIndex((entry, at) => at > first && entry.role !== 'matter')
  const last = review.entry((end < 0 ? proof.length : end) - 1)
  return review.correct({ kind: 'label', first: review.entry(first), last, as: 'play' })
}
</script>

<template>
  <section class="stack" aria-label="Skipped">
    <h3 class="caption">Skipped · {{ skipped.length }}</h3>
    <details v-for="({ row, text }, at) in skipped" :key="at">
      <summary class="clipped">
        <span class="quiet">Line {{ row }}</span> {{ text.slice(0, 120) }}
      </summary>
      <div v-if="review.proof" class="row">
        <button title="Read all of it as part of the play" @click="takeBack(row)">
          Take it back in
        </button>
        <button class="plain" title="To take back only some of it" @click="review.showRow(row)">
          Show it in the source
        </button>
      </div>
      <pre>{{ text }}</pre>
    </details>
  </section>
</template>
