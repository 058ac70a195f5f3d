<script setup lang="ts">
import { computed } from 'vue'
import type { MusicCue } from '#core/show/counted-cues'
import type { Edit } from '#core/show/edits/schema'
import { firstBars, type Music, type Section } from '#core/show/music'
import type { Recording } from '#core/show/recording'
import { musicBy } from '#core/take/counts'
import CommandButton from '../controls/CommandButton.vue'
import NumberField from '../controls/NumberField.vue'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import RecordingField from './RecordingField.vue'
import SectionFields from './SectionFields.vue'
import { keeping } from './music-actions'

const props = defineProps<{ cue: MusicCue }>()
const [shows, scenes] = [useShow(), useScene()]
const music = computed(() => props.cue.music)
const played = computed(() => musicBy(scenes.take!, props.cue.line))

const change = (changes: Partial<Music>, ...first: Edit[]) =>
  shows.edit('Change a number', ...first, {
    kind: 'putRemark',
    scene: scenes.id,
    remark: { ...props.cue, music: { ...music.value, ...changes } },
  })
const attach = (recording?: Recording) =>
  change({ recording: recording && { name: recording.name, from: 0 } }, ...keeping(recording))
const startAt = (from: number) => change({ recording: { ...music.value.recording!, from } })

/** Taps in the first bars also bring the recording's counts on to the number's. */
function setSection(at: number, section: Section | undefined, tapped?: number) {
  const { sections, recording } = music.value
  const changed = section ? sections.with(at, section) : sections.toSpliced(at, 1)
  if (at > 0 || !recording || tapped === undefined) return change({ sections: changed })
  const [count, since] = [60 / section!.tempo, tapped - played.value!.start]
  const from = recording.from + since - Math.round(since / count) * count
  return change({
    sections: changed,
    recording: { ...recording, from: from < -0.05 ? from + count : Math.max(0, from) },
  })
}

function addSection() {
  const { beats, tempo } = music.value.sections.at(-1)!
  return change({ sections: [...music.value.sections, { bars: 8, beats, tempo }] })
}
</script>

<template>
  <RecordingField :name="music.recording?.name" :set="attach" />
  <NumberField
    v-if="music.recording"
    label="First count at"
    unit="s"
    :value="music.recording.from"
    :min="0"
    :max="86400"
    :set="startAt"
  />
  <NumberField
    label="Pick-up counts"
    unit=""
    :value="music.pickUp"
    :min="0"
    :max="music.sections[0]!.beats - 1"
    :set="(pickUp) => change({ pickUp: Math.round(pickUp) })"
  />
  <SectionFields
    v-for="(section, at) in music.sections"
    :key="at"
    :section="section"
    :first="firstBars(music)[at]!"
    :is-only="music.sections.length === 1"
    :set="(changed, tapped) => setSection(at, changed, tapped)"
  />
  <div class="row wrap">
    <button title="For a change of tempo or of metre, or a vamp" @click="addSection">
      More bars
    </button>
    <CommandButton id="tapLyrics" />
  </div>
</template>
