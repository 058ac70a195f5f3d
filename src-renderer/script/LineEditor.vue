<script setup lang="ts">
import { onMounted, ref, useId, useTemplateRef } from 'vue'
import { textOfLine } from '#core/script/line-text'
import type { Line } from '#core/show/line'
import { useScene } from '../shell/scene-store'
import { useSelection } from '../shell/selection'
import { useShow } from '../shell/show-store'
import { useWorkspace } from '../shell/workspace'
import { lineEdits } from './line-edits'

/** With no `line` it writes a new one, after the line whose id is `after`. */
const props = defineProps<{ line?: Line; after?: string }>()
const [shows, scenes, workspace] = [useShow(), useScene(), useWorkspace()]
const speaker = ref(props.line?.kind === 'speech' ? props.line.speaker : '')
const text = ref(props.line ? textOfLine(props.line) : '')
const [speakerBox, textBox] = [useTemplateRef('speakerBox'), useTemplateRef('textBox')]
const castList = useId()

async function save() {
  const typed = { id: props.line?.id, after: props.after, speaker: speaker.value, text: text.value }
  const { id, edits } = lineEdits(shows.show!, scenes.id, typed)
  if (!(await shows.edit(props.line ? 'Edit a line' : 'Add a line', ...edits))) return
  workspace.writing = undefined
  await scenes.caughtUp()
  useSelection().pickWord({ line: id, word: 0 })
}

onMounted(() => (props.line ? textBox : speakerBox).value!.focus())
</script>

<template>
  <li>
    <form
      class="card stack"
      @submit.prevent="save"
      @keydown.esc.stop="workspace.writing = undefined"
    >
      <input
        ref="speakerBox"
        v-model="speaker"
        aria-label="Speaker"
        title="Who speaks. Leave it empty for a stage direction."
        placeholder="Speaker, or none for a direction"
        maxlength="100"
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
        @keydown.enter.exact.prevent="save"
      />
      <div class="row">
        <button class="primary" title="Save the line (Enter)">Save</button>
        <button
          type="button"
          title="Leave it as it was (Esc)"
          @click="workspace.writing = undefined"
        >
          Cancel
        </button>
      </div>
    </form>
  </li>
</template>

<style scoped>
textarea {
  min-height: 70px;
  max-height: 40vh;
  font: 15px/1.4 var(--serif);
  field-sizing: content;
  resize: none;
}
</style>
