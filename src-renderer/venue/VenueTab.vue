<script setup lang="ts">
import { onMounted, ref } from 'vue'
import { venueAround } from '#core/show/housing'
import { venueText } from '#core/show/venue'
import ChoiceField from '../controls/ChoiceField.vue'
import { download } from '../state/file-actions'
import { useMessages } from '../state/messages'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import SeatReport from './SeatReport.vue'
import ShapeDetails from './ShapeDetails.vue'
import TroubleList from './TroubleList.vue'
import VenueDetails from './VenueDetails.vue'
import { useVenue } from './venue-store'

const [store, shows, scenes, messages] = [useVenue(), useShow(), useScene(), useMessages()]
const kept = ref<string[]>([])

async function list() {
  kept.value = (await shows.attempt('venues'))?.value ?? []
}

async function playIn(name: string) {
  const read = await shows.attempt('keptVenue', name)
  if (read) await store.moveTo(read.value)
}

/** The name of a kept venue that differs from the show's, until the director says whether to replace it. */
const clash = ref<string>()

async function keep(replaces: boolean) {
  const path = (await shows.attempt('keepVenue', replaces))?.value
  clash.value = path === null ? store.venue!.name : undefined
  if (path) messages.say(`It is kept for any show, in ${path}`)
  await list()
}

onMounted(list)
</script>

<template>
  <div class="stack">
    <SeatReport v-if="store.page === 'map'" />
    <template v-else>
      <ShapeDetails
        v-if="store.venue && store.chosen"
        :venue="store.venue"
        :chosen="store.chosen"
      />
      <TroubleList v-if="store.before !== undefined" />
      <VenueDetails v-if="store.venue" :venue="store.venue" />
      <p v-else class="quiet">
        The show plays in a stock house. Give it a real one, and its sight lines are those of the
        real seats.
      </p>
      <section class="stack" aria-label="Venues">
        <h2 class="caption">{{ store.venue ? 'Keep it, or go on tour' : 'Choose a venue' }}</h2>
        <ChoiceField
          v-if="kept.length > 0"
          label="Play in"
          value=""
          :choices="[['', 'Choose…'], ...kept.map((name) => [name, name] as const)]"
          :set="playIn"
        />
        <div class="row wrap">
          <button
            title="Start from a plain theatre round this set"
            @click="store.moveTo(venueAround(scenes.set!, 'New venue'))"
          >
            New venue
          </button>
          <button title="Play in a venue that was saved as a file" @click="store.open">
            Open a venue…
          </button>
          <button
            title="A CSV with the columns block, row, seat, x, y, z"
            @click="store.importSeats"
          >
            Import seats…
          </button>
          <template v-if="store.venue">
            <button title="Put it on the shelf, for any show" @click="keep(false)">Keep</button>
            <button
              title="To send to someone"
              @click="download(venueText(store.venue), `${store.venue.name}.venue.json`)"
            >
              Save a file
            </button>
            <button title="Leave this venue" @click="store.moveTo(undefined)">Stock house</button>
          </template>
        </div>
        <p v-if="clash && clash === store.venue?.name" role="alert">
          Another “{{ clash }}” is kept already. Rename this one, or
          <button class="link" title="Keep this one in its place" @click="keep(true)">
            <u>replace that</u></button
          >.
        </p>
      </section>
    </template>
  </div>
</template>
