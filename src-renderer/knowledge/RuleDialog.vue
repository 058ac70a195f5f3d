<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { withRule } from '#core/knowledge/rewriting'
import { type Chunk, nameOf, textOf } from '#core/planner/learning/chunk'
import type { Effect } from '#core/planner/learning/effects'
import type { Edit } from '#core/show/edits/apply'
import { cueInWords } from '#core/show/line'
import { moveInWords } from '#core/show/notation'
import { sceneCalled, setOf } from '#core/show/show'
import { useMessages } from '../state/messages'
import ModalDialog from '../controls/ModalDialog.vue'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import { useSuggestion } from './suggestion-store'

const [shows, scenes, workspace] = [useShow(), useScene(), useWorkspace()]
const show = shows.show!
const chunk = ref<Chunk>()
const refusal = ref('')
const effects = shallowRef<Effect[]>([])
const [isApplied, isShelved] = [ref(true), ref(false)]

const name = computed(() => chunk.value && nameOf(chunk.value, show.knowledge))
const text = computed(() => chunk.value && textOf(chunk.value, name.value!))
const isPreviewed = computed(() => effects.value.length === show.scenes.length)
const changes = computed(() =>
  effects.value.flatMap(({ scene: id, changes }) => {
    const scene = sceneCalled(show, id)
    return changes.map(({ before, after }) => ({
      when: `${scene.title}, ${
        after.kind === 'place'
          ? 'as it opens'
          : cueInWords(
              scene.lines.find((line) => line.id === after.line)!,
              after.word,
            )
      }`,
      now: moveInWords(after, setOf(show, scene)),
      was: before ? `Now ${moveInWords(before, setOf(show, scene))}.` : 'A new move.',
    }))
  }),
)
const close = () => (workspace.dialog = undefined)

async function keep() {
  const moves = effects.value
    .filter(({ changes }) => isApplied.value && changes.length > 0)
    .map(({ scene, moves }): Edit => ({ kind: 'setMoves', scene, moves }))
  if (isShelved.value && !(await shows.attempt('shelveRule', name.value!, text.value!))) return
  if (
    await shows.edit(
      'Make a rule',
      { kind: 'setShow', knowledge: withRule(show.knowledge, name.value!, text.value) },
      ...moves,
    )
  )
    useMessages().say(`“${name.value}” is among the rules.`)
  close()
}

watch(text, async (asked, _, onCleanup) => {
  let isStale = false
  onCleanup(() => (isStale = true))
  effects.value = []
  for (const { id } of show.scenes) {
    const result = await shows.request('effect', id, name.value!, asked!)
    if (isStale) return
    if ('error' in result) return void (refusal.value = result.error)
    if ('value' in result) effects.value = [...effects.value, result.value]
  }
})

if (workspace.dialog === 'offered rule')
  chunk.value = structuredClone(useSuggestion().offered!.chunk)
else
  void shows.request('chunk', scenes.id, useSelection().move!.id).then((result) => {
    if ('value' in result) chunk.value = result.value
    else if ('error' in result) refusal.value = result.error
  })
</script>

<template>
  <ModalDialog heading="Make this a rule" @close="close">
    <p v-if="refusal" role="alert">{{ refusal }}</p>
    <p v-else-if="!chunk" class="quiet">Working out what the planner’s choice rested on…</p>
    <template v-else>
      <div class="row wrap" role="group" aria-label="When someone is">
        <span class="quiet">When</span>
        <label
          v-for="condition in chunk.conditions"
          :key="condition.text"
          class="row"
          :title="condition.text"
        >
          <input v-model="condition.isUsed" type="checkbox" />{{ condition.words }}
        </label>
      </div>
      <label class="row">
        <span class="quiet">Then</span>
        <select v-model="chunk.lesson" class="grow" title="What you were after">
          <option v-for="({ label }, at) in chunk.lessons" :key="at" :value="at">
            {{ label }}
          </option>
        </select>
      </label>
      <pre class="card">{{ text }}</pre>
      <p v-if="!chunk.lessons[chunk.lesson]!.isProven" class="quiet">
        Even with this rule, the planner would not make your move by itself.
      </p>
      <section class="stack" aria-label="Other moves that would change" aria-live="polite">
        <h3 class="caption">Other moves that would change · {{ changes.length }}</h3>
        <ul>
          <li v-for="({ when, now, was }, at) in changes" :key="at">
            {{ now }}
            <p class="quiet">{{ when }} {{ was }}</p>
          </li>
        </ul>
        <p v-if="!isPreviewed" class="quiet">
          Trying scene {{ effects.length + 1 }} of {{ show.scenes.length }}…
        </p>
        <p v-else-if="changes.length === 0" class="quiet">
          None. The planner will follow it whenever you next block.
        </p>
      </section>
      <label v-if="changes.length > 0" class="row"
        ><input v-model="isApplied" type="checkbox" />Make these changes</label
      >
      <label class="row"
        ><input v-model="isShelved" type="checkbox" />Keep it in my library, for every show</label
      >
    </template>
    <div class="row">
      <span class="grow" />
      <button title="Close (Escape)" @click="close">Cancel</button>
      <button
        v-if="!refusal"
        class="primary"
        title="Add it to this show’s rules"
        :disabled="!isPreviewed"
        @click="keep"
      >
        Keep the rule
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
pre {
  width: 560px;
  margin: 0;
  font: 12.5px/1.5 var(--mono);
  white-space: pre-wrap;
}

ul {
  max-width: 560px;
  max-height: 200px;
  padding: 0;
  overflow: auto;
  list-style: none;
}
</style>
