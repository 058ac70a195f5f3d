<script setup lang="ts">
import { computed } from 'vue'
import { BLACKOUT, FULL_LIGHT } from '#core/show/light'
import type { LightState } from '#core/show/remark'
import ChoiceField from '../controls/ChoiceField.vue'
import NumberField from '../controls/NumberField.vue'
import { useScene } from '../state/scene-store'

const props = defineProps<{ light?: LightState; set(light?: LightState): Promise<boolean> }>()

const scenes = useScene()

const STATES = {
  called: undefined,
  full: FULL_LIGHT,
  blackout: BLACKOUT,
  levels: { ...FULL_LIGHT, general: 0.3 },
}
const CHOICES = [
  ['called', 'No change shown'],
  ['full', 'Full light'],
  ['blackout', 'Blackout'],
  ['levels', 'These levels'],
] as const

const state = computed(() => {
  const { general, up = [] } = props.light ?? {}
  return general === undefined
    ? 'called'
    : up.length > 0 || general % 1 > 0
      ? 'levels'
      : general
        ? 'full'
        : 'blackout'
})

const levelOf = (pool: string) => props.light!.up.find(({ name }) => name === pool)?.level ?? 0

function setLevel(name: string, level: number) {
  const others = props.light!.up.filter((each) => each.name !== name)
  return props.set({ ...props.light!, up: level > 0 ? [...others, { name, level }] : others })
}
</script>

<template>
  <ChoiceField
    label="Light"
    :value="state"
    :choices="CHOICES"
    :set="(choice) => set(STATES[choice])"
  />
  <template v-if="light">
    <NumberField
      label="General"
      unit="%"
      :value="100 * light.general"
      :min="0"
      :max="100"
      :set="(level) => set({ ...light!, general: level / 100 })"
    />
    <NumberField
      v-for="{ name } in scenes.set!.lights"
      :key="name"
      :label="name"
      unit="%"
      :value="100 * levelOf(name)"
      :min="0"
      :max="100"
      :set="(level) => setLevel(name, level / 100)"
    />
    <NumberField
      label="Fade"
      unit="s"
      :value="light.seconds"
      :min="0"
      :max="600"
      :set="(seconds) => set({ ...light!, seconds })"
    />
  </template>
</template>
