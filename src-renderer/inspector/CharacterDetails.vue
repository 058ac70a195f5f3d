<script setup lang="ts">
import { computed } from 'vue'
import { withGaits } from '#core/knowledge/catalogue'
import { partRemoved } from '#core/knowledge/following'
import { type Character, inProse } from '#core/show/character'
import type { Edit } from '#core/show/edits/apply'
import ChoiceField from '../controls/ChoiceField.vue'
import NumberField from '../controls/NumberField.vue'
import TypedField from '../controls/TypedField.vue'
import { namesTyped } from '../controls/names'
import { mergeParts, nameAsTyped, renamePart } from '../state/draft-actions'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'

import BoneFields from './BoneFields.vue'
import ModelField from './ModelField.vue'

const props = defineProps<{ character: Character }>()
const [shows, selection] = [useShow(), useSelection()]
const others = computed(() => shows.show!.cast.filter((each) => each !== props.character))
const choicesWith = (none: string) => [
  ['', none] as const,
  ...others.value.map(({ name }) => [name, inProse(name)] as const),
]
const double = computed(
  () => others.value.find(({ actor }) => actor && actor === props.character.actor)?.name ?? '',
)

const put = (character: Character, changes: Partial<Character>): Edit => ({
  kind: 'putCharacter',
  was: character.name,
  character: { ...character, ...changes },
})
const change = (changes: Partial<Character>) =>
  shows.edit(`Change ${inProse(props.character.name)}`, put(props.character, changes))

const DESCRIBED = {
  old: 'Old',
  limp: 'Lame',
  drunk: 'Drunk',
  child: 'A child',
  stately: 'Stately',
  timid: 'Timid',
}
const gaits = computed(() => {
  const own = [...shows.show!.gaits.map(({ name }) => name), ...(props.character.gaits ?? [])]
  return new Map([...own.map((name) => [name, name] as const), ...Object.entries(DESCRIBED)])
})

function toggle(gait: string) {
  const chosen = new Set(props.character.gaits).symmetricDifference(new Set([gait]))
  return change(withGaits(props.character, [...chosen], shows.show!.knowledge))
}

/** The selection follows this part to its new name. */
async function become(name: string, change: string | Promise<boolean>) {
  const result = await change
  if (result === true) selection.picked = { figures: [name] }
  return result
}

const rename = (typed: string) => become(nameAsTyped(typed), renamePart(props.character, typed))
const merge = (into: string) => become(into, mergeParts(props.character.name, into))

const PRONOUNS = [
  ['', 'As the name suggests'],
  ['male', '“He”'],
  ['female', '“She”'],
] as const

function doubleWith(name: string) {
  const other = others.value.find((each) => each.name === name)
  if (!other) return change({ actor: undefined })
  const actor = other.actor ?? props.character.actor ?? `Plays ${inProse(other.name)}`.slice(0, 200)
  return shows.edit('Double two parts', put(props.character, { actor }), put(other, { actor }))
}
</script>

<template>
  <section class="stack" aria-label="Character">
    <TypedField label="Name" :of="character.name" :value="character.name" :accept="rename" />
    <p v-if="character.aliases.length > 0" class="field">
      <span>Also called</span><span>{{ character.aliases.join(', ') }}</span>
    </p>
    <ChoiceField
      label="Directions say"
      :value="character.sex ?? ''"
      :choices="PRONOUNS"
      :set="(sex) => change({ sex: sex || undefined })"
    />
    <label class="field">
      <span>Colour</span>
      <input
        type="color"
        title="Colour"
        :value="character.colour"
        @change="change({ colour: ($event.target as HTMLInputElement).value })"
      />
    </label>
    <NumberField
      label="Height"
      :value="character.height"
      :min="0.5"
      :max="3"
      :set="(height) => change({ height })"
    />
    <NumberField
      label="Breadth"
      :value="2 * character.radius"
      :min="0.3"
      :max="4"
      :set="(breadth) => change({ radius: breadth / 2 })"
    />
    <ModelField list="cast" :name="character.name" :model="character.model" />
    <BoneFields v-if="character.model" :character="character" :set="(bones) => change({ bones })" />
    <div class="field" role="group" aria-label="Gait">
      <span>Gait</span>
      <span class="row wrap">
        <button
          v-for="[gait, label] in gaits"
          :key="gait"
          :aria-pressed="character.gaits?.includes(gait) ?? false"
          title="Shows in every move, and changes the pace. Several can be blended."
          @click="toggle(gait)"
        >
          {{ label }}
        </button>
      </span>
    </div>
    <NumberField
      label="Walks at"
      unit="m/s"
      :value="character.pace"
      :min="0.2"
      :max="4"
      :set="(pace) => change({ pace })"
    />
    <NumberField
      label="Speaks at"
      unit="words/min"
      :value="character.wordsPerMinute"
      :min="40"
      :max="400"
      :set="(wordsPerMinute) => change({ wordsPerMinute })"
    />
    <NumberField
      label="Sees as far as"
      :value="character.sight"
      :min="0"
      :max="200"
      :set="(sight) => change({ sight })"
    />
    <TypedField
      label="Actor"
      :of="character.name"
      :value="character.actor ?? ''"
      :accept="(actor) => change({ actor: actor || undefined })"
    />
    <TypedField
      label="Covered by"
      placeholder="Actors, with commas"
      :value="character.covers?.join(', ') ?? ''"
      :accept="(typed) => change({ covers: typed ? namesTyped(typed) : undefined })"
    />
    <ChoiceField
      label="Doubles with"
      :value="double"
      :choices="choicesWith('Nobody')"
      :set="doubleWith"
    />
    <ChoiceField label="Merge into" value="" :choices="choicesWith('Choose…')" :set="merge" />
    <button
      class="link quiet"
      title="Only someone with no lines can be taken out"
      @click="shows.edit('Remove a character', ...partRemoved(shows.show!, character.name))"
    >
      Take out of the cast
    </button>
  </section>
</template>

<style scoped>
input[type='color'] {
  width: 100%;
  height: 28px;
  padding: 2px 4px;
}
</style>
