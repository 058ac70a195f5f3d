<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { degrees, FULL_FRONT, turn } from '#core/geometry/angle'
import { withRenamed } from '#core/knowledge/rewriting'
import { inProse } from '#core/show/character'
import type { Edit } from '#core/show/edits/apply'
import type { SetList } from '#core/show/edits/schema'
import { kindOf } from '#core/show/furniture-shapes'
import type { Door, Light, Piece, Prop } from '#core/show/set'
import { courseOf, isFlight } from '#core/show/stairs'
import { lengthInWords } from '#core/show/units'
import ChoiceField from '../controls/ChoiceField.vue'
import CommandButton from '../controls/CommandButton.vue'
import NumberField from '../controls/NumberField.vue'
import TypedField from '../controls/TypedField.vue'
import { facingOf, frameOfPiece, reshaped } from '../stage/tools/reshaping'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import ModelField from './ModelField.vue'
import PointFields from './PointFields.vue'
import RiggingFields from './RiggingFields.vue'

const props = defineProps<{ list: SetList; name: string }>()
const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
const LISTS = {
  pieces: ['Piece', 'putPiece'],
  doors: ['Door', 'putDoor'],
  marks: ['Spike mark', 'putMark'],
  props: ['Hand prop', 'putProp'],
  lights: ['Pool of light', 'putLight'],
} as const
const USES = [
  ['solid', 'Walked round'],
  ['seat', 'Sat on'],
  ['floor', 'Stood on'],
] as const
const DOORS = [
  ['door', 'Door'],
  ['wing', 'Wing or aisle'],
  ['window', 'Window'],
] as const

const item = computed<(Piece | (Door & Prop & Partial<Light>)) | undefined>(() =>
  scenes.set![props.list]?.find(({ name }) => name === props.name),
)
const piece = computed(() => (item.value && 'outline' in item.value ? item.value : undefined))
const point = computed(() => (item.value && 'at' in item.value ? item.value : undefined))
const frame = computed(() => frameOfPiece(piece.value!))
const climb = computed(() => {
  const { platform, top, bottom } =
    piece.value && isFlight(piece.value) ? courseOf(piece.value, scenes.set!) : {}
  return (
    platform &&
    `They climb ${lengthInWords(top! - bottom!, shows.units)} to the ${platform.name}, and follow it.`
  )
})
const ON_A_PERSON = [
  ['', 'In the hand'],
  ['pocket', 'In a pocket'],
  ['worn', 'Worn'],
] as const
const OFF_A_PERSON = [
  ['', 'In view'],
  ['drawer', 'In a drawer'],
  ['wings', 'Off stage'],
] as const
const holders = computed(() => [
  ['', 'Nobody'] as const,
  ...shows.show!.cast.map(({ name }) => [name, inProse(name)] as const),
])

const editFor = (changes: object) =>
  ({
    kind: LISTS[props.list][1],
    set: scenes.set!.id,
    was: props.name,
    item: { ...item.value, ...changes },
  }) as Edit
const change = (changes: Partial<Piece | (Door & Prop & Partial<Light>)>) =>
  shows.edit(`Change the ${props.name}`, editFor(changes))
const reshape = (changes: Parameters<typeof reshaped>[1]) => change(reshaped(piece.value!, changes))

async function rename(name: string) {
  if (!name) return 'It needs a name.'
  const { list, name: was } = props
  const { knowledge, sets } = shows.show!
  // A rule about "table" may mean another set's table, or all tables, and is then left alone.
  const isOnlyOne =
    list === 'pieces' &&
    sets.flatMap(({ pieces }) => pieces).filter((each) => each.name === was).length === 1
  const rules: Edit[] = isOnlyOne
    ? [{ kind: 'setShow', knowledge: withRenamed(knowledge, was, name) }]
    : []
  const kind = piece.value ? { kind: kindOf(piece.value) } : {}
  const isDone = await shows.edit(`Rename the ${was}`, editFor({ name, ...kind }), ...rules)
  if (isDone && selection.picked.item?.name === was) selection.picked = { item: { list, name } }
  return isDone
}
</script>

<template>
  <section v-if="item" class="stack" aria-label="Selected item">
    <div class="row">
      <h2 class="caption grow">{{ LISTS[list][0] }}</h2>
      <CommandButton id="delete" :icon="Trash2" />
    </div>
    <TypedField label="Name" :of="`the ${name}`" :value="name" :accept="rename" />
    <template v-if="piece">
      <PointFields :at="frame.centre" :set="(centre) => reshape({ centre })" />
      <NumberField
        label="Width"
        :value="frame.width"
        :min="0.05"
        :max="60"
        :set="(width) => reshape({ width })"
      />
      <NumberField
        label="Depth"
        :value="frame.depth"
        :min="0.05"
        :max="60"
        :set="(depth) => reshape({ depth })"
      />
      <p v-if="climb" class="quiet">{{ climb }}</p>
      <NumberField
        v-else
        label="Height"
        :value="piece.height"
        :min="0"
        :max="20"
        :set="(height) => change({ height })"
      />
      <NumberField
        label="Turned"
        unit="°"
        :value="Math.round(turn(FULL_FRONT, facingOf(piece)) / degrees(1))"
        :min="-360"
        :max="360"
        :set="(angle) => reshape({ facing: FULL_FRONT + degrees(angle) })"
      />
      <ChoiceField
        v-if="!isFlight(piece)"
        label="It is"
        :value="piece.use"
        :choices="USES"
        :set="(use) => change({ use })"
      />
      <RiggingFields v-if="!isFlight(piece)" :piece="piece" :change="change" />
    </template>
    <template v-if="point">
      <PointFields :at="point.at" :set="(at) => change({ at })" />
      <template v-if="list === 'lights'">
        <NumberField
          label="Across"
          :value="2 * point.radius!"
          :min="0.6"
          :max="60"
          :set="(width) => change({ radius: width / 2 })"
        />
        <label class="field"
          ><span>Colour</span
          ><input
            type="color"
            title="Its colour"
            :value="point.colour"
            @change="change({ colour: ($event.target as HTMLInputElement).value })"
        /></label>
      </template>
      <ChoiceField
        v-if="list === 'doors'"
        label="Kind"
        :value="point.kind ?? 'door'"
        :choices="DOORS"
        :set="(kind) => change({ kind })"
      />
      <ChoiceField
        v-if="list === 'props'"
        label="Carried on by"
        :value="point.holder ?? ''"
        :choices="holders"
        :set="(who) => change({ holder: who || undefined, kept: undefined })"
      />
      <ChoiceField
        v-if="list === 'props'"
        label="Starts"
        :value="point.kept ?? ''"
        :choices="point.holder ? ON_A_PERSON : OFF_A_PERSON"
        :set="(kept) => change({ kept: kept || undefined })"
      />
    </template>
    <ModelField
      v-if="list === 'pieces' || list === 'props'"
      v-bind="{ list, name }"
      :model="item.model"
    />
  </section>
</template>
