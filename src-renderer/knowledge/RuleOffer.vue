<script setup lang="ts">
import { useWorkspace } from '../state/workspace'
import { useSuggestion } from './suggestion-store'

const [suggestion, workspace] = [useSuggestion(), useWorkspace()]
</script>

<template>
  <section
    v-if="suggestion.offered"
    class="card stack"
    aria-label="A rule is offered"
    aria-live="polite"
  >
    <p>
      You have done this {{ suggestion.offered.times }} times: “{{ suggestion.name }}”. Shall it be
      a rule?
    </p>
    <div class="row">
      <button
        class="primary"
        title="Nothing changes until you keep it"
        @click="workspace.dialog = 'offered rule'"
      >
        See what it would change
      </button>
      <button title="Do not offer this one again" @click="suggestion.decline()">No</button>
    </div>
  </section>
</template>
