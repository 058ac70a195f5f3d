<script setup lang="ts">
import { computed, ref } from 'vue'
import { mergeInWords } from '#core/export/review-text'
import { tally } from '#core/import/text/words'
import { inProse } from '#core/show/character'
import type { Review } from '#core/show/review'
import { mergeParts, settle } from '../state/draft-actions'
import { useShow } from '../state/show-store'
import PartTools from './PartTools.vue'
import { useReview } from './review-store'

const props = defineProps<{ merges: Review['merges'] }>()
const [shows, review] = [useShow(), useReview()]
const chosen = ref<string>()
const part = computed(() => shows.show!.cast.find(({ name }) => name === chosen.value))
const open = computed(() =>
  props.merges.filter(
    ({ from, into, lines }) =>
      shows.colours.has(into) && (lines.length > 0 || shows.colours.has(from)),
  ),
)
const speeches = computed(() =>
  tally(
    shows.show!.scenes.flatMap(({ lines }) =>
      lines.flatMap((line) => (line.kind === 'speech' ? line.speaker : [])),
    ),
  ),
)
</script>

<template>
  <section class="stack" aria-label="The cast">
    <div class="row">
      <h3 class="caption grow">The cast · {{ shows.show!.cast.length }}</h3>
      <button
        v-if="open.length > 1"
        class="plain"
        title="Leave every part as it was read"
        @click="shows.edit('Confirm the cast', settle(...open.map(({ id }) => id)))"
      >
        All are right
      </button>
    </div>
    <div class="row wrap parts">
      <button
        v-for="{ name } in shows.show!.cast"
        :key="name"
        class="plain"
        title="Rename, merge, split or strike this part"
        :aria-pressed="name === chosen"
        @click="chosen = name === chosen ? undefined : name"
      >
        <span class="ink" :style="{ '--who': shows.colourOf(name) }">{{ inProse(name) }}</span>
        {{ speeches.get(name) ?? 0 }}
      </button>
    </div>
    <PartTools v-if="part" :key="part.name" :part="part" />
    <ul class="stack merges">
      <li v-for="each in open" :key="each.id" class="row">
        <span class="grow">{{ mergeInWords(each) }}</span>
        <button
          v-if="each.lines.length === 0"
          title="Make them one part"
          @click="mergeParts(each.from, each.into, settle(each.id))"
        >
          Merge
        </button>
        <button
          v-else-if="review.proof"
          class="plain"
          title="Make it a part of its own"
          @click="review.correct({ kind: 'recast', from: each.from, name: each.from })"
        >
          Separate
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
  </section>
</template>

<style scoped>
.parts,
.merges {
  gap: 2px;
}
</style>
