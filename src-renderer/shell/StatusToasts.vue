<script setup lang="ts">
import { X } from '@lucide/vue'
import { HOST_GONE } from '../state/host'
import IconButton from '../controls/IconButton.vue'
import { useMessages } from '../state/messages'
import { useShow } from '../state/show-store'

const [shows, messages] = [useShow(), useMessages()]
</script>

<template>
  <aside class="toasts stack" aria-label="Messages">
    <p v-if="shows.line === 'lost'" class="popup refusal" role="alert">{{ HOST_GONE }}</p>
    <div
      v-else-if="messages.message"
      class="popup row"
      :class="{ refusal: messages.message.isRefusal }"
      :role="messages.message.isRefusal ? 'alert' : 'log'"
    >
      <p class="grow">{{ messages.message.text }}</p>
      <IconButton :icon="X" label="Dismiss" @click="messages.dismiss" />
    </div>
    <div v-if="shows.progress" class="popup row">
      <span class="clipped">{{ shows.progress.label }}</span>
      <progress :value="shows.progress.share" :aria-label="shows.progress.label" />
      <button title="Stop, and leave things as they were" @click="shows.request('cancel')">
        Cancel
      </button>
    </div>
  </aside>
</template>

<style scoped>
.toasts {
  position: fixed;
  z-index: 20;
  inset: auto 0 22px;
  align-items: center;
  pointer-events: none;
}

.popup {
  max-width: min(720px, 90vw);
  gap: 12px;
  padding: 8px 10px 8px 14px;
  overflow-wrap: anywhere;
  pointer-events: auto;
}

.refusal {
  border-left: 3px solid var(--bad);
}

progress {
  flex: none;
  width: 200px;
}
</style>
