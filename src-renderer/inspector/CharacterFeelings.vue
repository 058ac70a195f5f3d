<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isSameTriple, type Triple, triplesIn, withFact } from '#core/knowledge/rewriting'
import { inProse } from '#core/show/character'
import ChoiceField from '../controls/ChoiceField.vue'
import CommandButton from '../controls/CommandButton.vue'
import IconButton from '../controls/IconButton.vue'
import { useShow } from '../state/show-store'
import { FEELINGS, MOODS } from '../knowledge/vocabulary'

const props = defineProps<{ who: string }>()
const shows = useShow()
const IMPORTANCE = [
  ['', 'By their lines'],
  ['lead', 'Lead'],
  ['minor', 'Minor'],
  ['attending', 'Attendant'],
  ['high_ranking', 'Of rank'],
] as const

const STOCK = [
  ['', 'None'],
  ...['hero', 'villain', 'innocent', 'lover', 'tyrant', 'coward', 'busybody', 'clown'].map(
    (type) => [type, type[0]!.toUpperCase() + type.slice(1)] as const,
  ),
] as const

const triples = computed(() => triplesIn(shows.show!.knowledge))
const is = (state: string, relation = 'is') =>
  triples.value.some((triple) => isSameTriple(triple, [props.who, relation, state]))
const others = computed(() => shows.show!.cast.filter(({ name }) => name !== props.who))
const feelings = computed(() =>
  triples.value.filter(
    ([subject, verb]) =>
      subject.toLowerCase() === props.who.toLowerCase() && FEELINGS.includes(verb),
  ),
)
const feeling = ref(FEELINGS[0]!)

function state(label: string, ...facts: [Triple, boolean][]) {
  const knowledge = facts.reduce(
    (text, [triple, holds]) => withFact(text, triple, holds),
    shows.show!.knowledge,
  )
  return shows.edit(label, { kind: 'setShow', knowledge })
}

const setImportance = (chosen: string) =>
  state(
    'Change a character’s importance',
    ...IMPORTANCE.slice(1).map(([each]): [Triple, boolean] => [
      [props.who, 'is', each],
      each === chosen,
    ]),
  )

const setStock = (chosen: string) =>
  state(
    'Change a stock character',
    ...STOCK.slice(1).map(([each]): [Triple, boolean] => [
      [props.who, 'is_a', each],
      each === chosen,
    ]),
  )

async function addFeeling({ target }: Event) {
  const select = target as HTMLSelectElement
  await state('Add a feeling', [[props.who, feeling.value, select.value], true])
  select.value = ''
}
</script>

<template>
  <section class="stack" aria-label="Moods and feelings">
    <h2 class="caption">Moods and feelings</h2>
    <ChoiceField
      label="Importance"
      :value="IMPORTANCE.find(([each]) => is(each))?.[0] ?? ''"
      :choices="IMPORTANCE"
      :set="setImportance"
    />
    <ChoiceField
      label="Stock character"
      :value="STOCK.find(([each]) => is(each, 'is_a'))?.[0] ?? ''"
      :choices="STOCK"
      :set="setStock"
    />
    <div class="row wrap moods">
      <button
        v-for="mood in MOODS"
        :key="mood"
        :title="`${inProse(who)} is ${mood}`"
        :aria-pressed="is(mood)"
        @click="state('Change a mood', [[who, 'is', mood], !is(mood)])"
      >
        {{ mood }}
      </button>
    </div>
    <p v-for="triple in feelings" :key="triple.join()" class="row">
      <span class="grow">{{ inProse(who) }} {{ triple[1] }} {{ inProse(triple[2]) }}</span>
      <IconButton
        :icon="X"
        :label="`No longer ${triple[1]} ${inProse(triple[2])}`"
        @click="state('Remove a feeling', [triple, false])"
      />
    </p>
    <div class="field">
      <select v-model="feeling" aria-label="Feeling" title="A feeling to add">
        <option v-for="verb in FEELINGS" :key="verb">{{ verb }}</option>
      </select>
      <select aria-label="For whom" title="Whom it is for" @change="addFeeling">
        <option value="">whom?</option>
        <option v-for="{ name } in others" :key="name" :value="name">{{ inProse(name) }}</option>
      </select>
    </div>
    <p class="quiet">Rehearsed blocking stays as it is until you ask for it again.</p>
    <CommandButton id="blockScene" />
  </section>
</template>

<style scoped>
.moods {
  gap: 4px;
  font-size: 12px;
}

.moods button {
  padding: 3px 8px;
}
</style>
