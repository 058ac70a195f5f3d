<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { computed, defineAsyncComponent } from 'vue'
import BlockingTab from '../inspector/BlockingTab.vue'
import CastTab from '../inspector/CastTab.vue'
import SetTab from '../inspector/SetTab.vue'
import VersionsTab from '../inspector/VersionsTab.vue'
import { useEnsemble } from '../state/ensemble-store'
import { useScene } from '../state/scene-store'
import { INSPECTOR_TABS, useWorkspace } from '../state/workspace'

const ShotsTab = defineAsyncComponent(() => import('../cameras/ShotsTab.vue'))
const KindsTab = defineAsyncComponent(() => import('../ensemble/KindsTab.vue'))
const VenueTab = defineAsyncComponent(() => import('../venue/VenueTab.vue'))

const TABS = {
  venue: VenueTab,
  kinds: KindsTab,
  blocking: BlockingTab,
  set: SetTab,
  cast: CastTab,
  shots: ShotsTab,
  versions: VersionsTab,
}
const [workspace, scenes, ensemble] = [useWorkspace(), useScene(), useEnsemble()]
/** Kinds are a step further in until a scene has extras, and the venue is there only beside its plan. */
const tabs = computed(() =>
  Object.entries(INSPECTOR_TABS).filter(([name]) =>
    name === 'venue'
      ? workspace.centre === 'venue'
      : name !== 'kinds' || workspace.tab === 'kinds' || ensemble.extras.length > 0,
  ),
)
</script>

<template>
  <TabsRoot v-model="workspace.tab" as="section" class="inspector" aria-label="Inspector">
    <TabsList class="row wrap tabs" aria-label="What to inspect">
      <TabsTrigger
        v-for="[name, label] in tabs"
        :key="name"
        :value="name"
        class="plain"
        :title="label"
      >
        {{ label }}
      </TabsTrigger>
    </TabsList>
    <TabsContent v-for="(tab, name) in TABS" :key="name" :value="name" class="page">
      <component :is="tab" v-if="scenes.take && scenes.scene" />
    </TabsContent>
  </TabsRoot>
</template>

<style>
.inspector {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.inspector .tabs {
  gap: 0;
  padding: 10px 6px 6px;
  font-size: 12px;
}

.inspector .tabs button {
  flex: 1 1 auto;
  padding-inline: 2px;
}

.inspector .page {
  padding: 6px 14px 20px;
  overflow: hidden auto;
}

.inspector .page > .stack {
  gap: 18px;
}

.inspector .headline {
  font-size: 15px;
  font-weight: 650;
  overflow-wrap: anywhere;
}
</style>
