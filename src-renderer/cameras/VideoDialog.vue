<script setup lang="ts">
import { computed, onBeforeUnmount, ref } from 'vue'
import { clockTime } from '#core/take/sample'
import ChoiceField from '../controls/ChoiceField.vue'
import { download } from '../state/file-actions'
import ModalDialog from '../controls/ModalDialog.vue'
import { usePlayback } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useWorkspace } from '../state/workspace'
import { useCameras } from '../state/cameras-store'
import { makeVideo } from './video'

const KINDS = [
  ['cut', 'The cut, in 3D'],
  ['plan', 'The ground plan'],
] as const
const WIDTHS = ['640', '1280', '1920'].map((width) => [width, `${width} pixels`] as const)

const [scenes, workspace, playback, cameras] = [
  useScene(),
  useWorkspace(),
  usePlayback(),
  useCameras(),
]
const of = ref<'cut' | 'plan'>(cameras.isCovered ? 'cut' : 'plan')
const [width, part, hasSubtitles] = [ref('1280'), ref('0'), ref(true)]
const share = ref<number>()
const failure = ref<string>()
const stopper = new AbortController()
const parts = computed(() =>
  [
    { label: 'The whole scene', span: { start: 0, end: playback.duration } },
    { label: 'The loop', span: playback.loop },
    { label: `Shot ${cameras.shot?.name}`, span: cameras.shot },
  ].flatMap(({ label, span }) =>
    span
      ? { label: `${label}, ${clockTime(span.end - span.start)}`, start: span.start, end: span.end }
      : [],
  ),
)

async function make() {
  const take = scenes.take!
  const order = {
    ...parts.value[Number(part.value)]!,
    of: of.value,
    width: Number(width.value),
    hasSubtitles: hasSubtitles.value,
  }
  ;[playback.isPlaying, share.value, failure.value] = [false, 0, undefined]
  try {
    const { bytes, extension } = await makeVideo(
      take,
      order,
      stopper.signal,
      (now) => (share.value = now),
    )
    download(bytes, `${take.title}, ${order.of}${extension}`)
    workspace.dialog = undefined
  } catch (error) {
    ;[share.value, failure.value] = [
      undefined,
      `The video could not be made. ${(error as Error).message}`,
    ]
  }
}
onBeforeUnmount(() => stopper.abort())
</script>

<template>
  <ModalDialog heading="Make a video" @close="workspace.dialog = undefined">
    <template v-if="share === undefined">
      <ChoiceField label="Of" :value="of" :choices="KINDS" :set="(choice) => (of = choice)" />
      <ChoiceField
        label="Part"
        :value="part"
        :choices="parts.map(({ label }, at) => [String(at), label] as const)"
        :set="(choice) => (part = choice)"
      />
      <ChoiceField
        label="Width"
        :value="width"
        :choices="WIDTHS"
        :set="(choice) => (width = choice)"
      />
      <label class="row"><input v-model="hasSubtitles" type="checkbox" /> With subtitles</label>
    </template>
    <progress v-else :value="share" aria-label="Making the video" style="width: 100%" />
    <p v-if="failure" class="bad" role="alert">{{ failure }}</p>
    <div class="row">
      <span class="grow" />
      <button title="Stop, and close this" @click="workspace.dialog = undefined">Cancel</button>
      <button
        class="primary"
        title="Make it, and save it"
        :disabled="share !== undefined"
        @click="make"
      >
        Make it
      </button>
    </div>
  </ModalDialog>
</template>
