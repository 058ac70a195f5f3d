<script setup lang="ts">
import { computed, nextTick, ref } from 'vue'
import { useCommands } from '../state/commands'
import { keysInWords } from '../state/keys'
import ModalDialog from '../controls/ModalDialog.vue'
import SuggestBox from '../controls/SuggestBox.vue'
import { useWorkspace } from '../state/workspace'

const [commands, workspace] = [useCommands(), useWorkspace()]
const text = ref('')
const found = computed(() => {
  const words = text.value.toLowerCase().split(/\s+/)
  // "Next scene" must not join the next scene to this.
  const begins = (label: string) => +label.toLowerCase().startsWith(text.value.trim().toLowerCase())
  return commands.all
    .filter(
      ({ enabled, menu, label }) =>
        enabled && words.every((word) => `${menu} ${label}`.toLowerCase().includes(word)),
    )
    .sort((a, b) => begins(b.label) - begins(a.label))
})

async function take(index: number) {
  const { id } = found.value[index]!
  workspace.dialog = undefined
  await nextTick()
  commands.run(id)
}
</script>

<template>
  <ModalDialog heading="All commands" style="width: 520px" @close="workspace.dialog = undefined">
    <SuggestBox
      v-model="text"
      takes-first
      label="Find a command"
      placeholder="Type to find a command"
      :suggestions="found.map(({ label, keys }) => ({ label, hint: keys && keysInWords(keys) }))"
      @take="take"
    />
    <p v-if="found.length === 0" class="quiet">No command has those words in it.</p>
  </ModalDialog>
</template>
