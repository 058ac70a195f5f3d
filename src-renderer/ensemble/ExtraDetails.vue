<script setup lang="ts">
import { computed } from 'vue'
import { clockTime } from '#core/take/sample'
import type { Member } from '#core/take/take'
import { playhead } from '../state/playback'
import { useSelection } from '../state/selection'
import { useWorkspace } from '../state/workspace'
import { inkFor, narrowing } from '../stage/overlays/deliberation'
import { takeOver } from '../state/ensemble-actions'
import { useEnsemble } from '../state/ensemble-store'
import TraitFields from './TraitFields.vue'

const props = defineProps<{ member: Member }>()
const [ensemble, selection, workspace] = [useEnsemble(), useSelection(), useWorkspace()]
const extra = computed(() => ensemble.extras.find(({ member }) => member === props.member))
const shareOf = (arcs: number[][]) =>
  Math.round((arcs.reduce((sum, [from, to]) => sum + to! - from!, 0) * 180) / Math.PI)
</script>

<template>
  <section class="stack" aria-label="The individual">
    <button
      class="link quiet"
      title="Back to the kinds"
      @click="[ensemble.kind, selection.picked] = [member.kind, {}]"
    >
      ‹ Every {{ member.kind }}
    </button>
    <p class="headline">{{ member.name }}</p>
    <h2 class="caption">Proposed at {{ clockTime(playhead, 1) }}</h2>
    <p v-if="!extra" class="quiet">It is not on stage now.</p>
    <p v-else-if="!ensemble.deliberation?.proposals.length" class="quiet">
      {{
        ensemble.deliberation
          ? 'No rule asks anything of it.'
          : member.topSpeed > 0.06
            ? 'Working it out…'
            : 'It never moves.'
      }}
    </p>
    <ul v-else class="stack" aria-label="Proposals">
      <li
        v-for="({ rule, action, level, velocity, isUsed }, at) in ensemble.deliberation.proposals"
        :key="at"
        class="card"
        :class="{ won: isUsed }"
      >
        <button class="link" title="Show the rule" @click="workspace.showRule(rule)">
          {{ rule }}
        </button>
        <p class="quiet">
          {{ action }} · {{ Math.hypot(...velocity).toFixed(1) }} m/s · level {{ level }} ·
          {{ isUsed ? 'obeyed' : 'outranked' }}
        </p>
      </li>
    </ul>
    <template v-if="ensemble.deliberation?.latitudes">
      <h2 class="caption">Headings still allowed</h2>
      <ul aria-label="Headings still allowed">
        <li
          v-for="({ morsel, arcs, choice }, at) in narrowing(ensemble.deliberation.latitudes)"
          :key="at"
          class="row"
        >
          <i class="swatch" :style="{ background: inkFor(at) }" />
          <span class="grow"
            >{{ morsel }}<span v-if="choice" class="quiet">, choice {{ choice + 1 }}</span></span
          >
          <span class="quiet">{{ shareOf(arcs) }}°</span>
        </li>
      </ul>
      <p class="quiet">Its other morsels forbid no heading now.</p>
    </template>
    <div v-if="extra">
      <button title="Make it a character, to block by hand" @click="takeOver(extra)">
        Take it over
      </button>
    </div>
  </section>
  <section class="stack" aria-label="Its own traits">
    <h2 class="caption">Its own traits</h2>
    <TraitFields :kind="member.kind" :name="member.name" />
  </section>
</template>

<style scoped>
.won {
  border-left: 3px solid var(--accent);
}

.swatch {
  flex: none;
  width: 10px;
  height: 10px;
  border-radius: 3px;
}
</style>
