<script setup lang="ts">
import { computed } from 'vue'
import { clamp, rounded } from '#core/geometry/point'
import { boundsOf } from '#core/geometry/polygon'
import { counted } from '#core/show/counted'
import type { Venue } from '#core/show/venue'
import ChoiceField from '../controls/ChoiceField.vue'
import NumberField from '../controls/NumberField.vue'
import TypedField from '../controls/TypedField.vue'
import type { Chosen } from './venue-shapes'
import { useVenue } from './venue-store'

const props = defineProps<{ venue: Venue }>()

const store = useVenue()

const MACHINERY = { hasFlies: 'Flies', hasTraps: 'Room for traps' }
const OPENING = {
  width: ['Its width', 2, 100],
  height: ['Its height', 2, 50],
  upstage: ['It is upstage by', -50, 50],
} as const

const change = (changes: Partial<Venue>) =>
  store.change('Change the venue', { ...props.venue, ...changes })

const choices = computed(() => [
  ['', 'Choose…'] as const,
  ['stage', 'stage'] as const,
  ...(['blocks', 'parts'] as const).flatMap((list) =>
    props.venue[list].map(({ name }) => [`${list} ${name}`, name] as const),
  ),
])

function choose(choice: string) {
  const [list, ...name] = choice.split(' ')
  store.chosen = { list: list as Chosen['list'], name: name.join(' ') || undefined }
}

function toggleProscenium() {
  const { minX, maxX, minY } = boundsOf(props.venue.stage)
  const usual = { upstage: minY, width: clamp(rounded(0.8 * (maxX - minX)), 2, 100), height: 5 }
  return change({ proscenium: props.venue.proscenium ? undefined : usual })
}
</script>

<template>
  <section class="stack" aria-label="This venue">
    <h2 class="caption">This venue</h2>
    <TypedField
      label="Venue’s name"
      :value="venue.name"
      :accept="(name) => (name ? change({ name }) : 'It needs a name.')"
    />
    <ChoiceField label="Change a part" value="" :choices="choices" :set="choose" />
    <label class="field"
      ><span>Proscenium</span
      ><span
        ><input
          type="checkbox"
          title="Whether it has one"
          :checked="!!venue.proscenium"
          @change="toggleProscenium" /></span
    ></label>
    <template v-if="venue.proscenium">
      <NumberField
        v-for="([label, min, max], key) in OPENING"
        :key="key"
        v-bind="{ label, min, max }"
        :value="venue.proscenium[key]"
        :set="(value) => change({ proscenium: { ...venue.proscenium!, [key]: value } })"
      />
    </template>
    <label v-for="(label, key) in MACHINERY" :key="key" class="field"
      ><span>{{ label }}</span
      ><span
        ><input
          type="checkbox"
          title="Whether it has them"
          :checked="venue[key]"
          @change="change({ [key]: !venue[key] })" /></span
    ></label>
    <p v-if="venue.seats.length > 0" class="quiet">
      {{ counted(venue.seats.length, 'seat') }} came from a list.
      <button class="link" title="Take them out" @click="change({ seats: [] })">
        <u>Remove them</u>
      </button>
    </p>
  </section>
</template>
