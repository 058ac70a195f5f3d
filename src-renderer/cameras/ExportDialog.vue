<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { computedAsync } from '@vueuse/core'
import {
  type Delivery,
  deliverySchema,
  estimateInWords,
  FIRST_FRAME,
  footageOf,
  LIMITS,
  RATE_NAMES,
  resolutionOf,
} from '#core/export/frames'
import { clockTime } from '#core/take/sample'
import ChoiceField from '../controls/ChoiceField.vue'
import ModalDialog from '../controls/ModalDialog.vue'
import NumberField from '../controls/NumberField.vue'
import { useCameras } from '../state/cameras-store'
import { useMessages } from '../state/messages'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import { useRenders } from './render-store'

const FORMATS = [
  ['shots', 'A folder of shots, for a farm'],
  ['usd', 'One USD file of the scene'],
  ['glb', 'One glTF file of the scene'],
] as const
const RATES = RATE_NAMES.map((rate) => [rate, `${rate} frames a second`] as const)

const [shows, scenes, workspace, renders] = [useShow(), useScene(), useWorkspace(), useRenders()]
const format = ref<(typeof FORMATS)[number][0]>(
  workspace.dialog === 'export glTF' ? 'glb' : 'shots',
)
const typed = reactive<Partial<Record<typeof format.value, string>>>({})
const path = computed({
  get: () =>
    typed[format.value] ??
    (renders.folder && renders.folder + { shots: '', usd: '.usda', glb: '.glb' }[format.value]),
  set: (text) => (typed[format.value] = text),
})
const delivery = computed(() => {
  const kept = Object.fromEntries(new URLSearchParams(shows.preferences.delivery))
  const given = { rate: kept.rate, handles: Number(kept.handles), width: Number(kept.width) }
  return deliverySchema.safeParse(given).data ?? deliverySchema.parse({})
})

const cameras = useCameras()
const range = reactive({ from: '', to: '' })
const all = computed(() => footageOf(cameras.shots, delivery.value))
const chosen = computed(() => {
  const [from, to] = [range.from, range.to].map((name) =>
    all.value.findIndex(({ shot }) => shot.name === name),
  ) as [number, number]
  return all.value.slice(Math.max(0, from), to < 0 ? undefined : Math.max(from, to) + 1)
})
const frames = computed(() =>
  chosen.value.reduce((sum, { frames: [first, last] }) => sum + last + 1 - first, 0),
)
const endChoices = (usual: string) => [
  ['', usual] as const,
  ...all.value.map(({ shot }) => [shot.name, `${shot.name}, at ${clockTime(shot.start)}`] as const),
]

function change(changes: Partial<Delivery>) {
  const fields = Object.entries({ ...delivery.value, ...changes })
  shows.prefer('delivery', fields.map((field) => field.join('=')).join('&'))
  return true
}

async function choose() {
  path.value = (await shows.attempt('chooseFolder', path.value))?.value ?? path.value
}

const order = computed(() => ({
  ...delivery.value,
  only: range.from || range.to ? chosen.value.map(({ shot }) => shot.name) : undefined,
}))
const isEstimating = ref(false)
const estimate = computedAsync(
  () => shows.request('estimate', scenes.id, format.value, order.value),
  undefined,
  isEstimating,
)

async function submit() {
  const [place, wanted] = [path.value.trim(), order.value]
  workspace.dialog = undefined
  if (format.value !== 'shots') {
    const done = await shows.attempt('exportScene', scenes.id, format.value, place, wanted)
    if (done) useMessages().say(done.value)
  } else if (await renders.exportTo(place, wanted)) workspace.centre = 'render'
}
</script>

<template>
  <ModalDialog
    :heading="format === 'shots' ? 'Export the shots' : 'Export the scene'"
    @close="workspace.dialog = undefined"
  >
    <div class="stack form">
      <ChoiceField
        label="As"
        :value="format"
        :choices="FORMATS"
        :set="(choice) => (format = choice)"
      />
      <ChoiceField
        v-if="format !== 'glb'"
        label="Rate"
        :value="delivery.rate"
        :choices="RATES"
        :set="(rate) => change({ rate })"
      />
      <template v-if="format === 'shots'">
        <ChoiceField
          label="From"
          :value="range.from"
          :choices="endChoices('The first shot')"
          :set="(name) => ((range.from = name), true)"
        />
        <ChoiceField
          label="To"
          :value="range.to"
          :choices="endChoices('The last shot')"
          :set="(name) => ((range.to = name), true)"
        />
        <NumberField
          label="Handles"
          unit="frames"
          :value="delivery.handles"
          :min="LIMITS.handles[0]"
          :max="LIMITS.handles[1]"
          :set="(handles) => change({ handles: Math.round(handles) })"
        />
        <NumberField
          label="Width"
          unit="pixels"
          :value="delivery.width"
          :min="LIMITS.width[0]"
          :max="LIMITS.width[1]"
          :set="(width) => change({ width: Math.round(width) })"
        />
        <p class="quiet">
          <template v-if="chosen.length > 0"
            >{{ chosen.length }} of {{ all.length }} shots,
            {{ frames.toLocaleString('en') }} frames.</template
          >
          {{ resolutionOf(delivery.width, shows.show!.rig.aspect).join(' × ') }}, from frame
          {{ FIRST_FRAME }}. A shot that has not changed since the last export is left as it is,
          with its frames. Frames and files of your own are never replaced, only set aside.
        </p>
      </template>
      <label class="field"
        ><span>{{ format === 'shots' ? 'Folder' : 'File' }}</span
        ><input v-model="path" title="Its whole path"
      /></label>
      <p
        role="note"
        aria-label="Estimate"
        :class="{ bad: !isEstimating && estimate && 'error' in estimate }"
      >
        {{
          isEstimating || !estimate
            ? 'Working out its size…'
            : 'value' in estimate
              ? estimateInWords(estimate.value)
              : 'error' in estimate
                ? estimate.error
                : ''
        }}
      </p>
      <div class="row">
        <button
          v-if="shows.isDesktop && format === 'shots'"
          title="Choose the folder"
          @click="choose"
        >
          Choose a folder…
        </button>
        <span class="grow" />
        <button title="Close this" @click="workspace.dialog = undefined">Cancel</button>
        <button class="primary" title="Write the files" :disabled="!path.trim()" @click="submit">
          Export
        </button>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.form {
  width: 520px;
}

.form :deep(.field) {
  grid-template-columns: 90px minmax(0, 1fr);
}
</style>
