<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import type { ProofEntry } from '#core/import/review/proof'
import { useMessages } from '../state/messages'
import { useShow } from '../state/show-store'
import { useReview } from './review-store'

const { index, entry } = defineProps<{ index: number; entry: ProofEntry; isFirst: boolean }>()
const [shows, review, messages] = [useShow(), useReview(), useMessages()]
const ROLES = [
  ['speech', 'More of the speech', 'It goes on with the speech before'],
  ['lyric', 'Lyric', 'It is sung by whoever spoke last'],
  ['direction', 'Direction', 'It is a stage direction'],
  ['heading', 'Heading', 'It is a scene’s heading'],
  ['matter', 'Skip', 'It is no part of the play'],
] as const
const speaker = ref(entry.speaker ?? entry.label ?? '')
const isSplitting = ref(false)
const words = useTemplateRef('words')

function relabel(as: (typeof ROLES)[number][0] | 'name' | 'play') {
  const column = isSplitting.value ? words.value!.selectionStart : undefined
  const typed = as === 'name' ? speaker.value.trim() : ''
  if (column === 0 || column === entry.source.length)
    return messages.say('Put the cursor where the second part begins.')
  if (as === 'name' && !typed) return messages.say('Type who speaks.')
  // Others like it then each go to whomever they name.
  const isOwn = typed.toUpperCase() === entry.label?.toUpperCase() && !column
  isSplitting.value = false
  return review.relabel(index, { as, column, speaker: (!isOwn && typed) || undefined })
}

function beginScene() {
  const first = review.entry(index)
  const accept = (title: string) => review.correct({ kind: 'break', first, title })
  messages.ask({ title: 'Begin a scene here', label: 'Title', action: 'Begin', accept })
}
</script>

<template>
  <div class="stack tools" role="group" aria-label="Correct the paragraph">
    <label v-if="isSplitting" class="stack">
      <span class="quiet"
        >Put the cursor where the second part begins, and say what that part is.</span
      >
      <textarea
        ref="words"
        :value="entry.source"
        rows="4"
        title="The paragraph"
        @beforeinput.prevent
      />
    </label>
    <div class="row wrap">
      <input
        v-model="speaker"
        aria-label="Speaker"
        title="Who speaks"
        placeholder="Speaker"
        list="source-cast"
        @keydown.enter="relabel('name')"
      />
      <datalist id="source-cast">
        <option v-for="{ name } in shows.show!.cast" :key="name" :value="name" />
      </datalist>
      <button title="It opens a speech of theirs" @click="relabel('name')">Speaks</button>
      <button
        v-for="[role, label, hint] in ROLES"
        :key="role"
        :title="hint"
        :disabled="role === entry.role && !isSplitting"
        @click="relabel(role)"
      >
        {{ label }}
      </button>
    </div>
    <div class="row wrap">
      <button
        class="plain"
        title="Correct only the end of it"
        :aria-pressed="isSplitting"
        @click="isSplitting = !isSplitting"
      >
        Split it
      </button>
      <button
        v-if="entry.role === 'matter'"
        class="plain"
        title="Read it as part of the play"
        @click="relabel('play')"
      >
        Take it back in
      </button>
      <button
        v-else-if="entry.scene === undefined"
        class="plain"
        title="Add a scene break before it"
        @click="beginScene"
      >
        Begin a scene here…
      </button>
      <button
        v-else-if="!isFirst"
        class="plain"
        title="Run it on from the scene before"
        @click="review.correct({ kind: 'break', first: review.entry(index), title: null })"
      >
        Drop the break
      </button>
    </div>
  </div>
</template>

<style scoped>
.tools {
  gap: 6px;
  padding: 4px 10px 10px 52px;
}

input {
  width: 130px;
}
</style>
