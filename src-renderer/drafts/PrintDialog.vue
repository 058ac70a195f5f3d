<script setup lang="ts">
import { computed, ref } from 'vue'
import { type Paper, type PaperOrder, PAPERS } from '#core/export/paperwork'
import { latestVersion, versionNames } from '#core/export/revisions'
import { inProse } from '#core/show/character'
import { groupCalled } from '#core/show/group'
import { clockTime } from '#core/take/sample'
import ChoiceField from '../controls/ChoiceField.vue'
import ModalDialog from '../controls/ModalDialog.vue'
import { download } from '../state/file-actions'
import { bytesOf } from '../state/host'
import { useMessages } from '../state/messages'
import { playhead } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'

const props = defineProps<{ paper: Paper }>()
const [shows, scenes, workspace] = [useShow(), useScene(), useWorkspace()]
const [name, files] = PAPERS[props.paper]
const [file, part, who] = [ref<PaperOrder['file']>(files[0]), ref('show'), ref('')]
const [pages, since] = [ref(''), ref(latestVersion(shows.show!))]
const size = computed(() => (shows.preferences.paper === 'letter' ? 'letter' : 'a4'))
const side = computed(() => (shows.preferences.side === 'right' ? 'right' : 'left'))
const parts = computed(() => [
  ['', 'Every actor'] as const,
  ...(shows.show!.groups ?? []).map((each) => [each.name, `${each.name}, as one`] as const),
  ...shows
    .show!.cast.filter((each) => !groupCalled(shows.show!, each.name))
    .map((each) => [each.name, inProse(each.name)] as const),
])

async function save() {
  const { paper } = props
  const scene = paper === 'plan' || part.value === 'scene' ? scenes.id : undefined
  const order = {
    paper,
    scene,
    file: file.value,
    size: size.value,
    side: side.value,
    who: who.value || undefined,
    at: playhead.value,
    since: since.value,
    pages: pages.value.trim() || undefined,
  } as const
  workspace.paper = undefined
  const printed = (await shows.attempt('paper', order))?.value
  if (printed)
    download(bytesOf(printed.base64), `${shows.show!.title}, ${name.toLowerCase()}.${order.file}`)
  if (printed?.warning) useMessages().refuse(printed.warning)
}
</script>

<template>
  <ModalDialog :heading="name" @close="workspace.paper = undefined">
    <p v-if="paper === 'plan'" class="quiet">As the stage is at {{ clockTime(playhead) }}.</p>
    <ChoiceField
      v-else
      label="Of"
      :value="part"
      :choices="[
        ['show', 'The whole show'],
        ['scene', 'This scene'],
      ]"
      :set="(choice) => (part = choice)"
    />
    <ChoiceField
      v-if="paper === 'tracks' || paper === 'formations'"
      label="For"
      :value="who"
      :choices="parts"
      :set="(choice) => (who = choice)"
    />
    <ChoiceField
      v-if="paper === 'revisions' && since"
      label="Since"
      :value="since"
      :choices="versionNames(shows.show!).map((each) => [each, each] as const)"
      :set="(choice) => (since = choice)"
    />
    <ChoiceField
      v-if="files.length > 1"
      label="As"
      :value="file"
      :choices="files.map((each) => [each, each.toUpperCase()] as const)"
      :set="(choice) => (file = choice)"
    />
    <ChoiceField
      v-if="file === 'pdf'"
      label="Paper"
      :value="size"
      :choices="[
        ['a4', 'A4'],
        ['letter', 'Letter'],
      ]"
      :set="(choice) => shows.prefer('paper', choice)"
    />
    <ChoiceField
      v-if="paper === 'promptbook'"
      label="Script"
      :value="side"
      :choices="[
        ['left', 'On the left-hand page'],
        ['right', 'On the right-hand page'],
      ]"
      :set="(choice) => shows.prefer('side', choice)"
    />
    <label v-if="paper === 'promptbook'" class="field">
      <span>Pages</span>
      <input
        v-model="pages"
        maxlength="40"
        title="A range of pages, by itself"
        placeholder="All, or such as 12-15"
      />
    </label>
    <div class="row">
      <span class="grow" />
      <button title="Close this" @click="workspace.paper = undefined">Cancel</button>
      <button class="primary" title="Make the file" @click="save">Save</button>
    </div>
  </ModalDialog>
</template>
