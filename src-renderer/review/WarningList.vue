<script setup lang="ts">
import type { Review } from '#core/show/review'
import { settle } from '../state/draft-actions'
import { useShow } from '../state/show-store'
import { useReview } from './review-store'

defineProps<{ warnings: Review['warnings'] }>()
const [shows, review] = [useShow(), useReview()]
</script>

<template>
  <ul v-if="warnings.length > 0" class="stack" aria-label="Warnings">
    <li v-for="{ id, text, row, about } in warnings" :key="id" class="card row wrap">
      <p class="grow bad" role="alert">{{ text }}</p>
      <button v-if="row && review.proof" title="Show it in the source" @click="review.showRow(row)">
        Show me
      </button>
      <template v-if="about === 'brackets'">
        <button
          title="Read them all as directions"
          @click="review.correct({ kind: 'brackets', areDirections: true })"
        >
          Directions
        </button>
        <button
          title="Read them as spoken"
          @click="review.correct({ kind: 'brackets', areDirections: false })"
        >
          Spoken
        </button>
      </template>
      <button
        class="plain"
        title="Leave it as it was read"
        @click="shows.edit('Confirm the reading', settle(id))"
      >
        It is right
      </button>
    </li>
  </ul>
</template>
