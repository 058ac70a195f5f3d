<script setup lang="ts">
import { useTemplateRef } from 'vue'
import type { Edit } from '#core/show/edits/apply'
import type { Line } from '#core/show/line'
import type { Review } from '#core/show/review'
import type { Scene } from '#core/show/show'
import { lineEdits, splitEdits } from '../script/line-edits'
import { asTyped, useTypedLine } from '../script/typed-line'
import { useMessages } from '../state/messages'
import { useShow } from '../state/show-store'
import { goToLine, settle } from '../state/draft-actions'
import { useReview } from './review-store'

const props = defineProps<{ doubt: Review['doubts'][0]; scene: Scene; line: Line }>()
const [shows, review] = [useShow(), useReview()]
const { added } = props.doubt
const { speaker, text, finish, drop } = useTypedLine(
  () => ({
    key: `doubt ${props.doubt.id}`,
    what: `A correction in ${props.scene.title}`,
    place: { command: 'centre.review' },
  }),
  () => (added ? `\n${added}` : asTyped(props.line)),
)
const textBox = useTemplateRef('textBox')

async function make(label: string, edits: Edit[]) {
  const outcome = await finish(() => shows.edit(label, ...edits, settle(props.doubt.id)))
  if (typeof outcome === 'string') useMessages().refuse(outcome)
}

function confirm(label: string, ...edits: Edit[]) {
  drop()
  return make(label, edits)
}

function correct() {
  const place = added ? { after: props.line.id } : { id: props.line.id }
  const { edits } = lineEdits(shows.show!, props.scene.id, {
    ...place,
    speaker: speaker.value,
    text: text.value,
  })
  return make(added ? 'Add a line' : 'Correct a line', edits)
}

function split() {
  const typed = { id: props.line.id, speaker: speaker.value, text: text.value }
  const edits = splitEdits(shows.show!, props.scene.id, typed, textBox.value!.selectionStart)
  if (edits) return make('Split a line', edits)
  useMessages().say('Put the cursor where the second line begins.')
}

const remove = () =>
  confirm('Delete a line', { kind: 'removeLine', scene: props.scene.id, line: props.line.id })
</script>

<template>
  <li class="card stack">
    <button class="link" title="Show it in the script" @click="goToLine(scene.id, line.id)">
      {{ doubt.reason }} <span class="quiet">{{ scene.title }}</span>
    </button>
    <div class="sides">
      <div>
        <p class="quiet">Line {{ doubt.row }} of the source</p>
        <pre>{{ doubt.source }}</pre>
      </div>
      <div class="stack">
        <input
          v-model="speaker"
          aria-label="Speaker"
          title="Who speaks"
          placeholder="Speaker, or none for a direction"
          list="review-cast"
        />
        <textarea
          ref="textBox"
          v-model="text"
          aria-label="Words"
          title="Put a direction in square brackets"
          rows="3"
          dir="auto"
        />
      </div>
    </div>
    <div class="row">
      <button
        v-if="review.proof"
        class="plain"
        title="To correct it with others like it"
        @click="review.showRow(doubt.row)"
      >
        Show it in the source
      </button>
      <span class="grow" />
      <button class="plain" title="Leave it as it was read" @click="confirm('Confirm a line')">
        It is right
      </button>
      <button v-if="!added" class="plain" title="Take it out of the script" @click="remove">
        Delete it
      </button>
      <button v-if="!added" class="plain" title="Start a new line at the cursor" @click="split">
        Split it
      </button>
      <button title="Put it in the script as it is typed here" @click="correct">
        {{ added ? 'Add it' : 'Correct it' }}
      </button>
    </div>
  </li>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
}

textarea {
  flex: 1;
  resize: vertical;
}
</style>
