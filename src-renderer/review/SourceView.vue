<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import type { ProofEntry } from '#core/import/review/proof'
import { inProse } from '#core/show/character'
import { useShow } from '../state/show-store'
import EntryTools from './EntryTools.vue'
import { sectionsOf, useReview } from './review-store'

const ROLES = {
  heading: 'Heading',
  name: 'Speech',
  speech: '',
  lyric: 'Lyric',
  aside: '',
  direction: 'Direction',
  matter: 'Skipped',
}

const props = defineProps<{ proof: ProofEntry[] }>()
const [shows, review] = [useShow(), useReview()]
const list = useTemplateRef('list')
const sections = computed(() => sectionsOf(props.proof))
/** An entry of the section that is showing. */
const within = ref(
  review.picked ??
    Math.max(
      0,
      props.proof.findIndex(({ scene }) => scene),
    ),
)
const section = computed(() => sections.value.findLast(({ first }) => first <= within.value)!)
const indexes = computed(() =>
  Array.from(
    { length: section.value.end - section.value.first },
    (_, at) => section.value.first + at,
  ),
)
const alike = computed(() => new Set(review.offer?.alike))

watch(
  () => [review.picked, review.offer] as const,
  async ([picked]) => {
    if (picked === undefined) return
    within.value = picked
    await nextTick()
    list.value?.querySelector('.picked')?.scrollIntoView({ block: 'nearest' })
  },
  { immediate: true },
)

function turnTo({ target }: Event) {
  within.value = Number((target as HTMLSelectElement).value)
  list.value!.scrollTop = 0
}

const showNext = (others: number[]) =>
  (review.picked = others.find((at) => at > review.picked!) ?? others[0])
</script>

<template>
  <fieldset class="stack source" aria-label="Source and reading" :disabled="review.isBusy">
    <div class="row">
      <select
        :value="section.first"
        aria-label="Part of the source"
        title="Part of the source"
        @change="turnTo"
      >
        <option v-for="{ title, first } in sections" :key="first" :value="first">
          {{ title ?? 'Before the play' }}
        </option>
      </select>
      <span class="quiet">Pick a paragraph to correct it.</span>
    </div>
    <div v-if="review.offer" class="card row wrap offer" role="group" aria-label="Others like it">
      <span class="grow">
        {{ review.offer.alike.length }} other
        {{ review.offer.alike.length > 1 ? 'paragraphs are' : 'paragraph is' }} like it.
      </span>
      <button class="plain" title="Go to the next of them" @click="showNext(review.offer.alike)">
        Show the next
      </button>
      <button class="plain" title="Leave the others as they are" @click="review.offer = undefined">
        Only this one
      </button>
      <button
        class="primary"
        title="Correct them in the same way"
        @click="review.correct({ ...review.offer.request, andAlike: true })"
      >
        Correct all {{ review.offer.alike.length }}
      </button>
    </div>
    <ol ref="list">
      <li
        v-for="at in indexes"
        :key="at"
        :class="[proof[at]!.role, { picked: at === review.picked, alike: alike.has(at) }]"
      >
        <button
          class="entry plain"
          :title="`Correct line ${proof[at]!.row}`"
          :aria-expanded="at === review.picked"
          @click="review.picked = at === review.picked ? undefined : at"
        >
          <span class="quiet number">{{ proof[at]!.row }}</span>
          <pre>{{ proof[at]!.source }}</pre>
          <span class="reading">
            <b v-if="proof[at]!.scene" class="scene">{{ proof[at]!.scene }}</b>
            <b
              v-if="proof[at]!.speaker"
              class="ink"
              :style="{ '--who': shows.colourOf(proof[at]!.speaker!) }"
              >{{ inProse(proof[at]!.speaker!) }}</b
            >
            <span v-else-if="ROLES[proof[at]!.role]" class="caption">{{
              ROLES[proof[at]!.role]
            }}</span>
            <component
              :is="kind === 'direction' ? 'i' : 'span'"
              v-for="({ kind, text }, part) in proof[at]!.reading"
              :key="part"
              >{{ text }}</component
            >
          </span>
        </button>
        <EntryTools
          v-if="at === review.picked"
          :index="at"
          :entry="proof[at]!"
          :is-first="!proof.slice(0, at).some(({ scene }) => scene)"
        />
      </li>
    </ol>
  </fieldset>
</template>

<style scoped>
.source,
ol {
  min-height: 0;
}

ol {
  overflow: auto;
}

li {
  border-left: 2px solid transparent;
}

.picked {
  border-radius: 8px;
  background: var(--card);
}

.alike {
  border-color: var(--accent);
}

.offer {
  background: var(--accent-wash);
}

.entry {
  display: grid;
  grid-template-columns: 34px minmax(0, 1fr) minmax(0, 1fr);
  align-items: start;
  gap: 12px;
  width: 100%;
  padding: 3px 6px;
  text-align: left;
}

.number {
  font-size: 11px;
  text-align: right;
}

.matter pre {
  color: var(--quiet);
}

.reading {
  font-family: var(--serif);
  font-size: 14px;
  overflow-wrap: anywhere;
}

.reading > * {
  margin-right: 0.4em;
}

.reading .caption {
  font-family: 'Inter Variable', system-ui, sans-serif;
}

.reading i {
  color: var(--quiet);
}

.lyric .reading {
  white-space: pre-line;
}

.scene {
  display: block;
  color: var(--accent-text);
}
</style>
