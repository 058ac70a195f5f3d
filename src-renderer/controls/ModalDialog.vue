<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref, useId, useTemplateRef } from 'vue'

/** Once anything has been typed or chosen in it, or if it `isHeld`, a stray click outside does not close it. */
defineProps<{ heading: string; isHeld?: boolean }>()
const emit = defineEmits<{ close: [] }>()
const dialog = useTemplateRef('dialog')
const id = useId()
const isUsed = ref(false)

onMounted(() => dialog.value!.showModal())
// Closing it, rather than just removing it, gives the focus back.
onBeforeUnmount(() => dialog.value!.close())
</script>

<template>
  <dialog
    ref="dialog"
    :aria-labelledby="id"
    @cancel.prevent="emit('close')"
    @input="isUsed = true"
    @pointerdown.self="isUsed || isHeld || emit('close')"
  >
    <div class="stack">
      <h2 :id="id">{{ heading }}</h2>
      <slot />
    </div>
  </dialog>
</template>

<style scoped>
dialog {
  min-width: 400px;
  max-height: 84vh;
  margin-top: 9vh;
  padding: 0;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--frame);
  color: inherit;
  box-shadow: 0 20px 60px #0008;
}

dialog::backdrop {
  background: #0007;
}

.stack {
  gap: 12px;
  padding: 18px;
}

h2 {
  font-size: 15px;
  font-weight: 650;
}
</style>
