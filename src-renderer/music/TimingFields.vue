<script setup lang="ts">
import { computed } from 'vue'
import { type Count, countInShort } from '#core/show/music'
import { musicBy } from '#core/take/counts'
import NumberField from '../controls/NumberField.vue'
import TypedField from '../controls/TypedField.vue'
import { useScene } from '../state/scene-store'
import type { Word } from '../state/selection'
import { useShow } from '../state/show-store'
import { withCount } from './music-actions'

const props = defineProps<{ word: Word }>()
const [shows, scenes] = [useShow(), useScene()]
const played = computed(() => musicBy(scenes.take!, props.word.line))
const tie = computed(() =>
  scenes.scene!.ties.find(({ line, word }) => line === props.word.line && word === props.word.word),
)
const time = computed(() => scenes.scene!.times.find(({ line }) => line === props.word.line))

function setTie(text: string) {
  const [scene, { line, word }] = [scenes.id, props.word]
  const put = (count?: Count) =>
    shows.edit('Tie a word', { kind: 'putTie', scene, tie: { line, word, count } })
  if (!text) return shows.edit('Untie a word', { kind: 'removeTie', scene, line, word })
  return /^(the )?ends?$/i.test(text) ? put() : withCount(text, played.value!, put)
}

const setTime = (seconds: number) =>
  shows.edit('Change a line’s time', {
    kind: 'setTimes',
    scene: scenes.id,
    lines: [],
    times: [{ ...time.value!, seconds }],
  })
</script>

<template>
  <TypedField
    v-if="played"
    label="Tied to count"
    placeholder="9:1, or end"
    :value="tie ? (tie.count ? countInShort(tie.count) : 'end') : ''"
    :accept="setTie"
  />
  <NumberField
    v-if="time"
    label="The line takes"
    unit="s"
    :value="time.seconds"
    :min="0.05"
    :max="3600"
    :set="setTime"
  />
</template>
