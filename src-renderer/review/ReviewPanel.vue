<script setup lang="ts">
import { computed, watch } from 'vue'
import { wordsInWords } from '#core/export/review-text'
import StrayList from '../drafts/StrayList.vue'
import CommandButton from '../controls/CommandButton.vue'
import { useShow } from '../state/show-store'
import CastReview from './CastReview.vue'
import DoubtList from './DoubtList.vue'
import { useReview } from './review-store'
import SceneReview from './SceneReview.vue'
import SkippedList from './SkippedList.vue'
import SourceView from './SourceView.vue'
import WarningList from './WarningList.vue'

const [shows, review] = [useShow(), useReview()]
const show = computed(() => shows.show!)

// Undo, a new draft and a change of cast all alter the reading.
watch(
  () => [show.value.manuscript, show.value.review?.corrections, show.value.cast],
  (now, before) => {
    if (now.every((each, at) => each === before?.[at]) || review.isBusy) return
    review.offer = undefined
    void review.refresh()
  },
  { immediate: true },
)
</script>

<template>
  <div class="stack review" role="group" aria-label="Review" :aria-busy="review.isBusy">
    <div class="row wrap">
      <p v-if="show.review" class="grow">
        <b>{{ show.review.file }}</b> · {{ wordsInWords(show.review) }}
      </p>
      <p v-else class="grow">
        This show was not imported from a script, so there is no import to review.
      </p>
      <CommandButton id="newDraft" />
    </div>
    <div v-if="show.manuscript" class="row">
      <button
        class="plain"
        title="What there is to check"
        :aria-pressed="review.page === 'findings'"
        @click="review.page = 'findings'"
      >
        Findings
      </button>
      <button
        class="plain"
        title="The file, beside how it was read"
        :aria-pressed="review.page === 'source'"
        @click="review.page = 'source'"
      >
        Source and reading
      </button>
    </div>
    <SourceView v-if="review.page === 'source' && review.proof" :proof="review.proof" />
    <fieldset
      v-else
      class="stack findings"
      tabindex="0"
      aria-label="Findings"
      :disabled="review.isBusy"
    >
      <StrayList v-if="show.strays.length > 0" />
      <template v-if="show.review">
        <p v-if="!show.manuscript" class="quiet">
          This show does not keep its script’s file. Import that as a new draft to correct the
          reading beside it.
        </p>
        <WarningList :warnings="show.review.warnings" />
        <CastReview :merges="show.review.merges" />
        <SceneReview />
        <DoubtList :doubts="show.review.doubts" />
        <SkippedList :skipped="show.review.skipped" />
        <section
          v-if="show.review.corrections.length > 0"
          class="stack"
          aria-label="Your corrections"
        >
          <h3 class="caption">Your corrections · {{ show.review.corrections.length }}</h3>
          <p class="quiet">They are made again in each new draft.</p>
          <ul>
            <li v-for="({ says }, index) in show.review.corrections" :key="index" class="row">
              <span class="grow">{{ says }}</span>
              <button
                class="plain"
                title="Read it as it was before"
                @click="review.correct({ kind: 'withdraw', index })"
              >
                Withdraw
              </button>
            </li>
          </ul>
        </section>
      </template>
    </fieldset>
  </div>
</template>

<style>
.review {
  min-height: 0;
  margin: 8px 14px 14px;
  padding: 12px 14px;
  border-radius: 10px;
  background: var(--frame);
}

.review fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}

.review .findings {
  gap: 18px;
  min-height: 0;
  overflow: auto;
}

.review pre {
  margin: 2px 0 0;
  font: 12px/1.45 var(--mono);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  tab-size: 2;
}
</style>
