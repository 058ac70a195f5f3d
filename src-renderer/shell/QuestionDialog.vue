<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import type { Question } from './messages'
import ModalDialog from './ModalDialog.vue'

const { question } = defineProps<{ question: Question & { reply(answer?: string): void } }>()
const input = useTemplateRef('input')
const answer = ref(question.value ?? '')
const refusal = ref<string>()

function submit() {
  const text = answer.value.trim()
  refusal.value = text ? question.check?.(text) : 'This cannot be empty.'
  if (!refusal.value) question.reply(text)
}

onMounted(() => input.value!.select())
</script>

<template>
  <ModalDialog :heading="question.title" @close="question.reply()">
    <form class="stack" @submit.prevent="submit">
      <label class="stack">
        <span class="quiet">{{ question.label }}</span>
        <input ref="input" v-model="answer" maxlength="200" :title="question.label" />
      </label>
      <p v-if="refusal" class="bad" role="alert">{{ refusal }}</p>
      <div class="row">
        <span class="grow" />
        <button type="button" title="Leave things as they are (Esc)" @click="question.reply()">
          Cancel
        </button>
        <button class="primary" :title="`${question.action} (Enter)`">{{ question.action }}</button>
      </div>
    </form>
  </ModalDialog>
</template>
