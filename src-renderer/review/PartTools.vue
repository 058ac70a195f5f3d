<script setup lang="ts">
import { computed } from 'vue'
import { type Character, inProse } from '#core/show/character'
import { mergeParts, renamePart } from '../state/draft-actions'
import ChoiceField from '../controls/ChoiceField.vue'
import { useMessages } from '../state/messages'
import { useShow } from '../state/show-store'
import TypedField from '../controls/TypedField.vue'
import { sectionsOf, useReview } from './review-store'

const { part } = defineProps<{ part: Character }>()
const [shows, review] = [useShow(), useReview()]
const STRIKES = [
  ['', 'Choose what its speeches are…'],
  ['direction', 'They are directions'],
  ['speech', 'They belong to the speech before'],
  ['matter', 'They are no part of the play'],
] as const

const others = computed(() =>
  shows.show!.cast.flatMap(({ name }) =>
    name === part.name ? [] : [[name, inProse(name)] as const],
  ),
)
const first = computed(() => review.proof?.find(({ speaker }) => speaker === part.name))
const sections = computed(() =>
  sectionsOf(review.proof ?? []).filter(({ first, end }) =>
    review.proof!.slice(first, end).some(({ speaker }) => speaker === part.name),
  ),
)

function split(at: string) {
  const { title, first, end } = sections.value[Number(at)]!
  const label = `Who says ${inProse(part.name)}’s speeches in ${title}`
  const range = { first: review.entry(first), last: review.entry(end - 1) }
  const accept = (name: string) =>
    review.correct({ kind: 'recast', from: part.name, name, ...range })
  useMessages().ask({ title: 'Split the part', label, action: 'Split', accept })
}
</script>

<template>
  <div class="card stack" role="group" :aria-label="inProse(part.name)">
    <TypedField
      label="Name"
      :of="part.name"
      :value="part.name"
      :accept="(name) => renamePart(part, name)"
    />
    <ChoiceField
      label="Merge into"
      value=""
      :choices="[['', 'Choose a part…'], ...others]"
      :set="(into) => mergeParts(part.name, into)"
    />
    <template v-if="review.proof">
      <ChoiceField
        v-if="sections.length > 1"
        label="Split off"
        value=""
        :choices="[
          ['', 'Choose the scene in which it is someone else…'],
          ...sections.map(({ title }, at) => [String(at), title ?? ''] as const),
        ]"
        :set="split"
      />
      <ChoiceField
        label="Strike"
        value=""
        :choices="STRIKES"
        :set="(as) => as && review.correct({ kind: 'strike', name: part.name, as })"
      />
      <button
        v-if="first"
        class="link quiet clipped"
        title="Show it in the source"
        @click="review.showRow(first.row)"
      >
        Line {{ first.row }}: {{ first.source }}
      </button>
    </template>
  </div>
</template>
