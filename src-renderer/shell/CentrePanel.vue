<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import CoverPrompt from '../cameras/CoverPrompt.vue'
import CommandButton from '../controls/CommandButton.vue'
import PrintPanel from '../drafts/PrintPanel.vue'
import GroundPlan from '../stage/GroundPlan.vue'
import { useCameras } from '../state/cameras-store'
import { useScene } from '../state/scene-store'
import { OVERLAYS, useWorkspace } from '../state/workspace'
import WorkSteps from './WorkSteps.vue'

const FigureMenu = defineAsyncComponent(() => import('../stage/FigureMenu.vue'))
const KnowledgePanel = defineAsyncComponent(() => import('../knowledge/KnowledgePanel.vue'))
const HouseView = defineAsyncComponent(() => import('../house/HouseView.vue'))
const ViewFinder = defineAsyncComponent(() => import('../cameras/ViewFinder.vue'))
const RenderPanel = defineAsyncComponent(() => import('../cameras/RenderPanel.vue'))
const ReviewPanel = defineAsyncComponent(() => import('../review/ReviewPanel.vue'))
const BreakdownPanel = defineAsyncComponent(() => import('../breakdown/BreakdownPanel.vue'))
const VenuePanel = defineAsyncComponent(() => import('../venue/VenuePanel.vue'))
const ChangesPanel = defineAsyncComponent(() => import('../changes/ChangesPanel.vue'))
const CompanyPanel = defineAsyncComponent(() => import('../company/CompanyPanel.vue'))
const GaitEditor = defineAsyncComponent(() => import('../house/GaitEditor.vue'))
const VIEWS = ['plan', 'house', 'both', 'camera'] as const
const [workspace, scenes, cameras] = [useWorkspace(), useScene(), useCameras()]
const shows = (view: string) => workspace.centre === view || workspace.centre === 'both'
const showsPlan = computed(
  () => shows('plan') || workspace.centre === 'camera' || workspace.centre === 'rehearse',
)
</script>

<template>
  <section aria-label="Stage" :class="`showing-${workspace.centre}`">
    <div class="bar">
      <WorkSteps />
      <div v-if="(VIEWS as readonly string[]).includes(workspace.centre)" class="row wrap views">
        <CommandButton v-for="name in VIEWS" :id="`centre.${name}`" :key="name" class="plain" />
        <span class="grow" />
        <div v-if="shows('plan')" class="row wrap overlays" role="group" aria-label="Overlays">
          <CommandButton v-for="(_, name) in OVERLAYS" :id="`overlay.${name}`" :key="name" />
        </div>
      </div>
    </div>
    <template v-if="scenes.set">
      <HouseView v-if="shows('house')" />
      <template v-if="workspace.centre === 'camera'">
        <ViewFinder v-if="cameras.isCovered" />
        <CoverPrompt v-else />
      </template>
      <GroundPlan v-show="showsPlan" />
      <FigureMenu v-if="workspace.figureMenu && scenes.take" v-bind="workspace.figureMenu" />
      <RenderPanel v-if="workspace.centre === 'render'" />
      <PrintPanel v-if="workspace.centre === 'print'" />
      <KnowledgePanel v-if="workspace.centre === 'knowledge'" />
      <ReviewPanel v-if="workspace.centre === 'review'" />
      <BreakdownPanel v-if="workspace.centre === 'breakdown'" />
      <VenuePanel v-if="workspace.centre === 'venue'" />
      <ChangesPanel v-if="workspace.centre === 'changes'" />
      <CompanyPanel v-if="workspace.centre === 'company'" />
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

/* Side by side, since the plan is deep once it takes in a camera out front. */
.showing-camera {
  grid-template-columns: minmax(0, 11fr) minmax(0, 9fr);
}

.showing-both {
  grid-template-rows: auto minmax(0, 2fr) minmax(0, 3fr);
}

.bar {
  grid-column: 1 / -1;
  padding: 8px 12px 2px;
}

.views {
  gap: 3px;
  margin-top: 4px;
  font-size: 12px;
}

.overlays {
  gap: 3px;
}

.views button {
  padding: 3px 7px;
}
</style>
