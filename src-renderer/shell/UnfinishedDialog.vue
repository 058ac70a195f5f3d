<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import type { Unfinished } from '#main/host/api'
import { useCommands } from '../state/commands'
import ModalDialog from '../controls/ModalDialog.vue'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { discard, unfinishedHere } from '../state/typing'
import { useWorkspace } from '../state/workspace'

const [scenes, workspace] = [useScene(), useWorkspace()]
const all = computed(unfinishedHere)
const close = () => (workspace.dialog = undefined)

async function goTo({ scene, line, word = 0, command }: NonNullable<Unfinished['place']>) {
  close()
  if (scene) scenes.turnTo(scene)
  await scenes.caughtUp()
  if (scenes.scene?.lines.some(({ id }) => id === line))
    useSelection().pickWord({ line: line!, word })
  if (command) useCommands().run(command)
}

watchEffect(() => all.value.length === 0 && close())
</script>

<template>
  <ModalDialog heading="Typed, and not yet in the show" @close="close">
    <p class="quiet">Each is kept, and is in its field when you go back there.</p>
    <ul class="stack">
      <li v-for="typed in all" :key="typed.id" class="card stack">
        <div class="row">
          <strong class="grow">{{ typed.what }}</strong>
          <button v-if="typed.place" title="Go on typing it" @click="goTo(typed.place)">
            Go to it
          </button>
          <button class="plain" title="Throw it away" @click="discard(typed)">Discard</button>
        </div>
        <textarea class="growing" readonly dir="auto" :value="typed.text" :title="typed.what" />
      </li>
    </ul>
    <div class="row">
      <span class="grow" />
      <button title="Close (Escape)" @click="close">Close</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
ul {
  width: min(560px, 80vw);
}
</style>
