<script setup lang="ts">
import { ArrowUp } from '@lucide/vue'
import { computed } from 'vue'
import { CompiledMorsels } from '#core/ensemble/morsels/compiled'
import { ACTIONS } from '#core/ensemble/rules/actions'
import { MEASURES } from '#core/ensemble/world/roster'
import { withValue } from '#core/knowledge/fact-edits'
import { knowledgeOf } from '#core/knowledge/knowledge'
import { quotedName } from '#core/knowledge/rewriting'
import { inProse } from '#core/show/character'
import { FLIERS, SHAPES, SWIMMERS } from '#core/take/take'
import ChoiceField from '../controls/ChoiceField.vue'
import IconButton from '../controls/IconButton.vue'
import NumberField from '../controls/NumberField.vue'
import SideElevation from '../controls/SideElevation.vue'
import TypedField from '../controls/TypedField.vue'
import { inPlainWords } from '../knowledge/vocabulary'
import { useEnsemble } from '../state/ensemble-store'
import { useScene } from '../state/scene-store'

/** With a `name`, these are one individual's own. */
const props = defineProps<{ kind: string; name?: string }>()
const [ensemble, scenes] = [useEnsemble(), useScene()]
const own = computed(() =>
  ensemble.extras
    .filter(({ member }) => (props.name ? member.name === props.name : member.kind === props.kind))
    .slice(0, 500),
)
const subject = computed(() => props.name ?? props.kind)
const traits = computed(() => ensemble.roster.traitsOf(props.kind, props.name))
const lineage = computed(() => ensemble.roster.lineageOf(props.kind, props.name))

const SHAPE_CHOICES = SHAPES.map((shape) => [shape, shape] as const)
const FIELDS = [
  ['radius', 'Radius'],
  ['height', 'Height'],
  ['speed', 'Speed', 'm/s'],
  ['sight', 'Sight'],
] as const
const METHODS = [
  ['one_highest', 'The first of the highest'],
  ['all_highest', 'All of the highest'],
  ['top(2)', 'The top two levels'],
  ['top(3)', 'The top three levels'],
  ['resultant', 'The resultant'],
] as const
const method = computed(
  () => METHODS[Math.min(traits.value.method.levels, traits.value.method.isSum ? 4 : 3)]![0],
)

const state = (attribute: string, value: string | number | undefined) =>
  ensemble.rewrite(`Change ${subject.value}`, (text) =>
    withValue(text, subject.value, attribute, value?.toString()),
  )

/** The actions that the show's rules propose, level by level. */
const table = computed(() => {
  const used = new Set(
    knowledgeOf(ensemble.knowledge)
      .ticks.values()
      .flatMap(({ conclusions }) => conclusions.map(({ attribute }) => attribute)),
  )
  const { levels } = traits.value
  const rows = Object.entries(ACTIONS)
    .filter(([action, [level]]) => level > 0 && used.has(action))
    .map(([action, [level]]) => ({ action, level: levels.get(action) ?? levels.size + level }))
  return [
    ...Map.groupBy(
      rows.sort((a, b) => a.level - b.level),
      ({ level }) => level,
    ).values(),
  ].map((row) => row.map(({ action }) => action))
})

/** Out of its level if it shares one, and else into the level above. */
function raise(action: string, at: number) {
  const rows = table.value.map((row) => row.filter((each) => each !== action))
  if (rows[at]!.length > 0) rows.splice(at, 0, [action])
  else rows[at - 1]!.push(action)
  return state(
    'ranks',
    `[${rows
      .filter(({ length }) => length > 0)
      .map((row) => `[${row.join(', ')}]`)
      .join(', ')}]`,
  )
}

const course = computed(() => ensemble.roster.facts.of('sails', ...lineage.value))
const morsels = computed(() => {
  const knowledge = knowledgeOf(ensemble.knowledge)
  const known = new CompiledMorsels(knowledge, ensemble.roster.facts).knownTo(lineage.value)
  return [...knowledge.morsels.values()].map(({ name }) => ({ name, isKnown: known.has(name) }))
})

function toggle(morsel: string) {
  const after = morsels.value.map(({ name, isKnown }) => ({
    name,
    isKnown: isKnown !== (name === morsel),
  }))
  const inherited = new CompiledMorsels(
    knowledgeOf(ensemble.knowledge),
    ensemble.roster.facts,
  ).knownTo(lineage.value.filter((each) => each !== subject.value))
  const list = (has: boolean) => {
    const names = after
      .filter(({ name, isKnown }) => isKnown === has && (!has || !inherited.has(name)))
      .map(({ name }) => quotedName(name))
    return names.length > 0 ? `[${names.join(', ')}]` : undefined
  }
  return ensemble.rewrite(`Change the morsels of ${subject.value}`, (text) =>
    withValue(
      withValue(text, subject.value, 'knows', list(true)),
      subject.value,
      'lacks',
      list(false),
    ),
  )
}
</script>

<template>
  <ChoiceField
    label="3D shape"
    :value="traits.shape"
    :choices="SHAPE_CHOICES"
    :set="(shape) => state('has_shape', shape)"
  />
  <ChoiceField
    label="Picture"
    :value="traits.picture"
    :choices="SHAPE_CHOICES"
    :set="(shape) => state('has_picture', shape)"
  />
  <label class="field">
    <span>Colour</span>
    <input
      type="color"
      title="Colour"
      :value="traits.colour"
      @change="state('has_colour', JSON.stringify(($event.target as HTMLInputElement).value))"
    />
  </label>
  <NumberField
    v-for="[key, label, unit] in FIELDS"
    :key="key"
    v-bind="{ label, unit }"
    :value="traits[key]"
    :min="MEASURES[key][1]"
    :max="MEASURES[key][2]"
    :set="(value) => state(MEASURES[key][0], value)"
  />
  <NumberField
    v-if="SWIMMERS.includes(traits.shape)"
    label="Strength"
    unit="%"
    :value="100 * traits.strength"
    :min="0"
    :max="300"
    :set="(share) => state('has_strength', `${share}%`)"
  />
  <SideElevation
    v-if="FLIERS.includes(traits.shape) && scenes.take"
    :set="scenes.take.set"
    :handles="
      traits.altitude.map((height, end) => ({
        name: end ? 'Highest' : 'Lowest',
        spot: [0, 0, height],
        isLevel: true,
      }))
    "
    :dots="own.map(({ at, z }) => [...at, z])"
    :move="
      (end, spot) =>
        state(
          'has_altitude',
          `[${traits.altitude.with(end, Math.min(100, spot[2])).join(' m, ')} m]`,
        )
    "
  />
  <ChoiceField
    v-if="!name && scenes.take?.cast.length"
    label="Embodies"
    :value="ensemble.roster.facts.of('embodies', kind)?.name().toUpperCase() ?? ''"
    :choices="[
      ['', 'Nobody'],
      ...scenes.take.cast.map((each) => [each.name.toUpperCase(), inProse(each.name)] as const),
    ]"
    :set="(who) => state('embodies', who ? quotedName(who) : undefined)"
  />
  <ChoiceField
    label="Obeys"
    :value="method"
    :choices="METHODS"
    :set="(choice) => state('resolves_by', choice)"
  />
  <details v-if="table.length > 0">
    <summary>Priorities</summary>
    <ol aria-label="Priorities">
      <template v-for="(row, at) in table" :key="at">
        <li v-for="action in row" :key="action" class="row">
          <span class="quiet">{{ at + 1 }}</span>
          <span class="grow">{{ inPlainWords(action) }}</span>
          <IconButton
            v-if="at > 0 || row.length > 1"
            :icon="ArrowUp"
            :label="`Raise ${inPlainWords(action)}`"
            @click="raise(action, at)"
          />
        </li>
      </template>
    </ol>
  </details>
  <template v-if="traits.shape === 'boat' || course">
    <TypedField
      label="Sails"
      :of="subject"
      :value="course?.text ?? ''"
      placeholder="[rounding(buoy, to: port), home]"
      :accept="(typed) => state('sails', typed || undefined)"
    />
    <details>
      <summary>Morsels</summary>
      <label v-for="{ name: morsel, isKnown } in morsels" :key="morsel" class="row">
        <input type="checkbox" :title="morsel" :checked="isKnown" @change="toggle(morsel)" />{{
          morsel
        }}
      </label>
    </details>
  </template>
</template>
