<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import CommandButton from '../shell/CommandButton.vue'
import { useScene } from '../shell/scene-store'
import { OVERLAYS, useWorkspace } from '../shell/workspace'
import GroundPlan from './GroundPlan.vue'

const KnowledgePanel = defineAsyncComponent(() => import('../knowledge/KnowledgePanel.vue'))
const [workspace, scenes] = [useWorkspace(), useScene()]
</script>

<template>
  <section aria-label="Stage">
    <div class="bar row wrap">
      <button
        title="The ground plan"
        :aria-pressed="workspace.centre === 'plan'"
        @click="workspace.centre = 'plan'"
      >
        Plan
      </button>
      <CommandButton id="knowledge" />
      <span class="grow" />
      <template v-if="workspace.centre === 'plan'">
        <CommandButton v-for="(_, name) in OVERLAYS" :id="`overlay.${name}`" :key="name" />
      </template>
    </div>
    <GroundPlan v-if="scenes.set" v-show="workspace.centre === 'plan'" />
    <KnowledgePanel v-if="workspace.centre === 'knowledge' && scenes.scene" />
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
  background: var(--well);
}

.bar {
  padding: 10px 14px 2px;
  font-size: 12px;
}
</style>
