<script setup lang="ts">
import { computed, onUnmounted, ref, shallowRef } from 'vue'
import { clamp, rounded } from '#core/geometry/point'
import { inProse } from '#core/show/character'
import { counted } from '#core/show/counted'
import type { Edit } from '#core/show/edits/schema'
import { isTransition } from '#core/show/line'
import type { LineTime } from '#core/show/music'
import { clockTime } from '#core/take/sample'
import ModalDialog from '../controls/ModalDialog.vue'
import NumberField from '../controls/NumberField.vue'
import { useMessages } from '../state/messages'
import { usePlayback } from '../state/playback'
import { playerOf } from '../state/scene-sound'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import RecordingField from './RecordingField.vue'
import TapList from './TapList.vue'
import { keeping } from './music-actions'

const [shows, scenes, selection, workspace] = [
  useShow(),
  useScene(),
  useSelection(),
  useWorkspace(),
]
usePlayback().isPlaying = false

const { id: scene, lines: all, times: timed } = scenes.scene!
const [first, picked] = [all.findIndex(({ id }) => id === selection.lines[0]), selection.lines]
/** One that is said with the line before has no start of its own. */
const lines = (
  picked.length > 1 ? all.filter(({ id }) => picked.includes(id)) : all.slice(Math.max(0, first))
).filter((line) => !isTransition(line) && !(line.kind === 'speech' && line.isDual))
const rows = [
  ...lines.map((line) => ({
    who: line.kind === 'speech' ? inProse(line.speaker) : undefined,
    text: line.kind === 'speech' ? line.text : `(${line.text})`,
  })),
  { text: '(The end of it.)' },
]

/** It goes on from wherever the line before was heard to end. */
const before = timed.find(({ line }) => line === all[first - 1]?.id)
const recording = shallowRef(
  shows.show!.recordings.find(({ name }) => name === before?.recording?.name),
)
const from = ref(before?.recording ? before.recording.from + before.seconds : 0)
const taps = ref<number[]>([])
const [isRunning, refusal] = [ref(false), ref<string>()]
let player: ReturnType<typeof playerOf> | undefined
onUnmounted(() => player?.drop())

function start() {
  isRunning.value = true
  if (!recording.value) return
  player = playerOf(recording.value)
  player.audio.currentTime = from.value
  player.audio.play().catch(() => (refusal.value = 'The recording cannot be played here.'))
}

function tap({ timeStamp }: Event) {
  const time = player?.audio.currentTime ?? timeStamp / 1000
  if (time - (taps.value.at(-1) ?? -1) >= 0.05) taps.value.push(time)
  if (taps.value.length === rows.length) player?.audio.pause()
}

/** A recording goes back too, to the start of the line before. */
function back() {
  taps.value.pop()
  if (!player) return
  player.audio.currentTime = taps.value.at(-1) ?? from.value
  void player.audio.play()
}

const times = computed(() =>
  taps.value.slice(1).map((end, at): LineTime => {
    const [begun, name] = [rounded(taps.value[at]!), recording.value?.name]
    return {
      line: lines[at]!.id,
      seconds: clamp(rounded(end) - begun, 0.05, 3600),
      recording: name ? { name, from: begun } : undefined,
    }
  }),
)

async function keep() {
  const edit: Edit = { kind: 'setTimes', scene, lines: [], times: times.value }
  if (await shows.edit('Time a read-through', ...keeping(recording.value), edit))
    workspace.dialog = undefined
  else refusal.value = useMessages().takeRefusal()
}
</script>

<template>
  <ModalDialog
    heading="Time a read-through"
    :is-held="isRunning"
    @close="workspace.dialog = undefined"
  >
    <p class="quiet">
      Press Start, and then tap as each line or direction begins. Stop wherever you like.
    </p>
    <template v-if="!isRunning">
      <RecordingField
        :name="recording?.name"
        :set="(chosen) => (recording = chosen)"
        @chosen="refusal = useMessages().takeRefusal()"
      />
      <NumberField
        v-if="recording"
        label="Play it from"
        unit="s"
        :value="from"
        :min="0"
        :max="86400"
        :set="(seconds) => (from = seconds) >= 0"
      />
    </template>
    <p v-if="refusal" class="bad" role="alert">{{ refusal }}</p>
    <TapList
      :rows="rows"
      :labels="taps.map((time) => clockTime(time - taps[0]!, 1))"
      :is-running="isRunning"
      @start="start"
      @tap="tap"
      @back="back"
    />
    <div class="row">
      <span class="grow" />
      <button title="Close this, and keep nothing" @click="workspace.dialog = undefined">
        Cancel
      </button>
      <button title="The lines then take these times" :disabled="times.length === 0" @click="keep">
        Keep {{ counted(times.length, 'line') }}
      </button>
    </div>
  </ModalDialog>
</template>
