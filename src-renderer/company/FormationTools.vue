<script setup lang="ts">
import { computed, defineAsyncComponent, shallowRef } from 'vue'
import { swapEdits } from '#core/planner/make-formation'
import { playhead } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useSelection, type Word } from '../state/selection'
import { useShow } from '../state/show-store'

const FormationDialog = defineAsyncComponent(() => import('./FormationDialog.vue'))
const props = defineProps<{ names: string[] }>()
const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
const cue = shallowRef<Word>()
const swap = computed(() =>
  props.names.length === 2
    ? swapEdits([scenes.scene!, scenes.take!], props.names, playhead.value)
    : undefined,
)
</script>

<template>
  <div class="row wrap">
    <button
      class="primary"
      title="Send them to a line, a circle or another shape, on the picked word"
      @click="cue = selection.cue()"
    >
      Formation…
    </button>
    <button
      v-if="swap"
      title="In the last formation that both are in"
      @click="shows.edit('Swap two places', ...swap)"
    >
      Swap their places
    </button>
    <FormationDialog v-if="cue" :names="names" :cue="cue" @close="cue = undefined" />
  </div>
</template>
