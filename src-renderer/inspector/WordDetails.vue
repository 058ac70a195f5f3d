<script setup lang="ts">
import { Lightbulb, MessageSquarePlus, Pencil, Scissors, Trash2, Volume2 } from '@lucide/vue'
import { computed } from 'vue'
import { cueInWords } from '#core/show/line'
import { hasKeyLine, withKeyLine } from '#core/knowledge/fact-edits'
import { inProse } from '#core/show/character'
import type { Remark } from '#core/show/remark'
import { nameFocus } from '../state/blocking-actions'
import ChoiceField from '../controls/ChoiceField.vue'
import CommandButton from '../controls/CommandButton.vue'
import IconButton from '../controls/IconButton.vue'
import NumberField from '../controls/NumberField.vue'
import { useScene } from '../state/scene-store'
import { useSelection, type Word } from '../state/selection'
import { useShow } from '../state/show-store'
import TypedField from '../controls/TypedField.vue'

const props = defineProps<{ word: Word }>()
const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
const KINDS = { remark: 'Remark', light: 'Light cue', sound: 'Sound cue' }

const isHere = ({ line, word }: Word) => line === props.word.line && word === props.word.word
const line = computed(() => scenes.scene!.lines.find(({ id }) => id === props.word.line)!)
const focus = computed(
  () => scenes.scene!.focus.find((each) => each.line === props.word.line)?.who ?? '',
)
const choices = computed(() => [
  ['', 'The speaker'] as const,
  ...scenes.take!.cast.map(({ name }) => [name, inProse(name)] as const),
])

const isKey = computed(() => hasKeyLine(shows.show!.knowledge, scenes.id, props.word.line))

function setKey(isKey: boolean) {
  const knowledge = selection.lines.reduce(
    (text, id) => withKeyLine(text, scenes.id, id, isKey),
    shows.show!.knowledge,
  )
  return shows.edit('Change a key line', { kind: 'setShow', knowledge })
}
const setPause = (seconds: number) =>
  shows.edit('Change a pause', {
    kind: 'setPause',
    scene: scenes.id,
    pause: { ...props.word, seconds },
  })
const fieldOf = ({ kind, id, line, word }: Remark) => ({
  of: `${KINDS[kind].toLowerCase()} ${id}`,
  place: { scene: scenes.id, line, word },
})
const put = (remark: Remark) =>
  shows.edit('Change a remark', { kind: 'putRemark', scene: scenes.id, remark })
const remove = ({ id }: Remark) =>
  shows.edit('Delete a remark', { kind: 'removeRemark', scene: scenes.id, id })
</script>

<template>
  <section class="stack" aria-label="Word">
    <h2 class="caption">
      {{ selection.lines.length > 1 ? `${selection.lines.length} lines` : 'The word' }}
    </h2>
    <p v-if="selection.lines.length === 1 && !selection.timedMove">
      A new move starts {{ cueInWords(line, word.word) }}
    </p>
    <ChoiceField
      label="Focus"
      :value="focus"
      :choices="choices"
      :set="(who) => nameFocus(who || undefined)"
    />
    <label class="field" title="All stage business holds still while it is said">
      <span>Key line</span>
      <span
        ><input
          type="checkbox"
          title="Business holds still under it"
          :checked="isKey"
          @change="setKey(!isKey)"
      /></span>
    </label>
    <NumberField
      label="Pause before"
      unit="s"
      :value="scenes.scene!.pauses.find(isHere)?.seconds ?? 0"
      :min="0"
      :max="600"
      :set="setPause"
    />
    <div v-for="remark in scenes.scene!.remarks.filter(isHere)" :key="remark.id" class="card stack">
      <div class="row">
        <h3 class="caption grow">
          {{ KINDS[remark.kind] }}{{ remark.move ? ', on the move' : '' }}
        </h3>
        <IconButton
          :icon="Trash2"
          :label="`Delete this ${KINDS[remark.kind].toLowerCase()}`"
          @click="remove(remark)"
        />
      </div>
      <TypedField
        v-if="remark.kind !== 'remark'"
        label="Number"
        v-bind="fieldOf(remark)"
        :value="remark.number ?? ''"
        :accept="(number) => put({ ...remark, number })"
      />
      <CommandButton v-if="remark.kind !== 'remark'" id="renumberCues" class="link quiet" />
      <TypedField
        label="Text"
        is-long
        v-bind="fieldOf(remark)"
        :value="remark.text"
        :accept="(text) => put({ ...remark, text })"
      />
    </div>
    <div class="row wrap">
      <CommandButton id="addRemark" :icon="MessageSquarePlus" />
      <CommandButton id="addLight" :icon="Lightbulb" />
      <CommandButton id="addSound" :icon="Volume2" />
      <span class="grow" />
      <CommandButton id="editLine" :icon="Pencil" />
      <CommandButton id="splitScene" :icon="Scissors" />
      <CommandButton id="deleteLine" :icon="Trash2" />
    </div>
  </section>
</template>
