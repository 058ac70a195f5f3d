<script setup lang="ts">
import { computed } from 'vue'
import type { SceneReport } from '#core/breakdown/report'
import { inProse } from '#core/show/character'
import { cueInWords } from '#core/show/line'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { useBreakdown } from './breakdown-store'

const STATES = { off: 'Off', standing: 'Standing', seated: 'Seated' } as const
const props = defineProps<{ report: SceneReport }>()
const [breakdown, scenes, selection, shows] = [
  useBreakdown(),
  useScene(),
  useSelection(),
  useShow(),
]
const share = (lines: number) => `${(100 * lines) / props.report.lines}%`
const picked = computed(() =>
  scenes.scene!.lines.findIndex(({ id }) => id === selection.word?.line),
)
const line = computed(() => scenes.scene!.lines[picked.value])
const state = computed(() => {
  const { spells = [] } = props.report.people.find(({ who }) => who === breakdown.who) ?? {}
  const spell = spells.find(({ first, last }) => first <= picked.value && picked.value <= last)
  return !spell ? 'off' : spell.isLow ? 'seated' : 'standing'
})

function pick(who: string, { clientX, currentTarget }: MouseEvent) {
  const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect()
  const { lines } = scenes.scene!
  const index = Math.max(
    0,
    Math.min(lines.length - 1, Math.floor((lines.length * (clientX - left)) / width)),
  )
  breakdown.who = who
  selection.pickWord({ line: lines[index]!.id, word: 0 })
}
</script>

<template>
  <section class="stack" aria-label="Who is on">
    <h3 class="caption">Who is on · thin where seated or down</h3>
    <div class="chart">
      <template v-for="{ who, spells } in report.people" :key="who">
        <button
          class="plain name"
          title="List all that they do"
          :aria-pressed="breakdown.who === who"
          @click="breakdown.who = breakdown.who === who ? undefined : who"
        >
          <span class="clipped">{{ inProse(who) }}</span>
        </button>
        <div
          class="track"
          :data-who="who"
          :style="{ '--who': shows.colourOf(who) }"
          @click="pick(who, $event)"
        >
          <span
            v-for="{ first, last, isLow } in spells"
            :key="first"
            class="spell"
            :class="{ low: isLow }"
            :style="{ left: share(first), width: share(last - first + 1) }"
          />
          <span v-if="line" class="now" :style="{ left: share(picked + 0.5) }" />
        </div>
      </template>
    </div>
    <div v-if="breakdown.who && line" class="row wrap" role="group" aria-label="At this line">
      <span>{{ inProse(breakdown.who) }}, {{ cueInWords(line, 0) }}:</span>
      <button
        v-for="(label, each) in STATES"
        :key="each"
        :aria-pressed="state === each"
        title="Settle it, and mend all that follows"
        @click="
          breakdown.rule({ kind: 'state', who: breakdown.who, line: line.id, word: 0, state: each })
        "
      >
        {{ label }}
      </button>
    </div>
    <p v-else class="quiet">
      To correct it, click in someone’s row, or pick a name and a line of the script.
    </p>
  </section>
</template>

<style scoped>
.chart {
  display: grid;
  grid-template-columns: fit-content(140px) minmax(0, 1fr);
  gap: 2px 8px;
}

.name {
  justify-content: flex-start;
  padding: 1px 6px;
}

.track {
  position: relative;
  border-radius: 4px;
  background: var(--card);
  cursor: pointer;
}

.spell {
  position: absolute;
  inset-block: 3px;
  min-width: 2px;
  background: var(--who);
}

.spell.low {
  top: 60%;
}

.now {
  position: absolute;
  inset-block: -1px;
  border-left: 1px solid var(--text);
}
</style>
