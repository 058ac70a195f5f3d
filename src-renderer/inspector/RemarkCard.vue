<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { USUAL_NOTICE } from '#core/export/calls'
import { inProse } from '#core/show/character'
import { departmentOf, type Remark } from '#core/show/remark'
import ChoiceField from '../controls/ChoiceField.vue'
import CommandButton from '../controls/CommandButton.vue'
import IconButton from '../controls/IconButton.vue'
import NumberField from '../controls/NumberField.vue'
import TypedField from '../controls/TypedField.vue'
import MusicFields from '../music/MusicFields.vue'
import { freeNumberFor } from '../state/blocking-actions'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import LightFields from './LightFields.vue'
import SceneryFields from './SceneryFields.vue'

const KINDS = { remark: 'Remark', light: 'Light cue', sound: 'Sound cue', other: 'Cue' }
const NOTICES = { warning: 'Warn', standby: 'Stand by' }

const props = defineProps<{ remark: Remark }>()
const [shows, scenes] = [useShow(), useScene()]
const noun = computed(() => KINDS[props.remark.kind].toLowerCase())
const field = computed(() => {
  const { id, line, word } = props.remark
  return { of: `${noun.value} ${id}`, place: { scene: scenes.id, line, word } }
})

const change = (changes: Partial<Remark>) =>
  shows.edit('Change a remark', {
    kind: 'putRemark',
    scene: scenes.id,
    remark: { ...props.remark, ...changes },
  })
const remove = () =>
  shows.edit('Delete a remark', { kind: 'removeRemark', scene: scenes.id, id: props.remark.id })

function setDepartment(typed: string) {
  const department = typed.trim().toUpperCase()
  return change({ department, number: freeNumberFor({ ...props.remark, department }) })
}
</script>

<template>
  <div class="card stack">
    <div class="row">
      <h3 class="caption grow">
        {{ remark.music ? 'Musical number' : KINDS[remark.kind]
        }}{{ remark.move ? ', on the move' : '' }}
      </h3>
      <IconButton :icon="Trash2" :label="`Delete this ${noun}`" @click="remove" />
    </div>
    <TypedField
      v-if="remark.kind === 'other'"
      label="Department"
      v-bind="field"
      :value="departmentOf(remark)"
      :accept="setDepartment"
    />
    <TypedField
      v-if="remark.kind !== 'remark'"
      label="Number"
      v-bind="field"
      :value="remark.number ?? ''"
      :accept="(number) => change({ number })"
    />
    <TypedField
      label="Text"
      is-long
      v-bind="field"
      :value="remark.text"
      :accept="(text) => change({ text })"
    />
    <LightFields
      v-if="remark.kind === 'light'"
      :light="remark.light"
      :set="(light) => change({ light })"
    />
    <MusicFields v-if="remark.music" :cue="{ ...remark, music: remark.music }" />
    <SceneryFields
      v-if="remark.scenery"
      :move="remark.scenery"
      :set="(scenery) => change({ scenery })"
    />
    <template v-if="remark.costume">
      <ChoiceField
        label="Who changes"
        :value="remark.costume.who"
        :choices="shows.show!.cast.map(({ name }) => [name, inProse(name)] as const)"
        :set="(who) => change({ costume: { ...remark.costume!, who } })"
      />
      <NumberField
        label="Needs"
        unit="s"
        :value="remark.costume.seconds"
        :min="1"
        :max="3600"
        :set="(seconds) => change({ costume: { ...remark.costume!, seconds } })"
      />
    </template>
    <template v-if="remark.kind !== 'remark'">
      <NumberField
        v-for="(label, notice) in NOTICES"
        :key="notice"
        :label="`${label} before`"
        unit="s"
        :value="remark[notice] ?? USUAL_NOTICE[notice]"
        :min="0"
        :max="600"
        :set="(seconds) => change({ [notice]: seconds })"
      />
      <CommandButton id="renumberCues" class="link quiet" />
    </template>
  </div>
</template>
