<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { ACTIONS } from '#core/ensemble/rules/actions'
import { ORDERINGS, PREDICATES } from '#core/ensemble/rules/predicates'
import { rulesOf } from '#core/knowledge/catalogue'
import { knowledgeOf } from '#core/knowledge/knowledge'
import { quotedName, withRule } from '#core/knowledge/rewriting'
import { useMessages } from '../shell/messages'
import { useWorkspace } from '../shell/workspace'
import { crowdRuleText, type Sentence } from './crowd-form'
import { useEnsemble } from './ensemble-store'
import SentenceRow from './SentenceRow.vue'

const ensemble = useEnsemble()
const name = ref('')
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
  const [called, messages] = [name.value.trim(), useMessages()]
  if (!called) return messages.refuse('The rule needs a name.')
  if (rulesOf(ensemble.knowledge).some((rule) => rule.name.toLowerCase() === called.toLowerCase()))
    return messages.refuse(`There is already a rule called “${called}”.`)
  if (
    !(await ensemble.rewrite('Add a rule', (knowledge) => withRule(knowledge, called, text.value)))
  )
    return
  name.value = ''
  useWorkspace().showRule(called)
}
</script>

<template>
  <div class="stack builder">
    <label class="field"
      ><span>Its name</span
      ><input
        v-model="name"
        title="The rule’s name"
        maxlength="120"
        placeholder="Such as: Pigeons scatter"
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
