<script setup lang="ts">
defineProps<{ label: string; choices: (readonly [value: string, words: string])[] }>()
const chosen = defineModel<string[]>({ required: true })
const toggle = (value: string) =>
  (chosen.value = [...new Set(chosen.value).symmetricDifference(new Set([value]))])
</script>

<template>
  <div class="row wrap toggles" role="group" :aria-label="label">
    <span class="quiet">{{ label }}</span>
    <button
      v-for="[value, words] in choices"
      :key="value"
      :title="`${label}: ${words}`"
      :aria-pressed="chosen.includes(value)"
      @click="toggle(value)"
    >
      {{ words }}
    </button>
  </div>
</template>

<style scoped>
.toggles {
  max-height: 130px;
  gap: 4px;
  overflow: auto;
  font-size: 12px;
}
button {
  max-width: 100%;
  padding: 3px 8px;
}
</style>
