<script setup lang="ts">
import { onMounted, ref, useId, useTemplateRef } from 'vue'
import type { Edit } from '#core/show/edits/apply'
import type { Line } from '#core/show/line'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { onEnter } from '../state/typing'
import { useWorkspace } from '../state/workspace'
import { lineEdits, splitEdits } from './line-edits'
import { asTyped, editorKey, useTypedLine } from './typed-line'

/** With no `line` it writes a new one, after the line whose id is `after`. */
const props = defineProps<{ line?: Line; after?: string }>()
const [shows, scenes, workspace] = [useShow(), useScene(), useWorkspace()]
const [scene, at, isNew] = [scenes.id, props.line?.id ?? props.after ?? '', !props.line]
const { speaker, text, finish, drop } = useTypedLine(
  () => ({
    key: editorKey(scene, at, isNew),
    what: `${isNew ? 'A new line' : 'A rewording'} in ${scenes.scene?.title}`,
    place: { scene, line: at, command: isNew ? 'addLine' : 'editLine' },
  }),
  () => asTyped(props.line),
)
const refusal = ref<string>()
const [speakerBox, textBox] = [useTemplateRef('speakerBox'), useTemplateRef('textBox')]
const castList = useId()
const isLatest = () => workspace.writing?.line === at && workspace.writing.isNew === isNew

function close() {
  drop()
  if (isLatest()) workspace.writing = undefined
}

async function make(label: string, edits: Edit[], line: string) {
  const outcome = await finish(() => shows.edit(label, ...edits))
  refusal.value = typeof outcome === 'string' ? outcome : undefined
  if (outcome !== true) return
  if (isLatest()) workspace.writing = undefined
  await scenes.caughtUp()
  useSelection().pickWord({ line, word: 0 })
}

function save() {
  const typed = { id: props.line?.id, after: props.after, speaker: speaker.value, text: text.value }
  const { id, edits } = lineEdits(shows.show!, scene, typed)
  return make(isNew ? 'Add a line' : 'Edit a line', edits, id)
}

function split() {
  const typed = { id: at, speaker: speaker.value, text: text.value }
  const edits = splitEdits(shows.show!, scene, typed, textBox.value!.selectionStart)
  if (edits) return make('Split a line', edits, at)
  refusal.value = 'Put the cursor where the second line begins.'
}

onMounted(() => isLatest() && (isNew ? speakerBox : textBox).value!.focus())
</script>

<template>
  <li>
    <form class="card stack" @submit.prevent="save" @keydown.esc.stop="close">
      <input
        ref="speakerBox"
        v-model="speaker"
        aria-label="Speaker"
        title="Who speaks. Leave it empty for a stage direction."
        placeholder="Speaker, or none for a direction"
        dir="auto"
        :list="castList"
      />
      <datalist :id="castList">
        <option v-for="{ name } in shows.show!.cast" :key="name" :value="name" />
      </datalist>
      <textarea
        ref="textBox"
        v-model="text"
        aria-label="Words"
        title="Enter saves, and Shift + Enter breaks the line"
        placeholder="Words. Put a direction in [square brackets]."
        dir="auto"
        class="growing"
        @keydown.enter.exact="onEnter($event, save)"
      />
      <p v-if="refusal" class="bad" role="alert">{{ refusal }}</p>
      <div class="row">
        <button class="primary" title="Save the line (Enter)">Save</button>
        <button type="button" title="Leave it as it was (Esc)" @click="close">Cancel</button>
        <span class="grow" />
        <button
          v-if="line"
          type="button"
          class="plain"
          title="Start a new line at the cursor"
          @click="split"
        >
          Split
        </button>
      </div>
    </form>
  </li>
</template>

<style scoped>
textarea {
  min-height: 70px;
  font: 15px/1.4 var(--serif);
}
</style>
