<script setup lang="ts">
import { computed } from 'vue'
import { restlessnessOf, withRestlessness } from '#core/knowledge/restlessness'
import CommandButton from '../controls/CommandButton.vue'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'

const [shows, scenes] = [useShow(), useScene()]
const now = computed(() => {
  const { knowledge, scenes: all } = shows.show!
  return restlessnessOf(knowledge, { id: scenes.id, number: all.indexOf(scenes.scene!) + 1 })
})
const set = (value: number | undefined, isOwn: boolean) =>
  shows.edit('Change the restlessness', {
    kind: 'setShow',
    knowledge: withRestlessness(shows.show!.knowledge, value, isOwn ? scenes.id : undefined),
  })
</script>

<template>
  <section class="stack" aria-label="Restlessness">
    <label class="row" title="How readily people move, when you next block">
      <span class="quiet">Still</span>
      <input
        class="grow"
        type="range"
        aria-label="From still to restless"
        title="From still to restless"
        min="0"
        max="1"
        step="0.1"
        :value="now.value"
        @change="set(Number(($event.target as HTMLInputElement).value), now.isOwn)"
      />
      <span class="quiet">Restless</span>
    </label>
    <label class="row">
      <input
        type="checkbox"
        title="Otherwise it is the whole show’s"
        :checked="now.isOwn"
        @change="set(now.isOwn ? undefined : now.value, true)"
      />
      For this scene only
    </label>
    <CommandButton id="blockScene" />
  </section>
</template>
