<script setup lang="ts">
import { computed, ref } from 'vue'
import { gaitCalled, GAITS, impossibleIn, RANGES } from '#core/body/gaits'
import { gaitsOf } from '#core/knowledge/catalogue'
import { withGait } from '#core/knowledge/rewriting'
import { inProse } from '#core/show/character'
import type { Edit } from '#core/show/edits/apply'
import ChoiceField from '../controls/ChoiceField.vue'
import { useMessages } from '../state/messages'
import { useShow } from '../state/show-store'
import GaitCurve from './GaitCurve.vue'
import GaitPreview from './GaitPreview.vue'

const CURVES = {
  centre: 'Height of the body, through a step',
  foot: 'Height of the swinging foot',
  travel: 'Travel of the swinging foot',
  ankle: 'Toes up, through the swing',
}
const SLIDERS = {
  stride: 'Stride',
  duty: 'Foot down',
  width: 'Width',
  kneesOut: 'Knees out',
  lean: 'Lean',
  sway: 'Sway',
  arms: 'Arm swing',
  hands: 'Hands up',
  droop: 'Head down',
  limp: 'Limp',
  stagger: 'Stagger',
}

const [shows, messages] = [useShow(), useMessages()]
const own = computed(() => shows.show?.gaits ?? [])
const names = computed(() => [...new Set([...GAITS, ...own.value].map(({ name }) => name))])
const from = ref('walk')
const gait = ref(gaitCalled('walk', own.value))
const [name, pace, who] = [ref(''), ref(1), ref('')]
const clamped = computed(() =>
  own.value.filter((each) => each.name === from.value).flatMap(impossibleIn),
)

function startFrom(chosen: string) {
  ;[from.value, gait.value] = [chosen, gaitCalled(chosen, own.value)]
  name.value = own.value.some((each) => each.name === chosen) ? chosen : ''
  pace.value = gaitsOf(shows.show!.knowledge).get(chosen) ?? 1
}

async function save() {
  const called = name.value.trim().toLowerCase()
  if (!called || called.includes('+'))
    return messages.refuse('A gait needs a name, with no + in it.')
  const { knowledge, scenes, cast } = shows.show!
  const speed = Number(
    Math.min(
      5,
      Math.max(0.2, pace.value * (cast.find((each) => each.name === who.value)?.pace ?? 1)),
    ).toFixed(2),
  )
  // The planner's moves take the gait now. The director's own keep whatever they were given.
  const regaited = (who.value ? scenes : []).map(({ id, moves }): Edit => ({
    kind: 'setMoves',
    scene: id,
    moves: moves.map((move) =>
      move.who === who.value && move.source !== 'director' && move.kind !== 'place'
        ? { ...move, gait: called, speed, why: move.why && { ...move.why, gait: undefined } }
        : move,
    ),
  }))
  const edits: Edit[] = [
    { kind: 'putGait', gait: { ...gait.value, name: called } },
    { kind: 'setShow', knowledge: withGait(knowledge, called, pace.value, who.value || undefined) },
  ]
  if (await shows.edit('Save a gait', ...edits, ...regaited)) from.value = called
}
</script>

<template>
  <div class="gaits" role="group" aria-label="Gaits">
    <div class="stack">
      <GaitPreview :gait="gait" :speed="1.3 * pace" />
      <ChoiceField
        label="Start from"
        :value="from"
        :choices="names.map((each) => [each, each] as const)"
        :set="startFrom"
      />
      <p v-if="clamped.length > 0" class="bad">
        No body could do this gait’s {{ clamped.join(', ') }}, so it is clamped.
      </p>
      <label class="field"
        ><span>Gait’s name</span><input v-model="name" title="What to call it"
      /></label>
      <ChoiceField
        label="Give it to"
        :value="who"
        :choices="[
          ['', 'Nobody yet'],
          ...(shows.show?.cast ?? []).map((each) => [each.name, inProse(each.name)] as const),
        ]"
        :set="(chosen) => (who = chosen)"
      />
      <button class="primary" title="Keep it in this show" @click="save">Save the gait</button>
    </div>
    <div class="stack">
      <GaitCurve
        v-for="(label, trait) in CURVES"
        :key="trait"
        v-model="gait[trait]"
        :label="label"
        :range="RANGES[trait]"
        :has-fixed-ends="trait === 'foot' || trait === 'travel'"
      />
    </div>
    <div class="stack">
      <label class="field"
        ><span>Pace</span
        ><input v-model.number="pace" type="range" title="Pace" min="0.4" max="3" step="0.05"
      /></label>
      <label v-for="(label, trait) in SLIDERS" :key="trait" class="field">
        <span>{{ label }}</span>
        <input
          v-model.number="gait[trait]"
          type="range"
          :title="label"
          :min="RANGES[trait][0]"
          :max="RANGES[trait][1]"
          :step="(RANGES[trait][1] - RANGES[trait][0]) / 100"
        />
      </label>
    </div>
  </div>
</template>

<style scoped>
.gaits {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
  align-content: start;
  gap: 16px;
  margin: 8px 14px 14px;
  padding: 14px;
  overflow: auto;
  border-radius: 10px;
  background: var(--frame);
}
</style>
