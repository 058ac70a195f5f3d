<script setup lang="ts">
import { computed } from 'vue'
import { mergeInWords, wordsInWords } from '#core/export/review-text'
import { inProse } from '#core/show/character'
import CommandButton from '../shell/CommandButton.vue'
import { useShow } from '../shell/show-store'
import { useWorkspace } from '../shell/workspace'
import DoubtCard from './DoubtCard.vue'
import { goToLine, linesIn, merge, separate, settle } from './draft-actions'
import StrayList from './StrayList.vue'

const FIRST_FEW = 100
const [shows, workspace] = [useShow(), useWorkspace()]
const show = computed(() => shows.show!)
const lines = computed(() => linesIn(show.value))
const doubts = computed(() =>
  (show.value.review?.doubts ?? []).flatMap((doubt) =>
    lines.value.has(doubt.line) ? { doubt, ...lines.value.get(doubt.line)! } : [],
  ),
)
const merges = computed(() =>
  (show.value.review?.merges ?? []).filter(
    ({ from, into, lines }) =>
      shows.colours.has(into) && shows.colours.has(from) === (lines.length === 0),
  ),
)
const speeches = computed(() =>
  Map.groupBy(lines.value.values(), ({ line }) => (line.kind === 'speech' ? line.speaker : '')),
)
</script>

<template>
  <div class="stack review" role="group" aria-label="Review" tabindex="0">
    <div class="row">
      <p class="grow">
        <template v-if="show.review"
          ><b>{{ show.review.file }}</b> · {{ wordsInWords(show.review) }}</template
        >
        <template v-else
          >This show was not imported from a script, so there is no import to review.</template
        >
      </p>
      <CommandButton id="newDraft" />
    </div>
    <StrayList v-if="show.strays.length > 0" />
    <template v-if="show.review">
      <section class="stack" aria-label="Doubtful lines">
        <h3 class="caption">Doubtful lines · {{ doubts.length }}</h3>
        <ul class="stack">
          <DoubtCard
            v-for="each in doubts.slice(0, FIRST_FEW)"
            :key="each.doubt.id + show.review.file"
            v-bind="each"
          />
        </ul>
        <datalist id="review-cast">
          <option v-for="{ name } in show.cast" :key="name" :value="name" />
        </datalist>
      </section>
      <section class="stack" aria-label="The cast">
        <div class="row">
          <h3 class="caption grow">The cast · {{ show.cast.length }}</h3>
          <button
            v-if="merges.length > 1"
            class="plain"
            title="Leave every part as it was read"
            @click="shows.edit('Confirm the cast', settle(...merges.map(({ id }) => id)))"
          >
            All are right
          </button>
        </div>
        <p>
          <span v-for="{ name } in show.cast" :key="name" class="part"
            ><span class="ink" :style="{ '--who': shows.colourOf(name) }">{{ inProse(name) }}</span>
            {{ speeches.get(name)?.length ?? 0 }}</span
          >
        </p>
        <ul>
          <li v-for="each in merges" :key="each.id" class="row">
            <span class="grow">{{ mergeInWords(each) }}</span>
            <button
              v-if="each.lines.length > 0"
              class="plain"
              title="Make it a part of its own"
              @click="separate(each)"
            >
              Separate
            </button>
            <button v-else class="plain" title="Make them one part" @click="merge(each)">
              Merge
            </button>
            <button
              class="plain"
              title="Leave it as it was read"
              @click="shows.edit('Confirm the cast', settle(each.id))"
            >
              {{ each.lines.length > 0 ? 'Confirm' : 'Keep apart' }}
            </button>
          </li>
        </ul>
        <button class="link quiet" title="Open the Cast tab" @click="workspace.tab = 'cast'">
          Any part can be renamed or merged in the Cast tab.
        </button>
      </section>
      <section class="stack" aria-label="The scenes">
        <h3 class="caption">The scenes · {{ show.scenes.length }}</h3>
        <ul>
          <li v-for="{ id, title, lines: own } in show.scenes" :key="id">
            <button
              class="link"
              title="Show it in the script"
              :disabled="own.length === 0"
              @click="goToLine(id, own[0]!.id)"
            >
              {{ title }} <span class="quiet">{{ own.length }} lines</span>
            </button>
          </li>
        </ul>
      </section>
      <section class="stack" aria-label="Skipped">
        <h3 class="caption">Skipped · {{ show.review.skipped.length }}</h3>
        <details v-for="({ row, text }, at) in show.review.skipped" :key="at">
          <summary class="clipped">
            <span class="quiet">Line {{ row }}</span> {{ text.slice(0, 120) }}
          </summary>
          <pre>{{ text }}</pre>
        </details>
      </section>
    </template>
  </div>
</template>

<style>
.review {
  gap: 18px;
  margin: 8px 14px 14px;
  padding: 12px 14px;
  overflow: auto;
  border-radius: 10px;
  background: var(--frame);
}

.review pre {
  margin: 2px 0 0;
  font: 12px/1.45 var(--mono);
  white-space: pre-wrap;
}

.review .part {
  display: inline-block;
  margin-right: 14px;
}
</style>
