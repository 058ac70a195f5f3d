<script setup lang="ts">
import { computed } from 'vue'
import type { Stray } from '#core/show/strays'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { linesIn } from '../state/draft-actions'

const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
const lines = computed(() => linesIn(shows.show!))
const isPlanners = ({ item }: Stray) => 'source' in item && item.source !== 'director'
const strays = computed(() =>
  shows.show!.strays.toSorted((a, b) => Number(isPlanners(a)) - Number(isPlanners(b))),
)

const attach = ({ id }: Stray, scene: string, { line, word }: { line: string; word: number }) =>
  shows.edit('Re-attach', { kind: 'reattach', id, scene, line, word })
const drop = (some: Stray[]) =>
  shows.edit('Discard', { kind: 'dropStrays', ids: some.map(({ id }) => id) })
</script>

<template>
  <section class="stack" aria-label="To re-attach">
    <div class="row">
      <h3 class="caption grow">To re-attach · {{ strays.length }}</h3>
      <button
        v-if="strays.some(isPlanners)"
        class="plain"
        title="Keep only what you made yourself"
        @click="drop(strays.filter(isPlanners))"
      >
        Discard the planner’s
      </button>
    </div>
    <p class="quiet">
      The words that these hung on have been cut or changed. Pick a word in the script for each.
    </p>
    <ul class="stack">
      <li v-for="stray in strays" :key="stray.id" class="card row wrap">
        <div class="grow">
          <p>
            <b>{{ stray.what }}</b> ·
            <span class="quiet"
              >{{ isPlanners(stray) ? 'The planner’s' : 'Yours' }}, in {{ stray.scene }}</span
            >
          </p>
          <p class="quiet clipped" :title="stray.words">{{ stray.words }}</p>
        </div>
        <button
          title="Hang it on the word that is picked in the script"
          :disabled="!selection.word"
          @click="attach(stray, scenes.id, selection.word!)"
        >
          On the picked word
        </button>
        <button
          v-if="lines.has(stray.near ?? '')"
          title="Hang it on the nearest line that is left"
          @click="attach(stray, lines.get(stray.near!)!.scene.id, { line: stray.near!, word: 0 })"
        >
          Nearby
        </button>
        <button class="plain" title="Throw it away" @click="drop([stray])">Discard</button>
      </li>
    </ul>
  </section>
</template>
