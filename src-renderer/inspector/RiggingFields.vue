<script setup lang="ts">
import type { Piece } from '#core/show/set'
import ChoiceField from '../controls/ChoiceField.vue'
import NumberField from '../controls/NumberField.vue'
import { addSceneryCue } from '../state/cue-actions'

defineProps<{ piece: Piece; change(changes: Partial<Piece>): Promise<boolean> }>()

const RIGGINGS = [
  ['', 'Not rigged'],
  ['truck', 'A truck'],
  ['revolve', 'A revolve'],
  ['flown', 'Flown'],
  ['trap', 'A trap'],
  ['curtain', 'A curtain'],
] as const
</script>

<template>
  <ChoiceField
    label="Rigged as"
    :value="piece.rigged ?? ''"
    :choices="RIGGINGS"
    :set="(rigged) => change({ rigged: rigged || undefined, lift: undefined })"
  />
  <NumberField
    v-if="piece.rigged === 'flown' || piece.rigged === 'curtain'"
    label="Starts out by"
    :value="piece.lift ?? 0"
    :min="0"
    :max="50"
    :set="(lift) => change({ lift: lift || undefined })"
  />
  <NumberField
    v-if="piece.rigged === 'trap'"
    label="Starts down by"
    :value="-(piece.lift ?? 0)"
    :min="0"
    :max="10"
    :set="(drop) => change({ lift: -drop || undefined })"
  />
  <button
    v-if="piece.rigged"
    title="Move it on the picked word, or at the playhead"
    @click="addSceneryCue(piece)"
  >
    Give it a cue
  </button>
</template>
