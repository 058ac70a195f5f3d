<script setup lang="ts">
import { useCommands } from '../state/commands'
import { keysInWords } from '../state/keys'
import ModalDialog from '../controls/ModalDialog.vue'
import { useWorkspace } from '../state/workspace'

const workspace = useWorkspace()
const menus = Map.groupBy(
  useCommands().all.filter(({ keys }) => keys),
  ({ menu }) => menu,
)
</script>

<template>
  <ModalDialog
    heading="Keyboard shortcuts"
    style="width: 1060px"
    @close="workspace.dialog = undefined"
  >
    <div class="sheet" tabindex="0" role="group" aria-label="Shortcuts">
      <section v-for="[menu, commands] in menus" :key="menu">
        <h3 class="caption">{{ menu }}</h3>
        <p v-for="{ id, label, keys } in commands" :key="id" class="row">
          <span class="grow clipped">{{ label.replace(/(:.*|…)$/, '') }}</span>
          <kbd>{{ keysInWords(keys!) }}</kbd>
        </p>
      </section>
    </div>
    <div class="row">
      <p class="quiet grow">
        On the stage, Tab goes to each figure, piece and handle, Enter selects it, and the arrow
        keys move it. Esc cancels any drag.
      </p>
      <button title="Close (Esc)" @click="workspace.dialog = undefined">Close</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.sheet {
  columns: 4 220px;
  column-gap: 28px;
  outline: 0;
}

section {
  margin-bottom: 16px;
  break-inside: avoid;
  line-height: 1.75;
}
</style>
