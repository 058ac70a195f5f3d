<script setup lang="ts">
import { computed, reactive } from 'vue'
import { ACTIONS } from '#core/ensemble/rules/actions'
import { ORDERINGS, PREDICATES } from '#core/ensemble/rules/predicates'
import { knowledgeOf } from '#core/knowledge/knowledge'
import { quotedName } from '#core/knowledge/rewriting'
import { crowdRuleText, type Sentence } from './crowd-form'
import { useEnsemble } from '../state/ensemble-store'
import { addRule } from './add-rule'
import { useTyping } from '../state/typing'
import SentenceRow from './SentenceRow.vue'

const ensemble = useEnsemble()
const { text: name } = useTyping(() => ({ key: 'crowd rule', what: 'A new crowd rule’s name' }))
const ofKind = (subject: string): Sentence => ({
  subject,
  verb: 'is_a',
  object: quotedName(ensemble.kind ?? 'principal'),
})
const conditions = reactive([ofKind('?one')])
const conclusions = reactive<Sentence[]>([{ subject: '?one', verb: 'meanders', object: '' }])
const text = computed(() => crowdRuleText(name.value.trim(), conditions, conclusions))

/** What the show's rules have derived, which later rules may test. */
const derived = computed(() => {
  const all = [...knowledgeOf(ensemble.knowledge).ticks.values()].flatMap(
    (rule) => rule.conclusions,
  )
  return [
    ...new Set([
      'is',
      'wants',
      ...all.map(({ attribute }) => attribute).filter((verb) => !Object.hasOwn(ACTIONS, verb)),
    ]),
  ]
})
const tests = computed(() => [
  'is_a',
  ...Object.keys(PREDICATES),
  ...Object.keys(ORDERINGS),
  ...derived.value,
])

async function add() {
  if (await addRule(name.value.trim(), text.value)) name.value = ''
}
</script>

<template>
  <div class="stack builder">
    <label class="field"
      ><span>Its name</span
      ><input v-model="name" title="The rule’s name" placeholder="Such as: Pigeons scatter"
    /></label>
    <h3 class="caption">If</h3>
    <SentenceRow
      v-for="(_, at) in conditions"
      :key="at"
      v-model="conditions[at]!"
      :label="`Condition ${at + 1}`"
      :verbs="tests"
      @remove="conditions.splice(at, 1)"
    />
    <div>
      <button
        title="All of them must hold"
        @click="conditions.push({ subject: '?one', verb: 'is_nearby', object: '?other' })"
      >
        Add a condition
      </button>
    </div>
    <h3 class="caption">Then</h3>
    <SentenceRow
      v-for="(_, at) in conclusions"
      :key="at"
      v-model="conclusions[at]!"
      is-conclusion
      :label="`Action ${at + 1}`"
      :verbs="[...Object.keys(ACTIONS), ...derived]"
      @remove="conclusions.length > 1 && conclusions.splice(at, 1)"
    />
    <div>
      <button
        title="An action to propose, or a fact to derive"
        @click="conclusions.push({ subject: '?one', verb: 'stays', object: '' })"
      >
        Add an action
      </button>
    </div>
    <pre class="card">{{ text }}</pre>
    <div>
      <button class="primary" title="Add it to this show’s knowledge" @click="add">
        Add the crowd rule
      </button>
    </div>
  </div>
</template>

<style scoped>
.builder {
  max-width: 640px;
}
</style>
