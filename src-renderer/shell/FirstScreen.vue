<script setup lang="ts">
import { ClipboardPaste, FilePlus2, FileUp, History, PencilLine } from '@lucide/vue'
import { shallowRef } from 'vue'
import type { Sample } from '#main/host/api'
import { useShelf } from '../shelf/shelf-store'
import ShelfList from '../shelf/ShelfList.vue'
import PlanPicture from '../stage/PlanPicture.vue'
import CommandButton from '../controls/CommandButton.vue'
import { useShow } from '../state/show-store'

const [shows, shelf] = [useShow(), useShelf()]
const samples = shallowRef<Sample[]>([])

// One at a time, so that each shows when it is ready and none holds up a play that is being opened.
void shows.attempt('samples').then(async (names) => {
  for (const name of names?.value ?? []) {
    const found = !shows.open && (await shows.attempt('sample', name))
    if (found) samples.value = [...samples.value, found.value]
  }
})
</script>

<template>
  <main>
    <div class="page stack">
      <h2>Drop in a play. Get a first blocking.</h2>
      <p class="quiet lead">
        Apprentice drafts who stands where and who moves on which word, and says why. Whatever you
        decide, it leaves alone. It reads PDF, Word, ODT, RTF, Final Draft, Fountain, Markdown,
        HTML, TEI and plain text.
      </p>
      <div class="row wrap actions">
        <CommandButton id="open" class="primary" :icon="FileUp">Import a script</CommandButton>
        <CommandButton id="paste" :icon="ClipboardPaste">Paste one</CommandButton>
        <CommandButton id="openByHand" :icon="PencilLine">Import to block by hand</CommandButton>
        <CommandButton id="new" :icon="FilePlus2">Start from nothing</CommandButton>
        <CommandButton id="restore" :icon="History">Restore a backup</CommandButton>
      </div>

      <template v-if="shelf.all.length > 0">
        <h3 class="caption">Your shows</h3>
        <ShelfList />
      </template>

      <h3 class="caption">Samples</h3>
      <ul class="samples">
        <li v-for="{ name, title, take, colours } in samples" :key="name">
          <button
            class="card"
            :title="`Open a copy of ${title}`"
            @click="shows.attempt('openSample', name)"
          >
            <PlanPicture :take="take" :colour-of="(who) => colours[who]!" />
            <strong>{{ title }}</strong>
            <span class="quiet"
              >{{ take.cast.length > 0 ? `${take.cast.length} characters` : 'By rules alone' }} ·
              {{ Math.round(take.duration / 60) }} min</span
            >
          </button>
        </li>
      </ul>
    </div>
  </main>
</template>

<style scoped>
main {
  overflow: auto;
  background: var(--well);
}

.page {
  max-width: 820px;
  margin: auto;
  padding: 7vh 24px;
}

h2 {
  font: 500 36px/1.2 var(--serif);
}

.lead {
  max-width: 580px;
  font-size: 15px;
}

.actions {
  gap: 10px;
  margin-top: 14px;
}

.actions button {
  padding: 9px 16px;
}

h3 {
  margin-top: 30px;
}

.samples {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
  gap: 16px;
  min-height: 300px;
}

.samples button {
  width: 100%;
  flex-direction: column;
  align-items: start;
  gap: 2px;
  padding: 14px;
}

.samples svg {
  width: 100%;
  height: 226px;
  margin-bottom: 8px;
}
</style>
