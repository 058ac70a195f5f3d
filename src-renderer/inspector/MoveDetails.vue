<script setup lang="ts">
import { Pin, PinOff, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { offTheSeat } from '#core/actions/catalogue'
import { degrees, FULL_FRONT, turn } from '#core/geometry/angle'
import { rounded } from '#core/geometry/point'
import { lengthOf } from '#core/geometry/polyline'
import { gaitsOf } from '#core/knowledge/catalogue'
import { inProse } from '#core/show/character'
import { counted } from '#core/show/counted'
import { cueInWords } from '#core/show/line'
import { type Move, purposeOf } from '#core/show/move'
import { moveInWords } from '#core/show/notation'
import { setAt } from '#core/take/set-at'
import type { TimedMove } from '#core/take/take'
import ChoiceField from '../controls/ChoiceField.vue'
import CommandButton from '../controls/CommandButton.vue'
import NumberField from '../controls/NumberField.vue'
import { directed, putMove } from '../state/blocking-actions'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { lasting } from '../timeline/retiming'
import FlightFields from './FlightFields.vue'
import HidingDetails from './HidingDetails.vue'
import PointFields from './PointFields.vue'
import WhyCard from './WhyCard.vue'

/** A step aside has no stored `move`: routing makes it. */
const props = defineProps<{ timed: TimedMove; move?: Move }>()
const [shows, scenes] = [useShow(), useScene()]
const SOURCES = { director: 'You', script: 'The script', planner: 'The planner' }

const character = computed(() => shows.show!.cast.find(({ name }) => name === props.timed.who))
const line = computed(() => scenes.scene!.lines.find(({ id }) => id === props.timed.line))
const walks = computed(() => lengthOf(props.timed.path) > 0.7 && props.timed.kind !== 'rise')
const endsFacing = computed(
  () =>
    setAt(scenes.take!.set, props.timed.end).pieces.find(({ name }) => name === props.move?.piece)
      ?.facing ?? FULL_FRONT,
)
const gaits = computed(() => gaitsOf(shows.show!.knowledge))
const gaitChoices = computed(() =>
  [...new Set([...gaits.value.keys(), props.timed.gait])].map(
    (gait) => [gait, gait.replaceAll('+', ' and ')] as const,
  ),
)

const change = (label: string, changes: Partial<Move>) =>
  putMove(label, directed(props.move!, changes))

function setGait(gait: string) {
  const speed = Math.min(5, Math.max(0.2, (gaits.value.get(gait) ?? 1) * character.value!.pace))
  const why = props.move!.why && { ...props.move!.why, gait: undefined }
  return change('Change a gait', { gait, speed: Number(speed.toFixed(2)), why })
}
</script>

<template>
  <div v-if="character" class="stack">
    <div class="row">
      <h2 class="caption grow">{{ timed.number ? `Move ${timed.number}` : 'Opening place' }}</h2>
      <template v-if="move">
        <CommandButton id="pin" :icon="move.source === 'director' ? PinOff : Pin" />
        <CommandButton id="delete" :icon="Trash2" />
      </template>
    </div>
    <p class="headline ink" :style="{ '--who': character.colour }">
      {{
        move
          ? moveInWords(move, scenes.take!.set)
          : `${inProse(timed.who)}: ${timed.notation.toLowerCase()}`
      }}
    </p>
    <p v-if="line && timed.kind !== 'place'" class="field">
      <span>When</span><span>{{ cueInWords(line, timed.word, timed.count) }}</span>
    </p>
    <p class="field">
      <span>Chosen by</span
      ><span
        >{{ SOURCES[timed.source] }}{{ timed.source === 'director' ? ', and pinned' : '' }}</span
      >
    </p>
    <p v-if="move?.formation" class="field">
      <span>Formation</span
      ><span
        >{{ move.formation.name }}, in
        {{
          move.count && move.formation.counts
            ? counted(move.formation.counts, 'count')
            : `${move.formation.seconds} s`
        }}</span
      >
    </p>
    <template v-else-if="move && walks">
      <ChoiceField
        v-if="!move.flight"
        label="Gait"
        :value="timed.gait"
        :choices="gaitChoices"
        :set="setGait"
      />
      <NumberField
        label="Takes"
        unit="s"
        :value="Number((timed.end - timed.start).toFixed(1))"
        :min="0.3"
        :max="120"
        :set="
          (seconds) =>
            putMove('Change a move’s length', lasting(move!, timed, character!.pace, seconds))
        "
      />
    </template>
    <NumberField
      v-if="move?.kind === 'shift'"
      label="It ends turned"
      unit="°"
      :value="Math.round(turn(FULL_FRONT, endsFacing) / degrees(1))"
      :min="-180"
      :max="180"
      :set="
        (angle) => change('Turn a piece', { pieceFacing: rounded(FULL_FRONT + degrees(angle)) })
      "
    />
    <FlightFields
      v-if="move?.kind === 'cross' && move.to && !move.formation && timed.path.length > 0"
      v-bind="{ timed, move }"
    />
    <div v-if="move?.to && move.source === 'director'"><CommandButton id="makeRule" /></div>
    <details v-if="move?.to">
      <summary class="quiet" title="Type the mark, or the room that the move needs">
        Exact place
      </summary>
      <div class="stack">
        <PointFields
          :at="move.to"
          :set="
            (to) =>
              change('Move a mark', {
                to,
                seat: undefined,
                aim: purposeOf(move!),
                why: undefined,
                kind: offTheSeat(move!),
              })
          "
        />
        <NumberField
          label="Room needed"
          :value="move.radius ?? character.radius"
          :min="character.radius"
          :max="3"
          :set="(radius) => change('Change the room for a move', { radius })"
        />
      </div>
    </details>
  </div>
  <HidingDetails v-if="move" :move="move" />
  <WhyCard :timed="timed" :move="move" />
</template>

<style scoped>
summary {
  cursor: pointer;
}

details[open] summary {
  margin-bottom: 8px;
}
</style>
