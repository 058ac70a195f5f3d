<script setup lang="ts">
import type { Paper } from '#core/export/paperwork'
import CommandButton from '../controls/CommandButton.vue'

const USES: Record<Paper, string> = {
  promptbook: 'The script, with each move and cue beside its word, and a plan of every page.',
  calling:
    'The script for the stage manager, with every warning, standby and go ruled to its word.',
  tracks: 'A sheet for each actor, with their cues, doors, moves, props and time off.',
  chart: 'Who is on together, from each entrance or exit to the next.',
  cues: 'Every cue, with its word.',
  props: 'Where each prop must be as its scene opens, by side of the stage.',
  plan: 'The set of this scene: as a picture, printed to scale, or as a DXF for the designer.',
  shifts: 'What is struck, set and moved between scenes, by whom, and how long it takes.',
  changes: 'Each change of costume, with the time that it has.',
  formations: 'Every formation, several to a page, and each performer’s own places.',
  swings: 'The parts that each cover may have to play, side by side.',
  revisions: 'For each actor, the moves that differ from the last copy or another version.',
  seats: 'What each seat misses, and who can be seen waiting in the wings.',
  taping: 'Every corner and spike, measured from the centre line and the setting line.',
}
</script>

<template>
  <div class="papers" role="group" aria-label="Print">
    <div v-for="(use, paper) in USES" :key="paper" class="card stack">
      <CommandButton :id="`print.${paper}`" :class="{ primary: paper === 'promptbook' }" />
      <p class="quiet">{{ use }}</p>
    </div>
  </div>
</template>

<style scoped>
.papers {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
  align-content: start;
  gap: 12px;
  padding: 16px;
  overflow: auto;
}
</style>
