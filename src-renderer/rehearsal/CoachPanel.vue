<script setup lang="ts">
import { computed, reactive, useTemplateRef, watch } from 'vue'
import { proceduresIn } from '#core/rehearsal/from-procedure'
import { isBadInput } from '#core/show/bad-input'
import { inProse } from '#core/show/character'
import { useShow } from '../state/show-store'
import RehearsalReview from './RehearsalReview.vue'
import { useRehearsal } from './use-rehearsal'

const shows = useShow()
const rehearsal = reactive(useRehearsal())
const log = useTemplateRef('log')

/** Those that are no part of another. */
const procedures = computed(() => {
  try {
    const all = [...proceduresIn(shows.show!.behaviour)]
    const parts = new Set(
      all.flatMap(([, { steps }]) => steps.flatMap(({ within }) => within.slice(1))),
    )
    return { list: all.filter(([, { label }]) => !parts.has(label)) }
  } catch (error) {
    if (!isBadInput(error)) throw error
    return { list: [], refusal: error.message }
  }
})

watch(
  () => rehearsal.remarks.length,
  () => log.value?.lastElementChild?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <section class="coach stack" aria-label="Coach">
    <h2 class="caption">Rehearse</h2>
    <label class="field">
      <span>Part</span>
      <select v-model="rehearsal.who" title="Whose part to learn">
        <option v-for="name in rehearsal.parts" :key="name" :value="name">
          {{ inProse(name) }}
        </option>
      </select>
    </label>
    <label v-if="procedures.list.length > 0" class="field">
      <span>Task</span>
      <select v-model="rehearsal.task" title="Their track, or a task from the show’s CML">
        <option value="">Their track in this scene</option>
        <option v-for="[name, { label }] in procedures.list" :key="name" :value="name">
          {{ label }}
        </option>
      </select>
    </label>
    <p v-if="rehearsal.refusal || procedures.refusal" class="bad" role="alert">
      {{ rehearsal.refusal || procedures.refusal }}
    </p>
    <div class="row wrap">
      <button
        :aria-pressed="rehearsal.mode === 'showing'"
        :disabled="!rehearsal.next"
        title="The coach plays each move from its cue"
        @click="rehearsal.showMe"
      >
        Show me
      </button>
      <button
        :aria-pressed="rehearsal.mode === 'trying'"
        :disabled="!rehearsal.next"
        title="The coach stops at each cue for you"
        @click="rehearsal.letMeTry"
      >
        Let me try
      </button>
      <button
        :aria-pressed="rehearsal.mode === 'review'"
        :disabled="rehearsal.reviewed.length === 0"
        title="Go over what has happened"
        @click="rehearsal.review"
      >
        Review
      </button>
      <button
        :disabled="rehearsal.mode === 'ready'"
        title="Go back to the first cue"
        @click="rehearsal.restart"
      >
        Start again
      </button>
    </div>
    <p v-if="rehearsal.mode !== 'review' && !rehearsal.refusal" class="quiet">
      {{
        rehearsal.left === 0
          ? 'Nothing to learn'
          : rehearsal.left === 1
            ? 'One step to go'
            : `${rehearsal.left} steps to go`
      }}{{ rehearsal.next?.within.length ? ` · ${rehearsal.next.within.join(' › ')}` : '' }}
    </p>
    <RehearsalReview
      v-if="rehearsal.mode === 'review'"
      class="scrolls"
      :steps="rehearsal.reviewed"
    />
    <template v-else>
      <div ref="log" class="scrolls stack" role="log" aria-label="What the coach has said">
        <p v-for="({ kind, text }, at) in rehearsal.remarks" :key="at" :class="['remark', kind]">
          {{ text }}
        </p>
      </div>
      <template v-if="rehearsal.mode !== 'ready'">
        <p v-if="rehearsal.isAtCue" class="quiet">
          Drag your figure to its mark, a prop or a person. Or use the arrow keys, and Enter.
        </p>
        <div class="row wrap">
          <button
            :disabled="!rehearsal.isAtCue"
            title="Be told the next step, from where things now stand"
            @click="rehearsal.whatNext"
          >
            What next?
          </button>
          <button title="Ask again for the reason behind the reason" @click="rehearsal.why">
            Why?
          </button>
          <button
            :disabled="!rehearsal.isAtCue"
            title="The coach does this step, and hands back"
            @click="rehearsal.showThisOne"
          >
            Do it for me
          </button>
          <button
            v-if="rehearsal.isAtCue && rehearsal.next?.kind === 'told'"
            title="This step has no place on the plan"
            @click="rehearsal.sayDone"
          >
            I have done it
          </button>
        </div>
      </template>
    </template>
  </section>
</template>

<style scoped>
.coach {
  height: 100%;
  padding: 14px;
}

.scrolls {
  flex: 1;
  min-height: 0;
  overflow: hidden auto;
}

.remark {
  padding-left: 8px;
  border-left: 3px solid var(--line);
  overflow-wrap: anywhere;
}

.cue {
  border-color: var(--accent);
  font-weight: 600;
}

.right {
  border-color: var(--good);
}

.wrong {
  border-color: var(--bad);
}
</style>
