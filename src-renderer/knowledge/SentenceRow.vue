<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, watch } from 'vue'
import { ACTIONS } from '#core/ensemble/rules/actions'
import { STATES } from '#core/ensemble/rules/predicates'
import { knowledgeOf } from '#core/knowledge/knowledge'
import { quotedName } from '#core/knowledge/rewriting'
import { written } from '#core/logic/term'
import { inPlainWords } from './vocabulary'
import IconButton from '../controls/IconButton.vue'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { PARTIES, type Sentence, takesObject } from './crowd-form'
import { useEnsemble } from '../state/ensemble-store'

const props = defineProps<{ label: string; verbs: string[]; isConclusion?: boolean }>()
const sentence = defineModel<Sentence>({ required: true })
defineEmits<{ remove: [] }>()
const [ensemble, scenes, shows] = [useEnsemble(), useScene(), useShow()]
const isAction = computed(() => !!props.isConclusion && Object.hasOwn(ACTIONS, sentence.value.verb))

const objects = computed(() => {
  const { verb } = sentence.value
  const kinds = [...ensemble.roster.kinds, 'principal'].map(quotedName)
  const all = [...knowledgeOf(ensemble.knowledge).ticks.values()].flatMap(
    (rule) => rule.conclusions,
  )
  const states = all.flatMap(({ attribute, value }) =>
    attribute === 'is' && value !== undefined ? written(value) : [],
  )
  const { pieces = [], doors = [], marks = [] } = scenes.set ?? {}
  const names = (...lists: { name: string }[][]) => lists.flat().map(({ name }) => quotedName(name))
  if (verb === 'is_a') return kinds
  if (verb === 'is')
    return [
      ...new Set([
        ...(props.isConclusion ? [] : Object.keys(STATES)),
        ...states,
        'alarmed',
        'hungry',
        'busy',
      ]),
    ]
  if (verb === 'turns') return ['left', 'right']
  if (verb === 'leaves_by') return names(doors)
  if (/^(is_in|approaches|keeps_within)$/.test(verb)) return names(ensemble.regions)
  return [
    ...PARTIES.toReversed().slice(1),
    PARTIES[2]!,
    ...kinds,
    ...names(shows.show?.cast ?? [], ensemble.regions, pieces, doors, marks),
  ]
})
const inWords = (text: string) => inPlainWords(text.replace(/^\?|"/g, ''))

// A menu whose choices have changed must not be left holding one that has gone.
watch(
  objects,
  (choices) =>
    choices.includes(sentence.value.object) || (sentence.value.object = choices[0] ?? ''),
  { immediate: true },
)
watch(isAction, () => Object.assign(sentence.value, { isDenied: false, priority: undefined }))
</script>

<template>
  <div class="row" role="group" :aria-label="label">
    <select v-model="sentence.subject" aria-label="Who" title="Who">
      <option v-for="party in PARTIES" :key="party" :value="party">{{ inWords(party) }}</option>
    </select>
    <select v-model="sentence.verb" aria-label="What" title="What">
      <option v-for="verb in verbs" :key="verb" :value="verb">{{ inWords(verb) }}</option>
    </select>
    <select
      v-if="takesObject(sentence.verb)"
      v-model="sentence.object"
      aria-label="Whom or where"
      title="Whom or where"
    >
      <option v-for="object in objects" :key="object" :value="object">{{ inWords(object) }}</option>
    </select>
    <select
      v-if="isAction"
      v-model="sentence.priority"
      aria-label="Priority"
      title="Level 1 is the highest"
    >
      <option :value="undefined">by its kind’s table</option>
      <option v-for="level in 9" :key="level" :value="level">at level {{ level }}</option>
    </select>
    <label v-else class="row"
      ><input v-model="sentence.isDenied" type="checkbox" title="The opposite" />{{
        isConclusion ? 'no longer' : 'not'
      }}</label
    >
    <IconButton :icon="X" :label="`Remove ${label.toLowerCase()}`" @click="$emit('remove')" />
  </div>
</template>

<style scoped>
select {
  flex: 1;
  min-width: 0;
}
</style>
