<script setup lang="ts">
import { computed } from 'vue'
import { clockTime } from '#core/take/sample'
import { goToMoment } from '../state/whole-play'
import { useVenue } from './venue-store'

const store = useVenue()

const scenes = computed(() => store.troubles?.filter(({ troubles }) => troubles.length > 0))
</script>

<template>
  <section class="stack" aria-label="What no longer works">
    <div class="row">
      <h2 class="caption grow">What no longer works</h2>
      <button class="plain" title="Put this list away" @click="store.before = undefined">
        Close
      </button>
    </div>
    <p v-if="!scenes" class="quiet">Playing every scene here…</p>
    <p v-else class="quiet">
      {{ scenes.length > 0 ? 'These were not wrong' : 'Nothing is wrong here that was not' }} in
      {{ store.before?.name ?? 'the stock house' }}. No move has been changed.
    </p>
    <details
      v-for="{ id, title, troubles } in scenes"
      :key="id"
      class="card"
      :open="scenes!.length < 3"
    >
      <summary>{{ title }} · {{ troubles.length }}</summary>
      <p v-for="({ text, time }, at) in troubles" :key="at">
        <button class="link" title="Go to this moment" @click="goToMoment(id, time)">
          <span class="quiet">{{ clockTime(time) }}</span> {{ text }}
        </button>
      </p>
    </details>
  </section>
</template>

<style scoped>
summary {
  cursor: pointer;
}
details p {
  margin-top: 8px;
}
</style>
