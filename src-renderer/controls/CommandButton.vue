<script setup lang="ts">
import { type Component, computed } from 'vue'
import { useCommands } from '../state/commands'
import { keysInWords } from '../state/keys'

const props = defineProps<{ id: string; icon?: Component }>()
const commands = useCommands()
const command = computed(() => commands.byId.get(props.id)!)
const label = computed(() => command.value.label.replace(/…$/, ''))
</script>

<template>
  <button
    type="button"
    :class="{ 'icon plain': icon && !$slots.default }"
    :title="command.keys ? `${label} (${keysInWords(command.keys)})` : label"
    :aria-label="icon && !$slots.default ? label : undefined"
    :aria-pressed="command.checked"
    :disabled="!command.enabled"
    @click="commands.run(id)"
  >
    <component :is="icon" v-if="icon" :size="16" aria-hidden="true" />
    <slot>{{ icon ? '' : label }}</slot>
  </button>
</template>
