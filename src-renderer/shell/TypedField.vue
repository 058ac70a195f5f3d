<script setup lang="ts">
import { ref, watch } from 'vue'

/** `accept` gives the reason for refusing what was typed, or false if something else has said why. */
const props = defineProps<{
  label: string
  value: string
  placeholder?: string
  accept(typed: string): string | boolean | Promise<string | boolean>
}>()
const text = ref(props.value)
const refusal = ref<string>()

watch(
  () => props.value,
  (value) => ([text.value, refusal.value] = [value, undefined]),
)

async function commit() {
  const result = await props.accept(text.value.trim())
  refusal.value = typeof result === 'string' ? result : undefined
  text.value = props.value
}

function revert(event: KeyboardEvent) {
  ;[text.value, refusal.value] = [props.value, undefined]
  const input = event.target as HTMLInputElement
  input.value = props.value
  input.blur()
}
</script>

<template>
  <div>
    <label class="field">
      <span>{{ label }}</span>
      <input
        v-model="text"
        :title="label"
        :placeholder="placeholder"
        :aria-invalid="!!refusal"
        @change="commit"
        @keydown.esc="revert"
      />
    </label>
    <p v-if="refusal" class="bad" role="alert">{{ refusal }}</p>
  </div>
</template>
