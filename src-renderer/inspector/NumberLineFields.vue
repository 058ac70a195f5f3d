<script setup lang="ts">
import NumberField from '../controls/NumberField.vue'

import { computed } from 'vue'
import { FOOT } from '#core/show/units'
import { USUAL_NUMBER_LINE } from '#core/show/number-line'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import type { NumberLine } from '#core/show/set'

const [shows, scenes] = [useShow(), useScene()]
const line = computed(() => scenes.set!.numberLine)
const usual = computed(() =>
  shows.units === 'ft' ? { across: FOOT, deep: 3 * FOOT } : USUAL_NUMBER_LINE,
)
const set = (numberLine?: NumberLine) =>
  shows.edit('Change the number line', { kind: 'setNumberLine', set: scenes.set!.id, numberLine })
</script>

<template>
  <section class="stack" aria-label="Number line">
    <label class="row"
      ><input
        type="checkbox"
        :checked="!!line"
        title="Numbers along the front, and depth marks up the side"
        @change="set(line ? undefined : usual)"
      />A number line</label
    >
    <template v-if="line">
      <NumberField
        label="One number is"
        :value="line.across"
        :min="0.15"
        :max="5"
        :set="(across) => set({ ...line!, across })"
      />
      <NumberField
        label="One depth is"
        :value="line.deep"
        :min="0.15"
        :max="5"
        :set="(deep) => set({ ...line!, deep })"
      />
    </template>
  </section>
</template>
