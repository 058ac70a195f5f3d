<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { MOST_INDIVIDUALS, type Placing } from '#core/ensemble/world/roster'
import { withAdded, withRestated } from '#core/knowledge/fact-edits'
import { quotedName } from '#core/knowledge/rewriting'
import ChoiceField from '../controls/ChoiceField.vue'
import IconButton from '../controls/IconButton.vue'
import NumberField from '../controls/NumberField.vue'
import { useScene } from '../state/scene-store'
import { useWorkspace } from '../state/workspace'
import { useEnsemble } from '../state/ensemble-store'

const props = defineProps<{ kind: string }>()
const [ensemble, scenes, workspace] = [useEnsemble(), useScene(), useWorkspace()]
const count = ref(10)
const placings = computed(() =>
  ensemble.roster.placings.filter(({ kind }) => kind.toLowerCase() === props.kind.toLowerCase()),
)
const ways = computed(() => [
  ['', 'Choose where…'] as const,
  [`scattered(${count.value})`, 'Over the whole floor'] as const,
  ...ensemble.regions.map(
    ({ name }) => [`scattered(${count.value}, over: ${quotedName(name)})`, `Over ${name}`] as const,
  ),
  ...scenes.set!.doors.map(
    ({ name }) =>
      [`fed(${count.value}, through: ${quotedName(name)}, every: 2 s)`, `Through ${name}`] as const,
  ),
])

function inWords({ way, names, stated }: Placing): string {
  if (way === 'at') return `${names[0]} at ${stated.argument().text}`
  const where = stated.labelled(way === 'fed' ? 'through' : 'over')?.name()
  return `${names.length} ${way === 'fed' ? 'through' : 'over'} ${where ?? 'the whole floor'}`
}

const add = (value: string) =>
  ensemble.rewrite(`Bring on ${props.kind}`, (text) =>
    withAdded(text, props.kind, 'appears', value, ensemble.scope),
  )
const remove = ({ stated }: Placing) =>
  ensemble.rewrite(`Take off ${props.kind}`, (text) => withRestated(text, stated.claim))
</script>

<template>
  <section class="stack" aria-label="In this scene">
    <h2 class="caption">In this scene</h2>
    <ul v-if="placings.length > 0">
      <li v-for="(placing, at) in placings" :key="at" class="row">
        <span class="grow">{{ inWords(placing) }}</span>
        <IconButton :icon="X" :label="`Remove ${inWords(placing)}`" @click="remove(placing)" />
      </li>
    </ul>
    <NumberField
      label="How many"
      unit=""
      :value="count"
      :min="1"
      :max="MOST_INDIVIDUALS"
      :set="(value) => !!(count = Math.round(value))"
    />
    <ChoiceField label="Add them" value="" :choices="ways" :set="add" />
    <div>
      <button
        title="Then click on the stage"
        :aria-pressed="workspace.tool === 'extra'"
        @click="workspace.useTool('extra')"
      >
        Place one
      </button>
    </div>
  </section>
</template>
