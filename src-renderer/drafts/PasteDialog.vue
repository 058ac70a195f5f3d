<script setup lang="ts">
import { ref } from 'vue'
import { openFile, pastedFile, previewDraft } from '../shell/file-actions'
import { useMessages } from '../shell/messages'
import ModalDialog from '../shell/ModalDialog.vue'
import { useShow } from '../shell/show-store'
import { useWorkspace } from '../shell/workspace'

const [shows, workspace] = [useShow(), useWorkspace()]
const text = ref('')
const refusal = ref<string>()
/** What was last pasted, which keeps its bold and italics for as long as it is left as it came. */
let pasted = { text: '', html: '' }

function notePaste({ clipboardData }: ClipboardEvent) {
  pasted = {
    text: clipboardData?.getData('text/plain') ?? '',
    html: clipboardData?.getData('text/html') ?? '',
  }
}

/** It stays open if the script is refused, so that nothing typed is lost. */
async function send(how: (file: File) => Promise<boolean>) {
  const isAsPasted = pasted.text.replace(/\r\n?/g, '\n') === text.value
  if (await how(pastedFile(text.value, isAsPasted ? pasted.html : ''))) workspace.dialog = undefined
  else refusal.value = useMessages().message?.text
}
</script>

<template>
  <ModalDialog heading="Paste a script" @close="workspace.dialog = undefined">
    <textarea
      v-model="text"
      aria-label="The script"
      title="The script"
      placeholder="Paste it here, as it is."
      rows="16"
      dir="auto"
      @paste="notePaste"
    />
    <p v-if="refusal" class="bad" role="alert">{{ refusal }}</p>
    <div class="row">
      <span class="grow" />
      <button title="Leave things as they are (Esc)" @click="workspace.dialog = undefined">
        Cancel
      </button>
      <button
        v-if="shows.open"
        title="Compare it with the open show"
        :disabled="!text.trim()"
        @click="send(previewDraft)"
      >
        As a new draft
      </button>
      <button
        class="primary"
        title="Make a show of it"
        :disabled="!text.trim()"
        @click="send(openFile)"
      >
        As a new show
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
textarea {
  width: min(640px, 80vw);
  font: 12px/1.45 var(--mono);
}
</style>
