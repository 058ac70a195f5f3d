<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import {
  type Delivery,
  deliverySchema,
  FIRST_FRAME,
  footageOf,
  LIMITS,
  RATE_NAMES,
  resolutionOf,
} from '#core/export/frames'
import { clockTime } from '#core/take/sample'
import ChoiceField from '../controls/ChoiceField.vue'
import { download } from '../state/file-actions'
import { bytesOf } from '../state/host'
import ModalDialog from '../controls/ModalDialog.vue'
import NumberField from '../controls/NumberField.vue'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import { useCameras } from '../state/cameras-store'
import { useRenders } from './render-store'

const FORMATS = [
  ['shots', 'A folder of shots, for a farm'],
  ['usd', 'One USD file of the scene'],
] as const
const RATES = RATE_NAMES.map((rate) => [rate, `${rate} frames a second`] as const)

const [shows, scenes, workspace, renders] = [useShow(), useScene(), useWorkspace(), useRenders()]
const format = ref<'shots' | 'usd'>('shots')
const typed = ref<string>()
const folder = computed({
  get: () => typed.value ?? renders.folder,
  set: (path) => (typed.value = path),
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
  folder.value = (await shows.attempt('chooseFolder', folder.value))?.value ?? folder.value
}

async function submit() {
  const { id, title } = scenes.scene!
  const only = range.from || range.to ? chosen.value.map(({ shot }) => shot.name) : undefined
  workspace.dialog = undefined
  if (format.value === 'usd') {
    const file = await shows.attempt('usd', id, delivery.value.rate)
    if (file) download(bytesOf(file.value), `${title}.usda`)
  } else if (await renders.exportTo(folder.value.trim(), { ...delivery.value, only }))
    workspace.centre = 'render'
}
</script>

<template>
  <ModalDialog heading="Export the shots" @close="workspace.dialog = undefined">
    <div class="stack form">
      <ChoiceField
        label="As"
        :value="format"
        :choices="FORMATS"
        :set="(choice) => (format = choice)"
      />
      <ChoiceField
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
        <label class="field"
          ><span>Folder</span><input v-model="folder" title="The folder’s whole path"
        /></label>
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
        <button class="primary" title="Write the files" :disabled="!folder.trim()" @click="submit">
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
