<script setup lang="ts">
import ModalDialog from '../controls/ModalDialog.vue'
import { useWorkspace } from '../state/workspace'
import ShelfList from './ShelfList.vue'

const workspace = useWorkspace()
const close = () => (workspace.dialog = undefined)
</script>

<template>
  <ModalDialog heading="Your shows" @close="close">
    <ShelfList class="list" @opened="close" />
    <div class="row">
      <span class="grow" />
      <button title="Close (Escape)" @click="close">Close</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.list {
  width: min(760px, 84vw);
}
</style>
