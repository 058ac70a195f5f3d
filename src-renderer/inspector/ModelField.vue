<script setup lang="ts">
import { X } from '@lucide/vue'
import { lackOf } from '#core/body/bone-names'
import { inProse } from '#core/show/character'
import { LARGEST_MODEL, type Model } from '#core/show/model'
import IconButton from '../controls/IconButton.vue'
import { solidsOf } from '../house/own-models'
import { chooseFile, dataUrlOf } from '../state/file-actions'
import { useMessages } from '../state/messages'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'

const props = defineProps<{ list: 'pieces' | 'props' | 'cast'; name: string; model?: string }>()
const [shows, scenes] = [useShow(), useScene()]

function give(model?: Model) {
  const { list, name } = props
  const label = `${model ? 'Give a model to' : 'Take the model from'} ${list === 'cast' ? inProse(name) : `the ${name}`}`
  return shows.edit(label, { kind: 'setModel', set: scenes.set!.id, list, name, model })
}

async function choose() {
  const file = await chooseFile('.glb,.vrm,model/gltf-binary')
  if (!file) return
  if (file.size > LARGEST_MODEL)
    return useMessages().refuse(`${file.name}: a model can be 32 MB at most`)
  const model = { name: file.name.slice(-190), glb: (await dataUrlOf(file)).split(',')[1] ?? '' }
  const solids = await solidsOf(model)
  if (solids && props.list === 'cast' && !solids[0]!.rigging)
    return useMessages().refuse(`${file.name}: ${lackOf([], new Map())}.`)
  if (solids) await give(model)
}
</script>

<template>
  <div class="field">
    <span>3D model</span>
    <div class="row">
      <button
        class="grow"
        title="Choose a .glb or .vrm file, to be kept in the show"
        @click="choose"
      >
        <span class="clipped">{{
          model ?? (list === 'cast' ? 'A rigged .glb or .vrm…' : 'Choose a .glb…')
        }}</span>
      </button>
      <IconButton v-if="model" :icon="X" label="Take the model away" @click="give()" />
    </div>
  </div>
</template>
