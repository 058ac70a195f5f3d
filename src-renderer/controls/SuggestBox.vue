<script setup lang="ts">
import { computed, ref, useId, useTemplateRef, watch } from 'vue'

interface Suggestion {
  label: string
  hint?: string
}

const props = defineProps<{
  label: string
  placeholder: string
  suggestions: Suggestion[]
  /** Whether Enter takes the first suggestion, with no need to go down to it. */
  takesFirst?: boolean
}>()
const emit = defineEmits<{ take: [index: number]; submit: [] }>()
const text = defineModel<string>({ required: true })
const id = useId()
const input = useTemplateRef('input')
const hasFocus = ref(false)
const active = ref(-1)
const isOpen = computed(() => hasFocus.value && props.suggestions.length > 0)

watch(text, () => (active.value = props.takesFirst ? 0 : -1), { immediate: true })
watch(active, (index) =>
  document.getElementById(`${id}-${index}`)?.scrollIntoView({ block: 'nearest' }),
)

function step(by: number) {
  const count = props.suggestions.length
  if (count > 0) active.value = (Math.max(active.value, by > 0 ? -1 : 0) + by + count) % count
}

function complete(event: KeyboardEvent) {
  if (!isOpen.value || props.takesFirst || text.value === '' || event.shiftKey) return
  event.preventDefault()
  emit('take', Math.max(0, active.value))
}

defineExpose({ focus: () => input.value?.focus(), blur: () => input.value?.blur() })
</script>

<template>
  <div class="box">
    <input
      ref="input"
      v-model="text"
      role="combobox"
      autocomplete="off"
      spellcheck="false"
      aria-autocomplete="list"
      :aria-label="label"
      :title="label"
      :placeholder="placeholder"
      :aria-expanded="isOpen"
      :aria-controls="isOpen ? id : undefined"
      :aria-activedescendant="isOpen && active >= 0 ? `${id}-${active}` : undefined"
      @focus="hasFocus = true"
      @blur="hasFocus = false"
      @keydown.down.prevent="step(1)"
      @keydown.up.prevent="step(-1)"
      @keydown.tab="complete"
      @keydown.enter.prevent="isOpen && active >= 0 ? emit('take', active) : emit('submit')"
    />
    <div v-show="hasFocus" :class="takesFirst ? 'below' : 'popup'">
      <slot />
      <ul v-if="isOpen" :id="id" role="listbox" aria-label="Suggestions">
        <li
          v-for="({ label: words, hint }, index) in suggestions"
          :id="`${id}-${index}`"
          :key="index"
          class="option"
          role="option"
          :aria-selected="index === active"
          @pointerdown.prevent="emit('take', index)"
        >
          {{ words }}<kbd>{{ hint }}</kbd>
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.box {
  position: relative;
}

input {
  width: 100%;
}

ul {
  max-height: 50vh;
  overflow: auto;
}

.popup {
  position: absolute;
  inset: calc(100% + 4px) 0 auto;
}

.popup:empty {
  display: none;
}

.below {
  margin-top: 8px;
}
</style>
