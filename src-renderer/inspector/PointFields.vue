<script setup lang="ts">
import type { Point } from '#core/geometry/point'
import NumberField from '../controls/NumberField.vue'

defineProps<{ at: Point; set(at: Point): Promise<boolean> }>()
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
</template>
