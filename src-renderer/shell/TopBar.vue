<script setup lang="ts">
import { Redo2, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import CommandButton from '../controls/CommandButton.vue'
import MenuBar from './MenuBar.vue'
import MoveBox from './MoveBox.vue'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { unfinishedHere } from '../state/typing'

const [shows, selection] = [useShow(), useSelection()]
const isUnfinished = computed(() => shows.saving === 'Saved' && unfinishedHere().length > 0)
</script>

<template>
  <header class="row">
    <div class="row side">
      <h1 class="clipped" dir="auto">{{ shows.show?.title ?? 'Apprentice' }}</h1>
      <span
        v-if="shows.open"
        role="status"
        :class="shows.saving.startsWith('Sav') ? 'quiet' : 'bad'"
        :title="shows.open.path"
      >
        <CommandButton v-if="isUnfinished" id="unfinished" class="link">Unfinished</CommandButton>
        <template v-else>{{ shows.saving }}</template>
      </span>
      <MenuBar v-if="!shows.isDesktop" />
    </div>
    <template v-if="shows.open">
      <MoveBox />
      <div class="row side end">
        <CommandButton id="undo" :icon="Undo2" />
        <CommandButton id="redo" :icon="Redo2" />
        <CommandButton id="alternatives">Alternatives</CommandButton>
        <CommandButton v-if="selection.lines.length > 1" id="blockRange" class="primary">
          Block {{ selection.lines.length }} lines
        </CommandButton>
        <CommandButton v-else id="blockScene" class="primary">Block scene</CommandButton>
      </div>
    </template>
  </header>
</template>

<style scoped>
header {
  height: 46px;
  gap: 14px;
  padding: 0 14px;
  border-bottom: 1px solid var(--line);
}

h1 {
  font-weight: 650;
}

[role='status'] {
  flex: none;
  width: 68px;
}

[role='status'] button {
  color: var(--accent-text);
}

.side {
  flex: 1.4 1 0;
  min-width: 0;
  gap: 10px;
}

.end {
  flex: 1 1 0;
  min-width: max-content;
  justify-content: end;
  gap: 6px;
}
</style>
