<script setup lang="ts" generic="T extends string">
const props = defineProps<{
  label: string
  value: T
  choices: readonly (readonly [value: T, label: string])[]
  set(value: T): unknown
}>()

async function choose({ target }: Event) {
  const select = target as HTMLSelectElement
  await props.set(select.value as T)
  // It shows what is so, which a refused choice is not.
  select.value = props.value
}
</script>

<template>
  <label class="field">
    <span>{{ label }}</span>
    <select :value="value" :title="label" @change="choose">
      <option v-for="[choice, words] in choices" :key="choice" :value="choice">{{ words }}</option>
    </select>
  </label>
</template>
