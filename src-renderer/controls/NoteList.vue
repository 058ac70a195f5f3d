<script setup lang="ts">
import { computed, onUnmounted, ref, shallowRef } from 'vue'
import { clockTime } from '#core/take/sample'
import type { Fix, Note } from '#core/take/take'
import { putMove } from '../state/blocking-actions'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import { useFixes } from '../state/fixes-store'

const FIRST_FEW = 25

const props = defineProps<{ notes: Note[] }>()
const fixes = useFixes()

const [shows, scenes, selection, workspace] = [
  useShow(),
  useScene(),
  useSelection(),
  useWorkspace(),
]
const showsAll = ref(false)
const open = computed(() => props.notes.filter(({ isAccepted }) => !isAccepted))
const keptCount = computed(() => props.notes.length - open.value.length)

function goTo({ start, end, kind, worst }: Note) {
  selection.scrubTo(worst ?? Math.min(start + 0.5, (start + end) / 2))
  if (kind === 'masked' && !workspace.overlays.has('sightLines'))
    workspace.toggleOverlay('sightLines')
}

const previewed = shallowRef<Fix>()
const isPreviewed = (note: Note) => scenes.isPreviewing && previewed.value === fixes.found.get(note)
/** What else goes wrong, or right, is in the take that is being tried. */
const notesAfter = computed(() => scenes.take?.notes.filter(({ isAccepted }) => !isAccepted).length)

function preview(note: Note) {
  if (isPreviewed(note)) return scenes.tryOut()
  previewed.value = fixes.found.get(note)!
  scenes.preview([{ kind: 'putMove', scene: scenes.id, move: previewed.value.move }])
  goTo(note)
}

onUnmounted(() => previewed.value && scenes.tryOut())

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
          <template v-if="fixes.found.get(note)">
            <button
              class="primary"
              title="Make this change, as your own move. It has been tried, and spoils nothing else."
              @click="putMove(fixes.found.get(note)!.label, fixes.found.get(note)!.move)"
            >
              {{ fixes.found.get(note)!.label }}
            </button>
            <button
              title="See it on the stage without making it"
              :aria-pressed="isPreviewed(note)"
              @click="preview(note)"
            >
              Preview
            </button>
          </template>
          <template v-else-if="fixes.notes.includes(note) && !fixes.found.has(note)">
            <span v-if="fixes.wanted.includes(note)" class="quiet">Trying fixes…</span>
            <button v-else title="Go to this moment, and try fixes for it" @click="goTo(note)">
              Find a fix
            </button>
          </template>
          <span v-else-if="fixes.found.has(note)" class="quiet"
            >No one change mends this without harm.</span
          >
          <button
            class="plain"
            title="Leave it so, and put the note away"
            @click="accept([...scenes.scene!.accepted, note.key!], 'Keep it as it is')"
          >
            Keep it
          </button>
        </div>
        <p v-if="isPreviewed(note)" class="quiet">
          The stage shows the fix, which is not made yet. Notes left with it: {{ notesAfter }}.
        </p>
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
