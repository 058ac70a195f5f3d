<script setup lang="ts">
import { computed } from 'vue'
import { countInShort } from '#core/show/music'
import { cueAt, musicAt, musicBy, onCount } from '#core/take/counts'
import TypedField from '../controls/TypedField.vue'
import { playhead } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { withCount } from './music-actions'

const [scenes, selection] = [useScene(), useSelection()]
const played = computed(() => {
  const { take } = scenes
  return (
    take?.music &&
    (musicAt(take, playhead.value) ?? (selection.word?.count && musicBy(take, selection.word.line)))
  )
})
const typed = computed(() => {
  const count =
    selection.word?.count ?? (played.value && cueAt(scenes.take!, playhead.value)?.count)
  return count ? countInShort(count) : ''
})

const goTo = (text: string) =>
  withCount(text, played.value!, (count) => {
    selection.pickWord(onCount(scenes.take!, played.value!, count))
    return true
  })
</script>

<template>
  <section v-if="played" class="stack" aria-label="Music">
    <div class="row">
      <h2 class="caption grow clipped">♪ {{ played.title }}</h2>
      <button
        class="link"
        title="Its tempo, its bars and its recording"
        @click="selection.pickWord({ line: played.line, word: 0 })"
      >
        Set up
      </button>
    </div>
    <TypedField label="Go to count" :value="typed" :accept="goTo" />
  </section>
</template>
