<script setup lang="ts">
import { X } from '@lucide/vue'
import { inDegrees, withoutFactsOf, withValue } from '#core/knowledge/fact-edits'
import { withRenamed } from '#core/knowledge/rewriting'
import type { Region } from '#core/take/take'
import IconButton from '../controls/IconButton.vue'
import TypedField from '../controls/TypedField.vue'
import { useWorkspace } from '../state/workspace'
import { useEnsemble } from '../state/ensemble-store'

const [ensemble, workspace] = [useEnsemble(), useWorkspace()]

const anglesOf = ({ directions }: Region) =>
  directions.map((each) => `${parseInt(inDegrees(each))}°`).join(', ')

function run({ name }: Region, typed: string) {
  const angles = typed
    .split(/[,°\s]+/)
    .filter(Boolean)
    .map(Number)
  if (!angles.every((angle) => Math.abs(angle) <= 360))
    return 'Give degrees: 0 is to the right of the plan, and 90 is up.'
  const value =
    angles.length > 0 ? `[${angles.map((angle) => `${angle} deg`).join(', ')}]` : undefined
  return ensemble.rewrite('Direct a region', (text) => withValue(text, name, 'runs', value))
}

function rename({ name }: Region, typed: string) {
  if (!typed || ensemble.roster.facts.mentioned.has(typed.toLowerCase()))
    return 'It needs a name that nothing else has.'
  return ensemble.rewrite('Rename a region', (text) => withRenamed(text, name, typed))
}
</script>

<template>
  <section class="stack" aria-label="Regions">
    <h2 class="caption">Regions</h2>
    <details v-for="region in ensemble.regions" :key="region.name">
      <summary>{{ region.name }}</summary>
      <div class="stack">
        <TypedField
          label="Name"
          :of="`the region ${region.name}`"
          :value="region.name"
          :accept="(typed) => rename(region, typed)"
        />
        <TypedField
          label="Runs"
          :value="anglesOf(region)"
          placeholder="Any way"
          :accept="(typed) => run(region, typed)"
        />
        <IconButton
          :icon="X"
          :label="`Remove ${region.name}`"
          @click="ensemble.rewrite('Remove a region', (text) => withoutFactsOf(text, region.name))"
        />
      </div>
    </details>
    <div>
      <button
        title="Then drag from corner to corner"
        :aria-pressed="workspace.tool === 'region'"
        @click="workspace.useTool('region')"
      >
        Draw a region
      </button>
    </div>
  </section>
</template>
