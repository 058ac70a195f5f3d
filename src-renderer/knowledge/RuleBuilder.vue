<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, reactive, watch } from 'vue'
import { gaitsOf } from '#core/knowledge/catalogue'
import { inProse } from '#core/show/character'
import ChoiceField from '../controls/ChoiceField.vue'
import IconButton from '../controls/IconButton.vue'
import NumberField from '../controls/NumberField.vue'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { useTyping } from '../state/typing'
import CurveEditor from './CurveEditor.vue'
import { addRule } from './add-rule'
import { hasTarget, namesOther, type RuleForm, ruleText } from './rule-form'
import { conclusionsOf, FEELINGS, inPlainWords, MOODS, STATES } from './vocabulary'

const OUTCOMES = [
  ['near', 'stands near'],
  ['far', 'stands away from'],
  ['tends', 'bends a path at'],
  ['uses_gait', 'walks in a way'],
  ['seeks', 'seeks a kind of mark'],
  ['moves_when', 'moves, for a motive'],
] as const

const [shows, scenes] = [useShow(), useScene()]
const { text: name } = useTyping(() => ({ key: 'rule', what: 'A new rule’s name' }))
const form: RuleForm = reactive({
  ...{
    name,
    weight: 5,
    who: '',
    conditions: [],
    outcome: 'near' as const,
    target: '',
    metres: 1.5,
    value: '',
  },
  curve: [
    [0, 1],
    [1.5, 0.75],
    [3, 0],
  ],
})

const people = computed(() =>
  (shows.show?.cast ?? []).map(({ name }) => [name, inProse(name)] as const),
)
const targets = computed(() => [
  ...(namesOther(form) ? [['', 'that other person'] as const] : []),
  ...people.value,
  ...(scenes.set?.pieces ?? []).map(({ name }) => [name, `the ${name}`] as const),
])
const values = computed(() => {
  if (form.outcome === 'uses_gait')
    return [...gaitsOf(shows.show?.knowledge ?? '').keys()].map((gait) => [gait, gait] as const)
  return [...conclusionsOf(form.outcome)]
    .filter(([, text]) => !text.includes('?'))
    .map(([name, text]) => [text, inPlainWords(name)] as const)
})
const CONDITIONS = [
  ['', 'Add a condition…'] as const,
  ...[...STATES.slice(1), ...MOODS].map((state) => [state, `is ${state}`] as const),
  ...FEELINGS.map((feeling) => [feeling, `${feeling} someone`] as const),
]

// A menu whose choices have changed must not be left holding one that has gone.
watch(
  [targets, values],
  () => {
    if (!targets.value.some(([name]) => name === form.target))
      form.target = targets.value[0]?.[0] ?? ''
    if (!values.value.some(([text]) => text === form.value)) form.value = values.value[0]?.[0] ?? ''
  },
  { immediate: true },
)
// A tendency's weight multiplies its curve, which should start as it is drawn.
watch(
  () => form.outcome,
  (outcome) => (form.weight = outcome === 'tends' || outcome === 'uses_gait' ? 1 : 5),
)

async function add() {
  const called = form.name.trim()
  if (await addRule(called, ruleText({ ...form, name: called }))) form.name = ''
}
</script>

<template>
  <div class="stack builder">
    <label class="field"
      ><span>Rule’s name</span
      ><input
        v-model="form.name"
        title="The rule’s name"
        placeholder="Such as: The guilty keep to the door"
    /></label>
    <ChoiceField
      label="Who"
      :value="form.who"
      :choices="[['', 'Anyone'], ...people]"
      :set="(who) => (form.who = who)"
    />
    <div v-for="(condition, at) in form.conditions" :key="at" class="field">
      <span>{{ at === 0 ? 'When they' : 'and' }}</span>
      <div class="row">
        <span class="grow">{{
          condition.isFeeling ? `${condition.word} someone` : `is ${condition.word}`
        }}</span>
        <label class="row"
          ><input
            v-model="condition.isDenied"
            type="checkbox"
            title="Only when this is not so"
          />not</label
        >
        <IconButton
          :icon="X"
          label="Remove this condition"
          @click="form.conditions.splice(at, 1)"
        />
      </div>
    </div>
    <ChoiceField
      label="Condition"
      value=""
      :choices="CONDITIONS"
      :set="
        (word) =>
          form.conditions.push({ word, isFeeling: FEELINGS.includes(word), isDenied: false })
      "
    />
    <ChoiceField
      label="Then"
      :value="form.outcome"
      :choices="OUTCOMES"
      :set="(outcome) => (form.outcome = outcome)"
    />
    <ChoiceField
      v-if="hasTarget(form)"
      label="Whom or what"
      :value="form.target"
      :choices="targets"
      :set="(target) => (form.target = target)"
    />
    <ChoiceField
      v-else
      label="Which"
      :value="form.value"
      :choices="values"
      :set="(value) => (form.value = value)"
    />
    <CurveEditor
      v-if="form.outcome === 'tends'"
      :curve="form.curve"
      @change="form.curve = $event"
    />
    <NumberField
      v-else-if="hasTarget(form)"
      label="Distance"
      :value="form.metres"
      :min="0.3"
      :max="20"
      :set="(metres) => !!(form.metres = metres)"
    />
    <NumberField
      label="Weight"
      unit=""
      :value="form.weight"
      :min="0.1"
      :max="1000"
      :set="(weight) => !!(form.weight = weight)"
    />
    <pre class="card">{{ ruleText(form) }}</pre>
    <div>
      <button class="primary" title="Add it to this show’s knowledge" @click="add">
        Add the rule
      </button>
    </div>
  </div>
</template>

<style scoped>
.builder {
  max-width: 560px;
}
</style>
