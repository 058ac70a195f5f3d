<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { quotedName } from '#core/knowledge/rewriting'
import { replyLines } from '#core/planner/ask'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'

const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
const question = ref('')
const reply = shallowRef<{ text: string; isRefusal?: boolean }>()
const example = computed(() => `${quotedName(scenes.take?.cast[0]?.name ?? 'ANNA')} seeks ?what`)

async function ask() {
  question.value ||= example.value
  const line = scenes.scene!.lines.findIndex(({ id }) => id === selection.cue()?.line) + 1 || 1
  const result = await shows.request('ask', scenes.id, question.value, line)
  if ('error' in result) reply.value = { text: result.error, isRefusal: true }
  else if ('value' in result) {
    const loops = result.value.circular.map(
      (rule) => `The rule "${rule}" loops back to what it is proving, and was stopped.`,
    )
    reply.value = { text: [...replyLines(result.value), ...loops].join('\n') }
  }
}
</script>

<template>
  <div class="stack">
    <form class="row" @submit.prevent="ask">
      <input
        v-model="question"
        class="grow"
        aria-label="Question"
        title="A question in SCL"
        :placeholder="example"
        spellcheck="false"
      />
      <button class="primary" title="Answer it, with the proof (Enter)">Ask</button>
    </form>
    <p class="quiet">Answered as things stand at the playhead. Under each answer is its proof.</p>
    <pre v-if="reply" class="card" :class="{ bad: reply.isRefusal }" aria-live="polite">{{
      reply.text
    }}</pre>
  </div>
</template>
