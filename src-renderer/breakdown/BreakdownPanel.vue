<script setup lang="ts">
import { computed } from 'vue'
import { FOREIGN } from '#core/breakdown/report'
import { rulingInWords } from '#core/show/ruling'
import { useScene } from '../state/scene-store'
import { useBreakdown } from './breakdown-store'
import CueList from './CueList.vue'
import HappeningList from './HappeningList.vue'
import PlaceList from './PlaceList.vue'
import PresenceChart from './PresenceChart.vue'
import PropList from './PropList.vue'
import StoryDoubts from './StoryDoubts.vue'
import WordsLink from './WordsLink.vue'

const [breakdown, scenes] = [useBreakdown(), useScene()]
const report = computed(() => breakdown.report)
</script>

<template>
  <div
    class="stack breakdown"
    role="group"
    aria-label="Breakdown"
    tabindex="0"
    :aria-busy="!report"
  >
    <template v-if="report">
      <p v-if="!report.isEnglish" class="card" role="note">{{ FOREIGN }}</p>
      <PresenceChart :report="report" />
      <StoryDoubts :doubts="report.doubts" />
      <HappeningList :report="report" />
      <PlaceList :report="report" />
      <PropList :report="report" />
      <CueList :cues="report.cues" />
      <section v-if="report.unread.length > 0" class="stack" aria-label="Not understood">
        <h3 class="caption">Not understood, so nobody moves · {{ report.unread.length }}</h3>
        <ul>
          <li v-for="(direction, index) in report.unread" :key="index" class="row">
            <WordsLink :at="direction" class="clipped quiet">{{ direction.text }}</WordsLink>
          </li>
        </ul>
      </section>
      <section v-if="report.rulings.length > 0" class="stack" aria-label="Settled by you">
        <h3 class="caption">Settled by you · {{ report.rulings.length }}</h3>
        <ul>
          <li v-for="(ruling, index) in report.rulings" :key="index" class="row">
            <WordsLink :at="ruling">{{ rulingInWords(ruling) }}</WordsLink>
            <span class="grow" />
            <button
              class="plain"
              title="Leave it to the script again"
              @click="
                breakdown.correct('Withdraw a correction', {
                  kind: 'removeRuling',
                  scene: scenes.id,
                  ruling,
                })
              "
            >
              Withdraw
            </button>
          </li>
        </ul>
      </section>
    </template>
  </div>
</template>

<style>
.breakdown {
  gap: 20px;
  min-height: 0;
  margin: 8px 14px 14px;
  padding: 12px 14px;
  overflow: auto;
  border-radius: 10px;
  background: var(--frame);
}

.breakdown li.row {
  min-height: 28px;
}

.breakdown li.row + li.row {
  border-top: 1px solid var(--line);
}

.breakdown li :is(select, input, button:not(.link)) {
  padding: 2px 8px;
}

.breakdown select {
  flex: none;
  max-width: 150px;
}
</style>
