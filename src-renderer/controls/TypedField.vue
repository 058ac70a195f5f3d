<script setup lang="ts">
import { ref, watch } from 'vue'
import { type Field, onEnter, type Outcome, useTyping } from '../state/typing'

const props = defineProps<{
  label: string
  /** Whose field it is, in words that tell it from any other's. What is typed is then kept until it is taken. */
  of?: string
  place?: Field['place']
  value: string
  placeholder?: string
  isLong?: boolean
  accept(typed: string): Outcome | Promise<Outcome>
}>()
const { text, isTyped, finish, drop } = useTyping(
  () => {
    const what = `${props.label}, of ${props.of}`
    return props.of ? { key: `${props.place?.scene} ${what}`, what, place: props.place } : undefined
  },
  () => props.value,
)
const refusal = ref<string>()
let isBusy = false

watch([text, () => props.of], () => (refusal.value = undefined))
watch(
  () => props.value,
  () => !props.of && drop(),
)

async function commit() {
  if (isBusy || !isTyped.value) return
  isBusy = true
  const outcome = await finish((typed) => props.accept(typed.trim())).finally(
    () => (isBusy = false),
  )
  refusal.value = typeof outcome === 'string' ? outcome : undefined
  if (!props.of && !refusal.value) drop()
}

function leave() {
  if (!refusal.value) return commit()
  if (!props.of) drop()
}

function revert(event: KeyboardEvent) {
  drop()
  ;(event.target as HTMLElement).blur()
}
</script>

<template>
  <div>
    <label :class="isLong ? 'stack' : 'field'">
      <span class="quiet">{{ label }}</span>
      <component
        :is="isLong ? 'textarea' : 'input'"
        :value="text"
        dir="auto"
        :class="{ growing: isLong }"
        :title="label"
        :placeholder="placeholder"
        :aria-invalid="!!refusal"
        @input="text = $event.target.value"
        @blur="leave"
        @keydown.enter.exact="onEnter($event, commit)"
        @keydown.esc="revert"
      />
    </label>
    <p v-if="refusal" class="bad" role="alert">{{ refusal }}</p>
  </div>
</template>
