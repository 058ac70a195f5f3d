<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue'
import { inProse } from '#core/show/character'
import { clockTime } from '#core/take/sample'
import { playhead } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'

const props = defineProps<{ who: string }>()
const [shows, scenes] = [useShow(), useScene()]
const question = ref('')
const reply = shallowRef<{ time: number; lines: string[]; isRefusal?: boolean }>()

async function ask() {
  const [who, time] = [props.who, playhead.value]
  const result = await shows.request('interview', scenes.id, {
    who,
    time,
    question: question.value,
  })
  if (who !== props.who) return
  if ('value' in result) reply.value = { time, lines: result.value }
  else if ('error' in result) reply.value = { time, lines: [result.error], isRefusal: true }
}

watch([() => props.who, () => scenes.take], () => (reply.value = undefined))
</script>

<template>
  <section class="stack" aria-label="Mind">
    <h2 class="caption">What {{ inProse(who) }} knows</h2>
    <form class="row" @submit.prevent="ask">
      <input
        v-model="question"
        class="grow"
        aria-label="Question for the character"
        title="Leave it empty for all that they know. Or ask in CML: a condition, or an action to think through."
        placeholder="sees(Who), or go(dr)"
        spellcheck="false"
      />
      <button title="Ask, as things stand at the playhead (Enter)">Ask</button>
    </form>
    <div v-if="reply" class="card stack" :class="{ bad: reply.isRefusal }" aria-live="polite">
      <p class="quiet">At {{ clockTime(reply.time, 1) }}</p>
      <p v-for="(line, at) in reply.lines" :key="at">{{ line }}</p>
    </div>
  </section>
</template>
