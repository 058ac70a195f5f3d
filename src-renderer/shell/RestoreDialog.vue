<script setup lang="ts">
import { shallowRef } from 'vue'
import type { BackedUp } from '#main/host/api'
import ModalDialog from '../controls/ModalDialog.vue'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'

const [shows, workspace] = [useShow(), useWorkspace()]
const { offer } = shows
const all = shallowRef<BackedUp[] | undefined>(offer && [offer.backup])
const inWords = (time: number) =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'medium' })

function close() {
  shows.offer = workspace.dialog = undefined
}

async function restore(path: string, time: number) {
  if (await shows.attempt('restore', path, time)) close()
}

if (!offer) void shows.attempt('backups').then((found) => (all.value = found?.value))
</script>

<template>
  <ModalDialog :heading="offer ? 'That show cannot be opened' : 'Restore a backup'" @close="close">
    <p v-if="offer">{{ offer.cause }}. It has been left as it is. This is its last good backup.</p>
    <p v-if="all?.length === 0" class="quiet">
      There are none yet. A show is backed up as you work on it.
    </p>
    <p v-else class="quiet">A backup opens as a new show, and nothing is overwritten.</p>
    <details v-for="({ path, title, times }, at) in all" :key="path" :open="at === 0">
      <summary>
        <strong>{{ title }}</strong> <span class="quiet">{{ path }}</span>
      </summary>
      <div class="row wrap">
        <button
          v-for="time in times"
          :key="time"
          :title="`Restore ${title} as it was then`"
          @click="restore(path, time)"
        >
          {{ inWords(time) }}
        </button>
      </div>
    </details>
    <div class="row">
      <span class="grow" />
      <button title="Close (Escape)" @click="close">Cancel</button>
    </div>
  </ModalDialog>
</template>

<style scoped>
p,
details {
  max-width: 620px;
  overflow-wrap: anywhere;
}

summary {
  margin-bottom: 6px;
  cursor: pointer;
}
</style>
