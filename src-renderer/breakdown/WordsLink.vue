<script setup lang="ts">
import type { OnWord } from '#core/show/word-trail'
import { useSelection } from '../state/selection'

defineProps<{ at: OnWord }>()
const selection = useSelection()
</script>

<template>
  <button
    class="link"
    title="Show it in the script"
    @click="selection.pickWord({ line: at.line, word: at.word })"
  >
    <slot />
  </button>
</template>
