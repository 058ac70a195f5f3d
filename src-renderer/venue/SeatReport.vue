<script setup lang="ts">
import { computed } from 'vue'
import { WORTH_LISTING } from '#core/export/seat-paper'
import { glimpseInWords } from '#core/export/venue-troubles'
import { houseSeats } from '#core/stagecraft/house'
import { hiddenShares, lossesOf } from '#core/stagecraft/seat-map'
import CommandButton from '../controls/CommandButton.vue'
import TypedField from '../controls/TypedField.vue'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { goToMoment } from '../state/whole-play'
import { useWorkspace } from '../state/workspace'
import { useVenue } from './venue-store'

const [store, scenes, selection, workspace] = [
  useVenue(),
  useScene(),
  useSelection(),
  useWorkspace(),
]

const MOST_LISTED = 40

const seats = computed(() => houseSeats(scenes.set!))
const shares = computed(() => store.sight && hiddenShares(store.sight, seats.value.length))
const seat = computed(() => seats.value[store.seat ?? -1])
const worst = computed(() =>
  [...(shares.value ?? []).entries()]
    .filter(([, share]) => share >= WORTH_LISTING)
    .sort((a, b) => b[1] - a[1])
    .slice(0, 8),
)
const glimpses = computed(() =>
  store.sight?.flatMap(({ id, title, glimpses }) =>
    glimpses
      .filter((each) => !seat.value || each.seats.includes(store.seat!))
      .map((glimpse) => ({ id, title, glimpse })),
  ),
)

const percent = (share: number) => `${Math.round(100 * share)}%`

function find(typed: string) {
  const bare = (name: string) => name.toLowerCase().replace(/\s/g, '')
  const index = seats.value.findIndex(({ name }) => bare(name) === bare(typed))
  if (index < 0 && typed) return `There is no such seat. One is called ${seats.value[0]!.name}.`
  store.seat = index < 0 ? undefined : index
  return true
}

async function show(scene: string, time: number) {
  const index = store.seat
  await goToMoment(scene, time)
  selection.picked = { seat: index }
}

function sit() {
  selection.picked = { seat: store.seat }
  workspace.centre = 'house'
}
</script>

<template>
  <section class="stack" aria-label="What it misses">
    <TypedField
      label="Seat"
      :value="seat?.name ?? ''"
      placeholder="Click one, or type it"
      :accept="find"
    />
    <template v-if="seat && shares">
      <p>The speaker is hidden from it for {{ percent(shares[store.seat!]!) }} of the play.</p>
      <button title="See the stage from there" @click="sit">Sit there</button>
      <ul class="stack">
        <li
          v-for="({ id, title, cause, seconds, time }, at) in lossesOf(
            store.sight!,
            store.seat!,
          ).slice(0, MOST_LISTED)"
          :key="at"
        >
          <button class="link" title="Go to the first such moment" @click="show(id, time)">
            <span class="quiet">{{ title }}:</span> {{ Math.round(seconds) }} s lost to {{ cause }}
          </button>
        </li>
      </ul>
    </template>
    <template v-else-if="worst.length > 0">
      <h2 class="caption">The worst seats</h2>
      <button
        v-for="[index, share] in worst"
        :key="index"
        class="link"
        title="See what it misses"
        @click="store.seat = index"
      >
        {{ seats[index]!.name }} <span class="quiet">{{ percent(share) }}</span>
      </button>
    </template>
  </section>
  <section v-if="glimpses" class="stack" aria-label="Seen in the wings">
    <h2 class="caption">Seen in the wings</h2>
    <p v-if="glimpses.length === 0" class="quiet">Nobody can be seen waiting.</p>
    <button
      v-for="({ id, title, glimpse }, at) in glimpses"
      :key="at"
      class="link"
      title="Go to this entrance"
      @click="show(id, glimpse.time)"
    >
      <span class="quiet">{{ title }}:</span> {{ glimpseInWords(glimpse) }}
    </button>
  </section>
  <CommandButton id="print.seats">Print the seat map</CommandButton>
</template>
