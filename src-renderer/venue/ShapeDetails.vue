<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { degrees, FULL_FRONT, turn } from '#core/geometry/angle'
import { rounded } from '#core/geometry/point'
import { isUpright, ROOF } from '#core/show/housing'
import type { SeatBlock, Venue, VenuePart } from '#core/show/venue'
import IconButton from '../controls/IconButton.vue'
import NumberField from '../controls/NumberField.vue'
import TypedField from '../controls/TypedField.vue'
import PointFields from '../inspector/PointFields.vue'
import { frameOfPiece, reshaped } from '../stage/tools/reshaping'
import { type Chosen, outlineOf, withChanged } from './venue-shapes'
import { useVenue } from './venue-store'

const props = defineProps<{ venue: Venue; chosen: Chosen }>()

const store = useVenue()

const COUNTS = {
  rows: ['Rows', 1, 100],
  seatsARow: ['Seats in a row', 1, 200],
  firstNumber: ['First number', 0, 9999],
} as const
const LENGTHS = {
  level: ['First row’s floor', -10, 50],
  rise: ['Each row rises', 0, 2],
  pitch: ['Row to row', 0.4, 5],
  spacing: ['Seat to seat', 0.3, 3],
} as const
const SIZES = { width: 'Width', depth: 'Depth' }

const block = computed(() =>
  props.chosen.list === 'blocks'
    ? props.venue.blocks.find(({ name }) => name === props.chosen.name)
    : undefined,
)
const part = computed(() =>
  props.chosen.list === 'parts'
    ? props.venue.parts.find(({ name }) => name === props.chosen.name)
    : undefined,
)
const piece = computed(() => {
  const outline = outlineOf(props.venue, props.chosen)
  return outline && ({ name: '', outline, height: 0, use: 'floor' } as const)
})

const change = (changes: Partial<VenuePart & SeatBlock>) =>
  store.change(
    `Change the ${props.chosen.name ?? 'stage'}`,
    withChanged(props.venue, props.chosen, changes),
  )

const reshape = (changes: Parameters<typeof reshaped>[1]) =>
  change({ outline: reshaped(piece.value!, changes).outline })

async function rename(name: string) {
  if (!name) return 'It needs a name.'
  const { list } = props.chosen
  const isDone = await change({ name })
  if (isDone) store.chosen = { list, name }
  return isDone
}

function remove() {
  const {
    venue,
    chosen: { list, name },
  } = props
  if (list !== 'stage')
    return store.change(`Delete the ${name}`, {
      ...venue,
      [list]: venue[list].filter((each) => each.name !== name),
    })
}
</script>

<template>
  <section v-if="block || piece" class="stack" aria-label="Selected part">
    <div class="row">
      <h2 class="caption grow">{{ block ? 'Block of seats' : (part?.kind ?? 'Stage') }}</h2>
      <IconButton v-if="chosen.name" :icon="Trash2" label="Delete this part" @click="remove" />
    </div>
    <TypedField v-if="chosen.name" label="Name" :value="chosen.name" :accept="rename" />
    <template v-if="block">
      <PointFields :at="block.at" :set="(at) => change({ at })" />
      <NumberField
        label="Turned"
        unit="°"
        :value="Math.round(turn(-FULL_FRONT, block.facing) / degrees(1))"
        :min="-180"
        :max="180"
        :set="(angle) => change({ facing: rounded(degrees(angle) - FULL_FRONT) })"
      />
      <NumberField
        v-for="([label, min, max], key) in COUNTS"
        :key="key"
        v-bind="{ label, min, max }"
        unit=""
        :value="block[key]"
        :set="(value) => change({ [key]: value })"
      />
      <TypedField
        label="First row"
        :value="block.firstRow"
        :accept="(typed) => change({ firstRow: typed.toUpperCase() })"
      />
      <NumberField
        v-for="([label, min, max], key) in LENGTHS"
        :key="key"
        v-bind="{ label, min, max }"
        :value="block[key]"
        :set="(value) => change({ [key]: value })"
      />
      <NumberField
        label="Curve’s radius"
        title="0 for straight rows"
        :value="block.radius ?? 0"
        :min="0"
        :max="200"
        :set="(radius) => change({ radius: radius || undefined })"
      />
      <label class="field"
        ><span>A balcony</span
        ><span
          ><input
            type="checkbox"
            title="It then has a front, which can hide the edge of the stage"
            :checked="block.isBalcony"
            @change="
              change({
                isBalcony: !block.isBalcony,
                level: block.isBalcony || block.level > 2 ? block.level : 3,
              })
            " /></span
      ></label>
    </template>
    <template v-else>
      <PointFields :at="frameOfPiece(piece!).centre" :set="(centre) => reshape({ centre })" />
      <NumberField
        v-for="(label, key) in SIZES"
        :key="key"
        :label="label"
        :value="frameOfPiece(piece!)[key]"
        :min="0.05"
        :max="200"
        :set="(size) => reshape({ [key]: size })"
      />
      <NumberField
        v-if="part && isUpright(part)"
        label="Height"
        :value="part.height ?? ROOF"
        :min="0.1"
        :max="50"
        :set="(height) => change({ height })"
      />
    </template>
  </section>
</template>
