<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { typeMove } from '../state/blocking-actions'
import { completions } from './completion'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { onSignal } from '../state/signals'
import SuggestBox from '../controls/SuggestBox.vue'
import { useTyping } from '../state/typing'
import { useMovePreview } from '../state/move-preview'

const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
const box = useTemplateRef('box')
const { text, drop } = useTyping(() => ({
  key: 'move',
  what: 'A move',
  place: { command: 'typeMove' },
}))
const suggestions = computed(() =>
  scenes.set ? completions(text.value, shows.show!.cast, scenes.take?.set ?? scenes.set) : [],
)
const understood = useMovePreview(text)
const example = computed(() => shows.show?.cast[0]?.name.toLowerCase() ?? 'anna')

function leave() {
  drop()
  box.value?.blur()
}

async function submit() {
  if (text.value.trim() && (await typeMove(text.value, selection.figures[0]))) leave()
}

onSignal({ typeMove: () => box.value?.focus() })
</script>

<template>
  <SuggestBox
    ref="box"
    v-model="text"
    class="move-box"
    label="Type a move"
    :placeholder="`Type a move: ${example} x dr`"
    :suggestions="suggestions"
    @take="text = suggestions[$event]!.text"
    @submit="submit"
    @keydown.esc="leave"
  >
    <p
      v-if="understood"
      class="understood"
      :class="{ quiet: understood.isRefused }"
      role="note"
      aria-label="What was understood"
    >
      {{ understood.words }}
      <kbd v-if="!understood.isRefused">Enter</kbd>
    </p>
  </SuggestBox>
</template>

<style scoped>
.move-box {
  flex: 0 1 330px;
}

.understood {
  display: flex;
  justify-content: space-between;
  align-items: baseline;
  gap: 8px;
  padding: 6px 10px;
}
</style>
