<script setup lang="ts">
import { computed, ref } from 'vue'
import { clockTime } from '#core/take/sample'
import type { Note } from '#core/take/take'
import { putMove } from '../state/blocking-actions'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'

const FIRST_FEW = 25

const props = defineProps<{ notes: Note[] }>()

const [shows, scenes, selection, workspace] = [
  useShow(),
  useScene(),
  useSelection(),
  useWorkspace(),
]
const showsAll = ref(false)
const open = computed(() => props.notes.filter(({ isAccepted }) => !isAccepted))
const keptCount = computed(() => props.notes.length - open.value.length)

function goTo({ start, end, kind }: Note) {
  selection.scrubTo(Math.min(start + 0.5, (start + end) / 2))
  if (kind === 'masked' && !workspace.overlays.has('sightLines'))
    workspace.toggleOverlay('sightLines')
}

const accept = (accepted: string[], label: string) =>
  shows.edit(label, { kind: 'acceptNotes', scene: scenes.id, accepted })
</script>

<template>
  <section class="stack" aria-label="Notes">
    <h2 class="caption">Notes{{ open.length > 0 ? ` · ${open.length}` : '' }}</h2>
    <p v-if="open.length === 0" class="quiet">Nothing to mend in this scene.</p>
    <ul v-else class="stack">
      <li
        v-for="(note, at) in open.slice(0, showsAll ? undefined : FIRST_FEW)"
        :key="at"
        class="card stack"
      >
        <button class="link" title="Go to this moment" @click="goTo(note)">
          <span class="quiet">{{ clockTime(note.start) }}</span> {{ note.text }}
        </button>
        <div class="row wrap">
          <button
            v-if="note.fix"
            class="primary"
            title="Make this change, as your own move"
            @click="putMove(note.fix.label, note.fix.move)"
          >
            {{ note.fix.label }}
          </button>
          <button
            class="plain"
            title="Leave it so, and put the note away"
            @click="accept([...scenes.scene!.accepted, note.key!], 'Keep it as it is')"
          >
            Keep it
          </button>
        </div>
      </li>
    </ul>
    <button
      v-if="open.length > FIRST_FEW && !showsAll"
      title="Show every note"
      @click="showsAll = true"
    >
      Show all {{ open.length }}
    </button>
    <button
      v-if="keptCount > 0"
      class="link quiet"
      title="Show the notes that you put away"
      @click="
        accept(
          scenes.scene!.accepted.filter((key) => notes.every((note) => note.key !== key)),
          'Bring back notes',
        )
      "
    >
      Bring back {{ keptCount }} that you kept
    </button>
  </section>
</template>

<style scoped>
li {
  border-left: 3px solid var(--bad);
}

.primary {
  flex: 0 1 auto;
}
</style>
