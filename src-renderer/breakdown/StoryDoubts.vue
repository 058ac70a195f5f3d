<script setup lang="ts">
import { ref } from 'vue'
import type { Doubt } from '#core/breakdown/story/intent'
import { useBreakdown } from './breakdown-store'
import WordsLink from './WordsLink.vue'

const FIRST_FEW = 4
defineProps<{ doubts: Doubt[] }>()
const breakdown = useBreakdown()
const showsAll = ref(false)
</script>

<template>
  <section class="stack" aria-label="Doubts">
    <h3 class="caption">Doubts, the weightiest first · {{ doubts.length }}</h3>
    <ul v-if="doubts.length > 0">
      <li
        v-for="doubt in showsAll ? doubts : doubts.slice(0, FIRST_FEW)"
        :key="doubt.question + doubt.line"
        class="row"
      >
        <WordsLink :at="doubt">{{ doubt.question }}</WordsLink>
        <span class="grow" />
        <button
          v-for="{ label, ruling, isTaken } in doubt.answers"
          :key="label"
          :aria-pressed="!!isTaken"
          :title="isTaken ? 'Confirm it' : 'Mend all that follows from it'"
          @click="breakdown.rule(ruling, 'Answer a doubt')"
        >
          {{ label }}
        </button>
      </li>
    </ul>
    <p v-else class="quiet">There are none in this scene.</p>
    <button
      v-if="!showsAll && doubts.length > FIRST_FEW"
      class="link quiet"
      title="Show every doubt"
      @click="showsAll = true"
    >
      {{ doubts.length - FIRST_FEW }} more…
    </button>
  </section>
</template>
