<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { planInWords } from '#core/mind/business/menu'
import { inProse } from '#core/show/character'
import { freshId } from '#core/show/edits/lists'
import { linesOf, type Requirement, stretchInWords } from '#core/show/stretches'
import IconButton from '../controls/IconButton.vue'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'

const props = defineProps<{ who: string }>()
const [shows, scenes, selection, workspace] = [
  useShow(),
  useScene(),
  useSelection(),
  useWorkspace(),
]
const KINDS: Pick<Requirement, 'must' | 'sense'>[] = [
  { must: false, sense: 'see' },
  { must: true, sense: 'see' },
  { must: true, sense: 'hear' },
  { must: false, sense: 'hear' },
]
const FIRST_PLAN =
  'import stage;\n\n// Go to some piece that is not at hand, and take a bow.\npick (Piece) test(piece(Piece) && !at(Piece));\ngo(Piece);\nbow();\n'

const scene = computed(() => scenes.scene!)
const others = computed(() =>
  scenes.take!.cast.map(({ name }) => name).filter((name) => name !== props.who),
)
const [kind, chosen] = [ref(0), ref('')]
const whom = computed({
  get: () => (others.value.includes(chosen.value) ? chosen.value : others.value[0]!),
  set: (name) => (chosen.value = name),
})
const stretch = computed(() => ({
  who: props.who,
  line: selection.lines[0],
  until: selection.lines.at(-1),
}))
const own = <T extends { who: string }>(items: T[]) => items.filter(({ who }) => who === props.who)
const inWords = ({ must, sense }: (typeof KINDS)[number]) => `Must ${must ? '' : 'not '}${sense}`

function require() {
  const requirement = {
    ...stretch.value,
    ...KINDS[kind.value]!,
    id: freshId('q', scene.value.requirements),
    whom: whom.value,
  }
  return shows.edit('Add a requirement', { kind: 'putRequirement', scene: scenes.id, requirement })
}

async function addPlan() {
  const plan = { ...stretch.value, id: freshId('p', scene.value.plans), text: FIRST_PLAN }
  if (await shows.edit('Add a sketch plan', { kind: 'putPlan', scene: scenes.id, plan }))
    workspace.showPlan(plan.id)
}

function pickLines(item: Parameters<typeof linesOf>[0]) {
  for (const [end, index] of linesOf(item, scene.value.lines).entries())
    selection.pickWord({ line: scene.value.lines[index]!.id, word: 0 }, end > 0)
}
</script>

<template>
  <section class="stack" aria-label="Requirements and plans">
    <h2 class="caption">Requirements and plans</h2>
    <div v-for="item in own(scene.requirements)" :key="item.id" class="row">
      <button class="link grow" title="Pick its lines" @click="pickLines(item)">
        {{ inWords(item) }} {{ inProse(item.whom) }}, {{ stretchInWords(item, scene.lines) }}
      </button>
      <IconButton
        :icon="Trash2"
        label="Delete this requirement"
        @click="
          shows.edit('Delete a requirement', {
            kind: 'removeRequirement',
            scene: scenes.id,
            id: item.id,
          })
        "
      />
    </div>
    <div v-for="item in own(scene.plans)" :key="item.id" class="row">
      <button class="link grow" title="Pick its lines" @click="pickLines(item)">
        {{ planInWords(item.text) }}, {{ stretchInWords(item, scene.lines) }}
      </button>
      <IconButton
        :icon="Pencil"
        label="Edit this sketch plan"
        @click="workspace.showPlan(item.id)"
      />
      <IconButton
        :icon="Trash2"
        label="Delete this sketch plan"
        @click="
          shows.edit('Delete a sketch plan', { kind: 'removePlan', scene: scenes.id, id: item.id })
        "
      />
    </div>
    <p class="quiet">
      A new one holds {{ stretchInWords(stretch, scene.lines) }}. Shift-click in the script to pick
      a range.
    </p>
    <div v-if="others.length > 0" class="row">
      <select v-model="kind" class="grow" aria-label="What is required" title="What is required">
        <option v-for="(each, at) in KINDS" :key="at" :value="at">{{ inWords(each) }}</option>
      </select>
      <select
        v-model="whom"
        class="grow"
        aria-label="Of whom"
        title="Whom they must, or must not, see or hear"
      >
        <option v-for="name in others" :key="name" :value="name">{{ inProse(name) }}</option>
      </select>
    </div>
    <div class="row wrap">
      <button
        v-if="others.length > 0"
        title="Block those lines afresh so that it holds"
        @click="require"
      >
        Require it
      </button>
      <button title="Have them follow a program in CML for those lines" @click="addPlan">
        Give a sketch plan
      </button>
    </div>
  </section>
</template>
