<script setup lang="ts">
import { ref } from 'vue'
import { openFile, pastedFile, previewDraft } from '../state/file-actions'
import { useMessages } from '../state/messages'
import ModalDialog from '../controls/ModalDialog.vue'
import { useShow } from '../state/show-store'
import { useTyping } from '../state/typing'
import { useWorkspace } from '../state/workspace'

const [shows, workspace] = [useShow(), useWorkspace()]
const { text, isTyped, finish, drop } = useTyping(() => ({
  ...{ key: 'paste', what: 'A pasted script' },
  ...{ isLoose: true, place: { command: 'paste' } },
}))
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
  const isRead = await finish((typed) => how(pastedFile(typed, isAsPasted ? pasted.html : '')))
  if (isRead) workspace.dialog = undefined
  else refusal.value = useMessages().takeRefusal()
}

function cancel() {
  drop()
  workspace.dialog = undefined
}
</script>

<template>
  <ModalDialog heading="Paste a script" :is-held="isTyped" @close="cancel">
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
      <button title="Leave things as they are (Esc)" @click="cancel">Cancel</button>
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
