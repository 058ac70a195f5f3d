<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import CommandButton from '../shell/CommandButton.vue'
import { useScene } from '../shell/scene-store'
import { CENTRES, OVERLAYS, useWorkspace } from '../shell/workspace'
import GroundPlan from './GroundPlan.vue'

const KnowledgePanel = defineAsyncComponent(() => import('../knowledge/KnowledgePanel.vue'))
const HouseView = defineAsyncComponent(() => import('../house/HouseView.vue'))
const GaitEditor = defineAsyncComponent(() => import('../house/GaitEditor.vue'))
const [workspace, scenes] = [useWorkspace(), useScene()]
const shows = (view: string) => workspace.centre === view || workspace.centre === 'both'
const showsPlan = computed(() => shows('plan'))
</script>

<template>
  <section aria-label="Stage" :class="{ both: workspace.centre === 'both' }">
    <div class="bar row wrap">
      <CommandButton
        v-for="(_, name) in CENTRES"
        :id="`centre.${name}`"
        :key="name"
        class="plain"
      />
      <span class="grow" />
      <template v-if="showsPlan">
        <CommandButton v-for="(_, name) in OVERLAYS" :id="`overlay.${name}`" :key="name" />
      </template>
    </div>
    <template v-if="scenes.set">
      <HouseView v-if="shows('house')" />
      <GroundPlan v-show="showsPlan" />
      <KnowledgePanel v-if="workspace.centre === 'knowledge'" />
      <GaitEditor v-if="workspace.centre === 'gaits'" />
    </template>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  background: var(--well);
}

section.both {
  grid-template-rows: auto minmax(0, 2fr) minmax(0, 3fr);
}

.bar {
  gap: 3px;
  padding: 10px 12px 2px;
  font-size: 12px;
}

.bar button {
  padding-inline: 7px;
}
</style>
