<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { Reviewed } from '#core/rehearsal/review'

const props = defineProps<{ steps: Reviewed[] }>()
const VERDICTS = { right: 'Right', prompted: 'Prompted', missed: 'Missed', shown: 'Shown' }

/** How often "Why?" has been asked of each step. */
const asked = reactive<number[]>([])
const summary = computed(() =>
  Object.keys(VERDICTS)
    .map((verdict) => ({
      verdict,
      count: props.steps.filter((step) => step.verdict === verdict).length,
    }))
    .filter(({ count }) => count > 0)
    .map(({ verdict, count }) => `${count} ${verdict}`)
    .join(', '),
)
</script>

<template>
  <div class="stack" role="group" aria-label="Review of the rehearsal">
    <p>Cues: {{ summary }}.</p>
    <div
      v-for="({ cue, label, verdict, slips, whys }, at) in steps"
      :key="at"
      class="card stack"
      role="group"
      :aria-label="label"
    >
      <p>
        <b :class="{ bad: verdict === 'missed' }">{{ VERDICTS[verdict] }}</b>: {{ label }}
      </p>
      <p v-if="cue" class="quiet">The cue is {{ cue }}</p>
      <p v-for="(slip, count) in slips" :key="count" class="quiet">{{ slip }}</p>
      <p v-for="why in whys.slice(0, asked[at] ?? 0)" :key="why">{{ why }}</p>
      <div v-if="(asked[at] ?? 0) < whys.length">
        <button
          class="link"
          title="The reasons that there were at the time"
          @click="asked[at] = (asked[at] ?? 0) + 1"
        >
          Why?
        </button>
      </div>
    </div>
  </div>
</template>

<style scoped>
.card {
  flex: none;
  gap: 3px;
}
</style>
