<script setup lang="ts">
import { computed, ref } from 'vue'
import { inProse } from '#core/show/character'
import { counted } from '#core/show/counted'
import { hangerOf } from '#core/show/counted-cues'
import type { Edit } from '#core/show/edits/schema'
import { type Count, countInShort, timeOfCount } from '#core/show/music'
import { wordsOf } from '#core/show/words'
import { cueAt, musicBy, nearestCount } from '#core/take/counts'
import ModalDialog from '../controls/ModalDialog.vue'
import { playhead, usePlayback } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import TapList from './TapList.vue'

const [shows, scenes, playback, workspace] = [useShow(), useScene(), usePlayback(), useWorkspace()]
playback.isPlaying = false

const [scene, take] = [scenes.scene!, scenes.take!]
const played = musicBy(take, useSelection().cue()!.line)!
const isOwn = ({ line }: { line: string }) => musicBy(take, line) === played
const ending = scene.ties.find((tie) => !tie.count && isOwn(tie))
const own = scene.lines.filter(({ id }) => isOwn({ line: id }))

/** Each row of verse, up to the line that waits for the number's end. */
const rows = own
  .slice(0, ending ? own.findIndex(({ id }) => id === ending.line) : undefined)
  .flatMap((line) => {
    if (line.kind !== 'speech' || line.isDual) return []
    let next = 0
    return line.text.split('\n').flatMap((text) => {
      const word = next
      next += wordsOf(text).length
      return next > word
        ? { line: line.id, word, text, who: word === 0 ? inProse(line.speaker) : undefined }
        : []
    })
  })
const counts = ref<Count[]>([])
const now = computed(() => playback.isPlaying && cueAt(take, playhead.value)?.count)

function start() {
  const last = counts.value.at(-1)
  void playback.playThrough({
    start: last ? timeOfCount(played.ticks, last) : Math.max(0, played.start - 1),
    end: played.end,
  })
}

function back() {
  counts.value.pop()
  start()
}

function close() {
  playback.isPlaying = false
  workspace.dialog = undefined
}

async function keep() {
  const ties = counts.value.map((count, at): Edit => ({
    kind: 'putTie',
    scene: scene.id,
    tie: { ...hangerOf(rows[at]!), count },
  }))
  if (await shows.edit('Tie the lyrics', ...ties)) close()
}
</script>

<template>
  <ModalDialog
    :heading="`The lyrics of ${played.title}`"
    :is-held="counts.length > 0"
    @close="close"
  >
    <p class="quiet">
      Press Start, and then tap as each row begins. It is tied to the nearest count.
      {{ now ? `♪ ${countInShort(now)}` : '' }}
    </p>
    <TapList
      :rows="rows"
      :labels="counts.map(countInShort)"
      :is-running="playback.isPlaying"
      @start="start"
      @tap="counts.push(nearestCount(played, playhead))"
      @back="back"
    />
    <div class="row">
      <span class="grow" />
      <button title="Close this, and keep nothing" @click="close">Cancel</button>
      <button
        title="They are then sung on these counts"
        :disabled="counts.length === 0"
        @click="keep"
      >
        Keep {{ counted(counts.length, 'row') }}
      </button>
    </div>
  </ModalDialog>
</template>
