<script setup lang="ts">
import { type SceneReport, sidesInWords } from '#core/breakdown/report'
import type { Door } from '#core/show/set'
import TypedField from '../controls/TypedField.vue'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { useBreakdown } from './breakdown-store'

defineProps<{ report: SceneReport }>()
const [breakdown, scenes, shows] = [useBreakdown(), useScene(), useShow()]

const lead = (door: Door, place: string) =>
  breakdown.correct('Say where a door leads', {
    ...{ kind: 'putDoor', set: scenes.set!.id, was: door.name },
    item: { ...door, leads: place.toLowerCase().replace(/^the /, '') || undefined },
  })
</script>

<template>
  <section class="stack" aria-label="Places">
    <h3 class="caption">The set, and where its doors lead</h3>
    <div class="row">
      <p class="grow">{{ sidesInWords(report.sides) }}</p>
      <button
        title="Take left for right, with the set and the blocking on it"
        @click="shows.edit('Mirror the set', { kind: 'mirrorSet', set: scenes.set!.id })"
      >
        Mirror
      </button>
    </div>
    <TypedField
      v-for="door in scenes.set!.doors"
      :key="door.name"
      :label="door.name"
      :value="door.leads ?? ''"
      placeholder="The script does not say"
      :accept="(place) => lead(door, place)"
    />
    <p v-if="report.pieces.length > 0" class="quiet">{{ report.pieces.join(', ') }}</p>
  </section>
</template>
