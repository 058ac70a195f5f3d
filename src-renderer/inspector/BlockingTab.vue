<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '#core/show/counted'
import NoteList from '../controls/NoteList.vue'
import RuleOffer from '../knowledge/RuleOffer.vue'
import CountField from '../music/CountField.vue'
import { useEnsemble } from '../state/ensemble-store'
import { useFixes } from '../state/fixes-store'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import BeatDetails from './BeatDetails.vue'
import FigureDetails from './FigureDetails.vue'
import ItemDetails from './ItemDetails.vue'
import MoveDetails from './MoveDetails.vue'
import RestlessnessField from './RestlessnessField.vue'
import SeatDetails from './SeatDetails.vue'
import WordDetails from './WordDetails.vue'

const [selection, scenes, ensemble] = [useSelection(), useScene(), useEnsemble()]
const fixes = useFixes()
const moveCount = computed(() => scenes.take!.moves.filter(({ number }) => number > 0).length)
</script>

<template>
  <div class="stack">
    <RuleOffer />
    <MoveDetails v-if="selection.timedMove" :timed="selection.timedMove" :move="selection.move" />
    <ItemDetails v-else-if="selection.picked.item" v-bind="selection.picked.item" />
    <SeatDetails v-else-if="selection.picked.seat !== undefined" :index="selection.picked.seat" />
    <FigureDetails v-else-if="selection.figures.length > 0" :names="selection.figures" />
    <div v-else-if="selection.lines.length === 0" class="stack">
      <h2 class="caption">Scene</h2>
      <p class="headline">{{ scenes.scene!.title }}</p>
      <p class="quiet">
        It has {{ counted(moveCount, 'move') }}. Pick one to see why it is so. To make your own,
        pick a word in the script and drag a figure.
      </p>
      <RestlessnessField />
    </div>

    <CountField />
    <WordDetails v-if="selection.lines.length > 0" :word="selection.word!" />
    <BeatDetails v-if="selection.word && !selection.timedMove" :line="selection.word.line" />
    <NoteList :notes="[...fixes.notes, ...ensemble.notes]" />
  </div>
</template>
