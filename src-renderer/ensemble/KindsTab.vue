<script setup lang="ts">
import { computed } from 'vue'
import { withoutFactsOf, withValue } from '#core/knowledge/fact-edits'
import ChoiceField from '../controls/ChoiceField.vue'
import { useMessages } from '../state/messages'
import { useSelection } from '../state/selection'
import { useWorkspace } from '../state/workspace'
import { useEnsemble } from '../state/ensemble-store'
import ExtraDetails from './ExtraDetails.vue'
import KindPlacings from './KindPlacings.vue'
import RegionList from './RegionList.vue'
import RunSettings from './RunSettings.vue'
import TraitFields from './TraitFields.vue'

const FIRST_FEW = 500
const [ensemble, selection, workspace] = [useEnsemble(), useSelection(), useWorkspace()]
const kinds = computed(() => ensemble.roster.kinds.map((kind) => [kind, kind] as const))
const members = computed(() =>
  (ensemble.ensemble?.members ?? [])
    .filter(({ kind }) => kind === ensemble.kind)
    .slice(0, FIRST_FEW),
)

async function accept(name: string) {
  if (ensemble.roster.kinds.some((kind) => kind.toLowerCase() === name.toLowerCase()))
    return 'There is such a kind already.'
  const shape = ensemble.roster.traitsOf(name).shape
  const isAdded = await ensemble.rewrite('Add a kind', (text) =>
    withValue(text, name, 'has_shape', shape),
  )
  if (isAdded) ensemble.kind = name
  return isAdded
}

const add = () =>
  useMessages().ask({
    title: 'New kind',
    label: 'What one of them is called',
    action: 'Add',
    accept,
  })

const remove = (kind: string) =>
  ensemble.rewrite('Remove a kind', (text) => withoutFactsOf(text, kind))
</script>

<template>
  <div class="stack">
    <ExtraDetails v-if="ensemble.picked" :member="ensemble.picked" />
    <template v-else>
      <section class="stack" aria-label="Kinds">
        <h2 class="caption">Kinds</h2>
        <p v-if="!ensemble.kind" class="quiet">
          A crowd, a flock, traffic or boats: say what a kind is like and how it behaves, and it
          moves by itself.
        </p>
        <template v-else>
          <ChoiceField
            label="Kind"
            :value="ensemble.kind"
            :choices="kinds"
            :set="(kind) => (ensemble.kind = kind)"
          />
          <TraitFields :kind="ensemble.kind" />
        </template>
        <div class="row wrap">
          <button title="Add a kind of extra" @click="add">New kind</button>
          <template v-if="ensemble.kind">
            <button
              title="Say how it behaves, from menus"
              @click="[workspace.centre, workspace.page] = ['knowledge', 'crowd']"
            >
              New rule
            </button>
            <button
              class="plain"
              title="Take out all that is stated of it. Its rules stay."
              @click="remove(ensemble.kind)"
            >
              Remove
            </button>
          </template>
        </div>
      </section>
      <KindPlacings v-if="ensemble.kind" :kind="ensemble.kind" />
      <ChoiceField
        v-if="members.length > 0"
        label="Look at"
        value=""
        :choices="[['', 'One of them…'], ...members.map(({ name }) => [name, name] as const)]"
        :set="(extra) => (selection.picked = { extra })"
      />
      <RegionList />
      <RunSettings v-if="ensemble.kind" />
    </template>
  </div>
</template>
