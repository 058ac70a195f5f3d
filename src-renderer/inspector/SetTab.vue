<script setup lang="ts">
import {
  BrickWall,
  DoorOpen,
  Layers2,
  Mail,
  MousePointer2,
  Pentagon,
  Ruler,
  TrendingUp,
  X,
} from '@lucide/vue'
import { computed } from 'vue'
import { boundsOf } from '#core/geometry/polygon'
import type { Backdrop, StageSet } from '#core/show/set'
import { STOCK_STAGES } from '#core/show/stock'
import { lengthInWords } from '#core/show/units'
import ChoiceField from '../controls/ChoiceField.vue'
import CommandButton from '../controls/CommandButton.vue'
import NumberField from '../controls/NumberField.vue'
import TypedField from '../controls/TypedField.vue'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import FurnitureLibrary from './FurnitureLibrary.vue'
import ItemDetails from './ItemDetails.vue'
import MachineryList from './MachineryList.vue'
import NumberLineFields from './NumberLineFields.vue'
import { chooseDrawing, choosePlan, takeCopyOf } from './set-actions'

const [shows, scenes, selection, workspace] = [
  useShow(),
  useScene(),
  useSelection(),
  useWorkspace(),
]
const ICONS = {
  select: MousePointer2,
  floor: Pentagon,
  wall: BrickWall,
  door: DoorOpen,
  platform: Layers2,
  stairs: TrendingUp,
  mark: X,
  prop: Mail,
  measure: Ruler,
}
const HOUSES = [
  ['proscenium', 'Proscenium'],
  ['thrust', 'Thrust'],
  ['traverse', 'Traverse'],
  ['round', 'In the round'],
] as const

const set = computed(() => scenes.set!)
const sharers = computed(
  () => shows.show!.scenes.filter((scene) => scene.set === set.value.id).length,
)

function sizeOf({ floor }: StageSet) {
  const { minX, maxX, minY, maxY } = boundsOf(floor)
  return [maxX - minX, maxY - minY].map((size) => lengthInWords(size, shows.units)).join(' × ')
}
const stock = computed(() => [
  ['', 'Choose…'] as const,
  ...STOCK_STAGES.map((stage) => [stage.id, `${stage.id}, ${sizeOf(stage)}`] as const),
])
const changePlan = (label: string, backdrop?: Partial<Backdrop>) =>
  shows.edit(label, { kind: 'setBackdrop', set: set.value.id, backdrop })
</script>

<template>
  <div class="stack">
    <div class="stack">
      <div class="row wrap tools" role="group" aria-label="Tools">
        <CommandButton
          v-for="(icon, name) in ICONS"
          :id="`tool.${name}`"
          :key="name"
          :icon="icon"
        />
      </div>
      <div class="row wrap">
        <CommandButton id="snap">Snap</CommandButton>
        <CommandButton id="feet">Feet</CommandButton>
      </div>
    </div>
    <ItemDetails v-if="selection.picked.item" v-bind="selection.picked.item" />

    <section class="stack" aria-label="This set">
      <h2 class="caption">This set · {{ sizeOf(set) }}</h2>
      <ChoiceField
        label="The scene uses"
        :value="set.id"
        :choices="shows.show!.sets.map(({ id }) => [id, id] as const)"
        :set="(id) => shows.edit('Use another set', { kind: 'useSet', scene: scenes.id, set: id })"
      />
      <TypedField
        label="Set’s name"
        :of="set.id"
        :value="set.id"
        :accept="
          (id) =>
            id
              ? shows.edit('Rename the set', { kind: 'renameSet', set: set.id, id })
              : 'It needs a name.'
        "
      />
      <ChoiceField
        v-if="!set.venue"
        label="House"
        :value="set.audience"
        :choices="HOUSES"
        :set="
          (audience) => shows.edit('Change the house', { kind: 'setStage', set: set.id, audience })
        "
      />
      <button class="link" title="The building, and its real seats" @click="workspace.showVenue">
        <u>{{ set.venue ? `It plays in ${set.venue.name}` : 'Play it in a real venue' }}</u>
      </button>
      <ChoiceField
        label="Stock stage"
        value=""
        :choices="stock"
        :set="
          (id) =>
            takeCopyOf(
              STOCK_STAGES.find((stage) => stage.id === id)!,
              'Start from a stock stage',
            )
        "
      />
      <p v-if="sharers > 1" class="quiet">
        {{ sharers }} scenes share it.
        <button
          class="link"
          title="Change it for this scene alone"
          @click="takeCopyOf(set, 'Copy the set')"
        >
          <u>Give this one its own copy</u>
        </button>
      </p>
    </section>

    <NumberLineFields />
    <FurnitureLibrary />
    <MachineryList />

    <section class="stack" aria-label="Designer’s plan">
      <h2 class="caption">Designer’s plan</h2>
      <div class="row wrap">
        <button title="Make a set from the designer’s drawing" @click="chooseDrawing">
          Import a DXF…
        </button>
        <button title="Lay a picture or a PDF of the ground plan under the set" @click="choosePlan">
          {{ set.backdrop ? 'Replace…' : 'Trace over a picture…' }}
        </button>
        <template v-if="set.backdrop">
          <button
            title="Scale it by two points"
            :aria-pressed="workspace.tool === 'scalePlan'"
            @click="workspace.useTool('scalePlan')"
          >
            Scale
          </button>
          <button
            title="Drag it into place"
            :aria-pressed="workspace.tool === 'shiftPlan'"
            @click="workspace.useTool('shiftPlan')"
          >
            Move
          </button>
          <button title="Take the picture away" @click="changePlan('Remove the plan')">
            Remove
          </button>
        </template>
      </div>
      <template v-if="set.backdrop">
        <NumberField
          label="Picture’s width"
          :value="set.backdrop.width"
          :min="0.5"
          :max="500"
          :set="(width) => changePlan('Scale the plan', { width })"
        />
        <NumberField
          label="Opacity"
          unit="%"
          :value="100 * set.backdrop.opacity"
          :min="0"
          :max="100"
          :set="(share) => changePlan('Fade the plan', { opacity: share / 100 })"
        />
      </template>
    </section>
  </div>
</template>

<style scoped>
.tools {
  gap: 2px;
}
</style>
