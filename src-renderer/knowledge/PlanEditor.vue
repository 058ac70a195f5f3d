<script setup lang="ts">
import { computed } from 'vue'
import { planInWords } from '#core/mind/business/menu'
import { inProse } from '#core/show/character'
import { stretchInWords } from '#core/show/stretches'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import { cml } from './cml-language'
import CodeEditor from './CodeEditor.vue'

const [shows, scenes, workspace] = [useShow(), useScene(), useWorkspace()]
const plan = computed(() => scenes.scene?.plans.find(({ id }) => id === workspace.plan))
const names = () =>
  [
    shows.show!.cast,
    scenes.set!.pieces,
    scenes.set!.doors,
    scenes.set!.marks,
    scenes.set!.props,
    scenes.scene!.presets,
  ]
    .flat()
    .map(({ name }) => name)
const [ofPlans, ofShow] = [cml(names, () => shows.show!.behaviour), cml(names, () => '')]
const trouble = computed(
  () =>
    scenes.take?.notes.find(({ kind, who }) => kind === 'plan' && who === plan.value?.who)?.text,
)

const save = (text: string) =>
  plan.value
    ? shows.edit('Edit a sketch plan', {
        kind: 'putPlan',
        scene: scenes.id,
        plan: { ...plan.value, text },
      })
    : shows.edit('Edit the show’s CML', { kind: 'setShow', behaviour: text })
</script>

<template>
  <div class="stack editing">
    <select
      :value="plan?.id ?? ''"
      aria-label="Which CML"
      title="Which CML to edit"
      @change="workspace.plan = ($event.target as HTMLSelectElement).value"
    >
      <option value="">This show’s CML, which any plan can import</option>
      <option v-for="each in scenes.scene?.plans" :key="each.id" :value="each.id">
        {{ inProse(each.who) }}: {{ planInWords(each.text).toLowerCase() }},
        {{ stretchInWords(each, scenes.scene!.lines) }}
      </option>
    </select>
    <CodeEditor
      :key="`${scenes.id} ${plan?.id}`"
      :draft="plan ? `${scenes.id} ${plan.id}` : 'behaviour'"
      :label="plan ? 'Sketch plan' : 'This show’s CML'"
      :saved="plan?.text ?? shows.show?.behaviour ?? ''"
      :language="plan ? ofPlans : ofShow"
      :save="save"
      :status="
        trouble ??
        (plan
          ? 'It is being followed.'
          : 'A plan gets these with “import show;”. Select a figure to give it a plan.')
      "
      example="import stage;"
    />
  </div>
</template>
