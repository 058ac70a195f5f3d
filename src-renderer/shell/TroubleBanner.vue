<script setup lang="ts">
import type { Trouble } from '#main/host/api'
import CommandButton from '../controls/CommandButton.vue'

defineProps<{ trouble: Trouble }>()
</script>

<template>
  <aside class="row" aria-label="Trouble with the file" aria-live="assertive">
    <p v-if="trouble.with === 'saving'" class="grow">
      <strong>Changes cannot be saved.</strong> {{ trouble.cause }}. All that you see is safe: save
      it somewhere else to go on.
    </p>
    <p v-else class="grow">
      <strong>The show is saved, but cannot be backed up.</strong> {{ trouble.cause }}.
    </p>
    <CommandButton id="saveAs" class="primary" />
  </aside>
</template>

<style scoped>
aside {
  gap: 14px;
  padding: 8px 14px;
  border-bottom: 2px solid var(--bad);
  background: var(--card);
  overflow-wrap: anywhere;
}
</style>
