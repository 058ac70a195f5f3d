<script setup lang="ts">
import { computed } from 'vue'
import { degrees } from '#core/geometry/angle'
import { centreOf } from '#core/geometry/point'
import type { SceneryMove } from '#core/show/remark'
import ChoiceField from '../controls/ChoiceField.vue'
import NumberField from '../controls/NumberField.vue'
import { usualMoveOf } from '../state/cue-actions'
import { useScene } from '../state/scene-store'
import PointFields from './PointFields.vue'

const props = defineProps<{ move: SceneryMove; set(move: SceneryMove): Promise<boolean> }>()

const scenes = useScene()

const pieceCalled = (name: string) => scenes.set!.pieces.find((each) => each.name === name)
const piece = computed(() => pieceCalled(props.move.piece))
const choices = computed(() =>
  [
    ...new Set([
      props.move.piece,
      ...scenes.set!.pieces.filter(({ rigged }) => rigged).map(({ name }) => name),
    ]),
  ].map((name) => [name, name] as const),
)

const is = (kinds: RegExp) => kinds.test(piece.value?.rigged ?? 'truck')
const change = (changes: Partial<SceneryMove>) => props.set({ ...props.move, ...changes })
</script>

<template>
  <ChoiceField
    label="Moves"
    :value="move.piece"
    :choices="choices"
    :set="(name) => set(usualMoveOf(pieceCalled(name)!))"
  />
  <template v-if="piece">
    <PointFields
      v-if="is(/truck|curtain/)"
      :at="move.to ?? centreOf(piece.outline)"
      :set="(to) => change({ to })"
    />
    <NumberField
      v-if="is(/truck|revolve/)"
      label="Turned to"
      unit="°"
      :value="Math.round((move.turn ?? 0) / degrees(1))"
      :min="-3600"
      :max="3600"
      :set="(angle) => change({ turn: degrees(angle) })"
    />
    <NumberField
      v-if="is(/flown|curtain/)"
      label="Out by"
      :value="move.lift ?? 0"
      :min="0"
      :max="50"
      :set="(lift) => change({ lift })"
    />
    <NumberField
      v-if="is(/trap/)"
      label="Down by"
      :value="-(move.lift ?? 0)"
      :min="0"
      :max="10"
      :set="(drop) => change({ lift: -drop })"
    />
  </template>
  <NumberField
    label="Takes"
    unit="s"
    :value="move.seconds"
    :min="0"
    :max="600"
    :set="(seconds) => change({ seconds })"
  />
</template>
