<script setup lang="ts">
import { computed } from 'vue'
import { FARM_SETTINGS, type FarmSettings, typedSetting } from '#core/export/farm-settings'
import TypedField from '../controls/TypedField.vue'

const props = defineProps<{ isCluster: boolean }>()
const settings = defineModel<FarmSettings>({ required: true })
const shown = computed(() =>
  (Object.keys(FARM_SETTINGS) as (keyof FarmSettings)[]).filter(
    (name) => props.isCluster || FARM_SETTINGS[name].isLocalToo,
  ),
)

function set(name: keyof FarmSettings, text: string) {
  const { value, refusal } = text
    ? typedSetting(name, text)
    : { value: undefined, refusal: undefined }
  if (!refusal) settings.value = { ...settings.value, [name]: value }
  return refusal ?? true
}
</script>

<template>
  <details>
    <summary class="quiet" title="Any that is empty is the export’s own, or the cluster’s">
      Settings
    </summary>
    <div class="fields">
      <TypedField
        v-for="name in shown"
        :key="name"
        :label="FARM_SETTINGS[name].label"
        :placeholder="`Such as ${FARM_SETTINGS[name].example}`"
        :value="`${settings[name] ?? ''}`"
        :accept="(text) => set(name, text)"
      />
    </div>
  </details>
</template>

<style scoped>
summary {
  cursor: pointer;
}

.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
  gap: 6px 18px;
  margin-top: 6px;
}

.fields :deep(.field) {
  grid-template-columns: 140px minmax(0, 1fr);
}
</style>
