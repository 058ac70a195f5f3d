<script setup lang="ts">
import { counted } from '#core/show/counted'
import { houseSeats } from '#core/stagecraft/house'
import { SEAT_GRADES } from '#core/stagecraft/seat-map'
import { useScene } from '../state/scene-store'
import VenuePlan from './VenuePlan.vue'
import { SHAPES } from './venue-shapes'
import { useVenue } from './venue-store'

const [store, scenes] = [useVenue(), useScene()]

const PAGES = { plan: 'Building', map: 'Seat map' }
</script>

<template>
  <div class="venue">
    <div class="row wrap bar">
      <button
        v-for="(label, page) in PAGES"
        :key="page"
        class="plain"
        :title="label"
        :aria-pressed="store.page === page"
        @click="store.page = page"
      >
        {{ label }}
      </button>
      <span class="grow" />
      <div
        v-if="store.page === 'plan' && store.venue"
        class="row wrap tools"
        role="group"
        aria-label="Draw"
      >
        <button
          v-for="(label, shape) in SHAPES"
          :key="shape"
          title="Then drag on the plan, from corner to corner"
          :aria-pressed="store.tool === shape"
          @click="store.tool = store.tool === shape ? undefined : shape"
        >
          {{ label }}
        </button>
      </div>
    </div>
    <VenuePlan />
    <p class="row wrap quiet bar">
      <template v-if="store.page === 'plan'">
        {{
          store.tool
            ? 'Drag from corner to corner.'
            : `${counted(houseSeats(scenes.set!).length, 'seat')}. The dashed line is this scene’s set. Use the wheel to zoom.`
        }}
      </template>
      <template v-else-if="store.sight">
        The speaker is hidden for
        <span v-for="{ label, colour } in SEAT_GRADES" :key="label" class="row"
          ><i :style="{ background: colour }" /> {{ label }}</span
        >
        of the play. A ringed seat sees someone waiting.
      </template>
      <template v-else>Watching the whole play from every seat…</template>
    </p>
  </div>
</template>

<style scoped>
.venue {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}
.bar {
  padding: 6px 12px;
  font-size: 12px;
}
.tools {
  gap: 3px;
}
button {
  padding: 3px 7px;
}
i {
  width: 10px;
  height: 10px;
  border-radius: 50%;
}
</style>
