<script setup lang="ts">
import {
  Cog,
  Lightbulb,
  Megaphone,
  MessageSquarePlus,
  Music,
  Pencil,
  Scissors,
  Shirt,
  Trash2,
  Volume2,
} from '@lucide/vue'
import { computed } from 'vue'
import { hasKeyLine, withKeyLine } from '#core/knowledge/fact-edits'
import { inProse } from '#core/show/character'
import { isOnCue } from '#core/show/counted-cues'
import { cueInWords } from '#core/show/line'
import ChoiceField from '../controls/ChoiceField.vue'
import CommandButton from '../controls/CommandButton.vue'
import NumberField from '../controls/NumberField.vue'
import TimingFields from '../music/TimingFields.vue'
import { nameFocus } from '../state/blocking-actions'
import { useScene } from '../state/scene-store'
import { useSelection, type Word } from '../state/selection'
import { useShow } from '../state/show-store'
import RemarkCard from './RemarkCard.vue'

const props = defineProps<{ word: Word }>()
const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]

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
</script>

<template>
  <section class="stack" aria-label="Word">
    <h2 class="caption">
      {{
        selection.lines.length > 1
          ? `${selection.lines.length} lines`
          : word.count
            ? 'The count'
            : 'The word'
      }}
    </h2>
    <p v-if="selection.lines.length === 1 && !selection.timedMove">
      A new move starts {{ cueInWords(line, word.word, word.count) }}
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
      v-if="!word.count"
      label="Pause before"
      unit="s"
      :value="scenes.scene!.pauses.find(isHere)?.seconds ?? 0"
      :min="0"
      :max="600"
      :set="setPause"
    />
    <TimingFields v-if="!word.count" :word="word" />
    <RemarkCard
      v-for="remark in scenes.scene!.remarks.filter(isOnCue(scenes.scene!, word))"
      :key="remark.id"
      :remark="remark"
    />
    <div class="row wrap">
      <CommandButton id="addRemark" :icon="MessageSquarePlus" />
      <CommandButton id="addLight" :icon="Lightbulb" />
      <CommandButton id="addSound" :icon="Volume2" />
      <CommandButton id="addMusic" :icon="Music" />
      <CommandButton id="addCue" :icon="Megaphone" />
      <CommandButton id="addScenery" :icon="Cog" />
      <CommandButton id="addCostume" :icon="Shirt" />
      <span class="grow" />
      <CommandButton id="editLine" :icon="Pencil" />
      <CommandButton id="splitScene" :icon="Scissors" />
      <CommandButton id="deleteLine" :icon="Trash2" />
    </div>
  </section>
</template>
