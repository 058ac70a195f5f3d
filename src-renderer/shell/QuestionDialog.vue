<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import { type Question, useMessages } from '../state/messages'
import ModalDialog from '../controls/ModalDialog.vue'
import { onEnter, useTyping } from '../state/typing'

const { question } = defineProps<{ question: Question }>()
const messages = useMessages()
const input = useTemplateRef<HTMLInputElement>('input')
const { title, label, value = '', place, isLoose } = question
const { text, isTyped, finish, drop } = useTyping(
  () => ({ key: JSON.stringify([title, label, place]), what: title, place, isLoose }),
  () => value,
)
const refusal = ref<string>()
let isBusy = false

async function submit() {
  if (isBusy) return
  isBusy = true
  const outcome = await finish((typed) =>
    typed.trim() ? question.accept(typed.trim()) : 'This cannot be empty.',
  ).finally(() => (isBusy = false))
  if (outcome !== true) refusal.value = outcome || messages.takeRefusal()
  else if (messages.question === question) messages.question = undefined
}

function cancel() {
  drop()
  messages.question = undefined
}

onMounted(() => (isTyped.value ? input.value!.focus() : input.value!.select()))
</script>

<template>
  <ModalDialog :heading="title" :is-held="isTyped" @close="cancel">
    <form class="stack" @submit.prevent="submit">
      <label class="stack">
        <span class="quiet">{{ label }}</span>
        <component
          :is="question.isLong ? 'textarea' : 'input'"
          ref="input"
          :value="text"
          dir="auto"
          :class="{ growing: question.isLong }"
          :title="question.isLong ? 'Shift + Enter starts a new paragraph' : label"
          @input="text = $event.target.value"
          @keydown.enter.exact="onEnter($event, submit)"
        />
      </label>
      <p v-if="refusal" class="bad" role="alert">{{ refusal }}</p>
      <div class="row">
        <span class="grow" />
        <button type="button" title="Leave things as they are (Esc)" @click="cancel">Cancel</button>
        <button class="primary" :title="`${question.action} (Enter)`">{{ question.action }}</button>
      </div>
    </form>
  </ModalDialog>
</template>

<style scoped>
form {
  width: 420px;
}

textarea {
  min-height: 72px;
}
</style>
