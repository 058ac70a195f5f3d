<script setup lang="ts">
import { computed } from 'vue'
import { LONGEST_RUN } from '#core/ensemble/world/roster'
import { degrees } from '#core/geometry/angle'
import { withValue } from '#core/knowledge/fact-edits'
import { windAt } from '#core/take/ensemble'
import { clockTime } from '#core/take/sample'
import ChoiceField from '../controls/ChoiceField.vue'
import NumberField from '../controls/NumberField.vue'
import { keyWind, shiftWind } from '../state/ensemble-actions'
import { useEnsemble } from '../state/ensemble-store'
import { playhead } from '../state/playback'
import { useWorkspace } from '../state/workspace'

const [ensemble, workspace] = [useEnsemble(), useWorkspace()]
const ORDERS = [
  ['in_order', 'In order'],
  ['leader_first', 'Leader first'],
] as const
const TRAILS = [
  ['0', 'None'],
  ['5', 'Five seconds'],
  ['30', 'Thirty seconds'],
  ['Infinity', 'From the start'],
] as const
const lasts = computed(() => Number(ensemble.roster.facts.of('lasts', 'ensemble')?.term ?? 0))
const wind = computed(() => windAt(ensemble.wind, playhead.value))
const keyHere = computed(() =>
  ensemble.wind.find(({ time }) => Math.abs(time - playhead.value) < 0.06),
)

const state = (attribute: string, value: string) =>
  ensemble.rewrite('Change the ensemble', (text) =>
    withValue(text, 'ensemble', attribute, value, ensemble.scope),
  )
</script>

<template>
  <section class="stack" aria-label="The run">
    <h2 class="caption">The run</h2>
    <NumberField
      label="At least"
      unit="s"
      :value="lasts"
      :min="0"
      :max="LONGEST_RUN"
      :set="(seconds) => state('lasts', `${seconds} s`)"
    />
    <NumberField
      label="Variation"
      unit="%"
      :value="100 * ensemble.roster.variation"
      :min="0"
      :max="50"
      :set="(share) => state('has_variation', `${share}%`)"
    />
    <ChoiceField
      label="They move"
      :value="ensemble.roster.isLeaderFirst ? 'leader_first' : 'in_order'"
      :choices="ORDERS"
      :set="(order) => state('moves', order)"
    />
    <ChoiceField
      label="Trails"
      :value="workspace.trails"
      :choices="TRAILS"
      :set="(seconds) => (workspace.trails = seconds)"
    />
  </section>
  <section class="stack" aria-label="Wind">
    <h2 class="caption">Wind at {{ clockTime(playhead) }}</h2>
    <NumberField
      label="Comes from"
      unit="°"
      :value="Math.round(wind.from / degrees(1))"
      :min="-360"
      :max="360"
      :set="(from) => keyWind({ ...wind, from: degrees(from) })"
    />
    <NumberField
      label="Blows at"
      unit="m/s"
      :value="wind.speed"
      :min="0"
      :max="60"
      :set="(speed) => keyWind({ ...wind, speed })"
    />
    <div v-if="ensemble.wind.length > 0" class="row">
      <button
        title="Turn the wind 15° anticlockwise from now on, even while it plays"
        @click="shiftWind(degrees(15), playhead)"
      >
        Back 15°
      </button>
      <button
        title="Turn the wind 15° clockwise from now on, even while it plays"
        @click="shiftWind(degrees(-15), playhead)"
      >
        Veer 15°
      </button>
    </div>
    <p class="quiet">
      A change makes a key here, which can be dragged on the timeline. 90° is the top of the plan.
    </p>
    <div v-if="keyHere">
      <button title="Take away the key at the playhead" @click="keyWind(undefined, keyHere)">
        Remove this key
      </button>
    </div>
  </section>
</template>
