<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, onBeforeUnmount } from 'vue'
import { differenceInWords } from '#core/export/revisions'
import type { Alternative } from '#core/planner/alternatives'
import { inProse } from '#core/show/character'
import { counted } from '#core/show/counted'
import { lengthInWords } from '#core/show/units'
import { type Difference, differences } from '#core/take/differences'
import CommandButton from '../controls/CommandButton.vue'
import IconButton from '../controls/IconButton.vue'
import PlanPicture from '../stage/PlanPicture.vue'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'

const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
const changes = computed(() =>
  scenes.ghost?.id === scenes.id ? differences(scenes.ghost, scenes.take!) : undefined,
)

const editFor = ({ moves }: Alternative) => ({ kind: 'setMoves' as const, scene: scenes.id, moves })
const isLookedAt = ({ moves }: Alternative) =>
  scenes.draft.some((edit) => edit.kind === 'setMoves' && edit.moves === moves)

function goTo({ now, then }: Difference) {
  if (now) selection.pickMove(now.id, true)
  else selection.pickWord({ line: then!.line, word: then!.word })
}

onBeforeUnmount(() => scenes.alternatives.some(isLookedAt) && scenes.tryOut())
</script>

<template>
  <div class="stack">
    <section class="stack" aria-label="Alternatives">
      <h2 class="caption">Alternatives</h2>
      <div
        v-for="(alternative, at) in scenes.alternatives"
        :key="alternative.variation"
        class="card other"
        role="group"
        :aria-label="`Alternative ${at + 1}`"
      >
        <PlanPicture
          :take="alternative.take"
          :colour-of="shows.colourOf"
          :time="alternative.take.lines[alternative.take.lines.length >> 1]?.end"
        />
        <div class="stack">
          <strong>{{ alternative.idea }}</strong>
          <p class="quiet">
            {{ counted(alternative.moves.length, 'move') }},
            {{ counted(alternative.take.notes.length, 'note') }},
            {{ lengthInWords(Number(alternative.difference.toFixed(1)), shows.units) }} from yours
          </p>
          <div class="row wrap">
            <button
              title="Play it on the stage, changing nothing"
              :aria-pressed="isLookedAt(alternative)"
              @click="
                isLookedAt(alternative) ? scenes.tryOut() : scenes.preview([editFor(alternative)])
              "
            >
              Look
            </button>
            <button
              class="primary"
              title="Make it the blocking"
              @click="shows.edit('Take an alternative', editFor(alternative))"
            >
              Take
            </button>
          </div>
        </div>
      </div>
      <p v-if="scenes.alternatives.length === 0" class="quiet">
        Three other ways to play the scene, or the lines that you have selected. Your own moves stay
        in all of them.
      </p>
      <CommandButton id="alternatives">{{
        scenes.alternatives.length > 0 ? 'Find three more' : 'Find alternatives'
      }}</CommandButton>
    </section>

    <section class="stack" aria-label="Kept versions">
      <h2 class="caption">Kept versions</h2>
      <div
        v-for="{ name, strays } in scenes.scene!.versions"
        :key="name"
        class="card stack"
        role="group"
        :aria-label="name"
      >
        <div class="row">
          <strong class="grow">{{ name }}</strong>
          <IconButton
            :icon="Trash2"
            label="Delete this version"
            @click="
              shows.edit('Delete a version', { kind: 'removeVersion', scene: scenes.id, name })
            "
          />
        </div>
        <p v-if="strays.length > 0" class="quiet">
          {{ counted(strays.length, 'thing') }} in it hung on words that have gone. Restoring it
          lists them.
        </p>
        <div class="row">
          <button
            title="Show it as ghosts on the stage"
            :aria-pressed="scenes.compared === name"
            @click="scenes.compared = scenes.compared === name ? undefined : name"
          >
            Compare
          </button>
          <button
            title="Make it the blocking again, keeping what it replaces as a version"
            @click="
              shows.edit(`Restore ${name}`, { kind: 'restoreVersion', scene: scenes.id, name })
            "
          >
            Restore
          </button>
        </div>
        <template v-if="scenes.compared === name && changes">
          <p class="quiet">
            {{
              changes.length === 0
                ? 'Nothing differs.'
                : `${counted(changes.length, 'difference')}:`
            }}
          </p>
          <ul class="stack" aria-label="Differences">
            <li v-for="(change, at) in changes" :key="at">
              <button class="link" title="Go to it" @click="goTo(change)">
                {{ inProse(change.who) }}: {{ differenceInWords(change, shows.units) }}
              </button>
            </li>
          </ul>
        </template>
      </div>
      <CommandButton id="keepVersion">Keep this blocking…</CommandButton>
    </section>
  </div>
</template>

<style scoped>
.other {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: center;
  gap: 8px;
  padding: 8px;
  font-size: 12px;
}
</style>
