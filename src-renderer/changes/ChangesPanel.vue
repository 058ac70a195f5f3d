<script setup lang="ts">
import { computed } from 'vue'
import { changesIn, USUAL_CREW } from '#core/export/shift-plot'
import { quickChangesOf } from '#core/export/time-off'
import CommandButton from '../controls/CommandButton.vue'
import TypedField from '../controls/TypedField.vue'
import { namesTyped } from '../controls/names'
import { useShow } from '../state/show-store'
import { useWholePlay } from '../state/whole-play'
import { useWorkspace } from '../state/workspace'
import ChangeCard from './ChangeCard.vue'

const [shows, workspace] = [useShow(), useWorkspace()]

// Who does which job changes no take, so the play is not gone through again for that.
const ends = useWholePlay(
  () => workspace.centre === 'changes',
  () => {
    const { sets, cast, scenes } = shows.show!
    return [
      sets,
      cast,
      ...scenes.flatMap(({ title, set, lines, moves, remarks, pauses }) => [
        title,
        set,
        lines,
        moves,
        remarks,
        pauses,
      ]),
    ]
  },
  () => shows.attempt('sceneEnds'),
)

const crew = computed(() => shows.show!.crew ?? USUAL_CREW)
const changes = computed(() => ends.value && changesIn(ends.value, shows.show!))
const quick = computed(() => ends.value && quickChangesOf(ends.value, shows.show!))

function setCrew(typed: string) {
  const names = namesTyped(typed)
  return names.length > 0
    ? shows.edit('Change the crew', { kind: 'setShow', crew: names })
    : 'Name at least one.'
}
</script>

<template>
  <div class="stack changes" role="group" aria-label="Scene changes">
    <div class="row wrap">
      <TypedField
        class="grow"
        label="Crew"
        :value="crew.join(', ')"
        placeholder="Their names, with commas"
        :accept="setCrew"
      />
      <CommandButton id="print.shifts" />
      <CommandButton id="print.props" />
      <CommandButton id="print.changes" />
    </div>
    <p v-if="!changes || !quick" class="quiet">Playing every scene…</p>
    <template v-else>
      <p v-if="changes.length === 0" class="quiet">The show has one scene, so it has no change.</p>
      <ChangeCard v-for="change in changes" :key="change.id" :change="change" :crew="crew" />
      <section class="card stack" aria-label="Quick changes">
        <h2 class="caption">Quick changes</h2>
        <p v-if="quick.rows.length === 0" class="quiet">
          There are none. Give two parts one actor in Cast, or add a change of costume on a word.
        </p>
        <table v-else>
          <thead>
            <tr>
              <th v-for="head in quick.heads" :key="head">{{ head }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(row, at) in quick.rows" :key="at">
              <td
                v-for="(cell, column) in row"
                :key="column"
                :class="{ bad: column === row.length - 1 }"
              >
                {{ cell }}
              </td>
            </tr>
          </tbody>
        </table>
        <p v-for="note in quick.notes" :key="note" class="bad">{{ note }}</p>
      </section>
    </template>
  </div>
</template>

<style scoped>
.changes {
  gap: 12px;
  padding: 12px 16px;
  overflow: auto;
}
.changes :deep(table) {
  width: 100%;
  border-collapse: collapse;
  overflow-wrap: normal;
}
.changes :deep(th) {
  color: var(--quiet);
  font-weight: 500;
  text-align: left;
}
.changes :deep(td),
.changes :deep(th) {
  padding: 3px 10px 3px 0;
}
</style>
