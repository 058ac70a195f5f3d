<script setup lang="ts">
import type { Point } from '#core/geometry/point'
import { numberIn, numberAt } from '#core/show/number-line'
import NumberField from '../controls/NumberField.vue'
import TypedField from '../controls/TypedField.vue'
import { useScene } from '../state/scene-store'

const props = defineProps<{ at: Point; set(at: Point): Promise<boolean> | boolean }>()
const scenes = useScene()

function accept(typed: string) {
  const number = numberIn(typed, scenes.set!.numberLine!)
  return number?.words === typed
    ? props.set(number.at)
    : 'Write it as R4 @2: the number, and then the depth.'
}
</script>

<template>
  <NumberField
    label="Left of centre"
    :value="at[0]"
    :min="-100"
    :max="100"
    :set="(x) => set([x, at[1]])"
  />
  <NumberField
    label="Upstage"
    :value="at[1]"
    :min="-100"
    :max="100"
    :set="(y) => set([at[0], y])"
  />
  <TypedField
    v-if="scenes.set?.numberLine"
    label="By the numbers"
    :value="numberAt(at, scenes.set.numberLine)"
    :accept="accept"
  />
</template>
