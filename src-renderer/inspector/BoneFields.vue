<script setup lang="ts">
import { computed } from 'vue'
import { matchedBones, ROLES } from '#core/body/bone-names'
import { puppetOf } from '#core/body/puppet'
import { isBadInput } from '#core/show/bad-input'
import type { Character } from '#core/show/character'
import ChoiceField from '../controls/ChoiceField.vue'
import { useOwnModels } from '../house/own-models'

const props = defineProps<{
  character: Character
  set(bones: Record<string, string>): Promise<boolean>
}>()
const own = useOwnModels()
const solids = computed(() => own.models.get(props.character.model ?? ''))
const bones = computed(() => solids.value?.[0]?.rigging?.bones ?? [])
const matched = computed(() => matchedBones(bones.value, props.character.bones))
const choices = computed(() => [
  ['', 'None'] as const,
  ...bones.value.map(({ name }) => [name, name] as const),
])

const trouble = computed(() => {
  try {
    return void puppetOf(props.character, own.models)
  } catch (error) {
    if (isBadInput(error)) return error.message
    throw error
  }
})
</script>

<template>
  <template v-if="solids">
    <p v-if="trouble" class="bad" role="alert">
      {{ trouble }}. Until that is mended the mannequin stands in, and the scene cannot be exported.
    </p>
    <details :open="!!trouble">
      <summary class="quiet" title="Which of the model’s bones is which">Bones</summary>
      <div class="stack">
        <ChoiceField
          v-for="{ joint, label } in ROLES"
          :key="joint"
          :label="label[0]!.toUpperCase() + label.slice(1)"
          :value="bones[matched.get(joint) ?? -1]?.name ?? ''"
          :choices="choices"
          :set="(bone) => set({ ...character.bones, [joint]: bone })"
        />
      </div>
    </details>
  </template>
</template>

<style scoped>
summary {
  margin-bottom: 6px;
  cursor: pointer;
}
</style>
