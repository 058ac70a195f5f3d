<script setup lang="ts">
import { computed } from 'vue'
import { inProse } from '#core/show/character'
import { focusOf } from '#core/stagecraft/focus'
import { figuresAt, speechAt } from '#core/take/sample'
import { setAt } from '#core/take/set-at'
import { speakersOf } from '#core/take/take'
import FormationTools from '../company/FormationTools.vue'
import CommandButton from '../controls/CommandButton.vue'
import { playhead } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import BusinessDetails from './BusinessDetails.vue'
import FigureStretches from './FigureStretches.vue'
import MindDetails from './MindDetails.vue'

const props = defineProps<{ names: string[] }>()
const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
const SOURCES = {
  speech: 'Speaking',
  position: 'Position',
  visualLine: 'Others’ gaze',
  actualLine: 'Line of bodies',
  movement: 'Movement',
  space: 'Space around',
  light: 'Light',
}

const time = computed(() => Math.ceil(playhead.value * 4) / 4)
const attention = computed(() => {
  const { take, strengths } = scenes.view!
  const line = speechAt(take, time.value)
  const speakers = line ? (line.focus ? [line.focus] : speakersOf(line)) : []
  return focusOf(
    figuresAt(take, Math.min(time.value, take.duration)),
    speakers,
    setAt(take.set, time.value),
    strengths,
  ).find(({ who }) => who === props.names[0])
})
const opening = computed(() =>
  scenes.take!.moves.find(({ who, kind }) => who === props.names[0] && kind === 'place'),
)

function openMenu({ currentTarget }: MouseEvent) {
  const { left, bottom } = (currentTarget as HTMLElement).getBoundingClientRect()
  useWorkspace().figureMenu = { who: props.names[0]!, at: [left, bottom] }
}
</script>

<template>
  <div class="stack">
    <h2 class="caption">{{ names.length > 1 ? `${names.length} figures` : 'Figure' }}</h2>
    <p
      class="headline ink"
      :style="{ '--who': names.length === 1 ? shows.colourOf(names[0]!) : undefined }"
    >
      {{ names.map(inProse).join(', ') }}
    </p>
    <template v-if="names.length > 1"
      ><p class="quiet">Drag any one of them, and they all move on the same word.</p>
      <FormationTools :names="names"
    /></template>
    <template v-else>
      <div v-if="attention" class="card stack">
        <p>{{ Math.round(100 * attention.share) }}% of the house’s attention, from:</p>
        <label v-for="(label, source) in SOURCES" :key="source" class="field">
          <span>{{ label }}</span>
          <progress :value="attention.sources[source]" />
        </label>
      </div>
      <p v-else class="quiet">Off stage now. Drag them on from the wings, or type “ent”.</p>
      <div class="row wrap">
        <button
          aria-haspopup="menu"
          title="Choose what they do on the picked word"
          @click="openMenu"
        >
          Do…
        </button>
        <CommandButton id="blockOne" />
        <CommandButton id="focus">Give the focus</CommandButton>
        <button
          v-if="opening"
          title="Select where they are as the scene opens"
          @click="selection.pickMove(opening.id)"
        >
          Opening place
        </button>
      </div>
      <BusinessDetails :who="names[0]!" />
      <MindDetails v-if="attention" :who="names[0]!" />
      <FigureStretches :who="names[0]!" />
    </template>
  </div>
</template>

<style scoped>
progress {
  width: 100%;
  accent-color: var(--good);
}

section {
  margin-top: 10px;
}

.card {
  gap: 3px;
}
</style>
