<script setup lang="ts">
import { X } from '@lucide/vue'
import type { SceneReport } from '#core/breakdown/report'
import IconButton from '../controls/IconButton.vue'
import { useScene } from '../state/scene-store'
import { useBreakdown } from './breakdown-store'
import WordsLink from './WordsLink.vue'

defineProps<{ cues: SceneReport['cues'] }>()
const [breakdown, scenes] = [useBreakdown(), useScene()]
</script>

<template>
  <section v-if="cues.length > 0" class="stack" aria-label="Cues">
    <h3 class="caption">Cues · {{ cues.length }}</h3>
    <ul>
      <li v-for="cue in cues" :key="cue.id" class="row">
        <WordsLink :at="cue" class="clipped"
          ><b>{{ cue.name }}</b> {{ cue.text }}</WordsLink
        >
        <span class="grow" />
        <IconButton
          :icon="X"
          :label="`Delete ${cue.name}`"
          @click="
            breakdown.correct('Delete a cue', {
              kind: 'removeRemark',
              scene: scenes.id,
              id: cue.id,
            })
          "
        />
      </li>
    </ul>
  </section>
</template>
