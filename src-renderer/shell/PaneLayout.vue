<script setup lang="ts">
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from 'reka-ui'
import { defineAsyncComponent } from 'vue'
import InspectorPanel from './InspectorPanel.vue'
import ScriptPanel from '../script/ScriptPanel.vue'
import CentrePanel from './CentrePanel.vue'
import TimelinePanel from '../timeline/TimelinePanel.vue'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'

const CoachPanel = defineAsyncComponent(() => import('../rehearsal/CoachPanel.vue'))
const [shows, workspace] = [useShow(), useWorkspace()]

// The host remembers, since a browser's own storage is lost whenever the port changes.
const storage = {
  getItem: (name: string) => shows.preferences[name] ?? null,
  setItem: (name: string, value: string) => shows.prefer(name, value),
}
</script>

<template>
  <SplitterGroup as="main" direction="vertical" auto-save-id="rows" :storage="storage">
    <SplitterPanel id="upper" :default-size="75" :min-size="35">
      <SplitterGroup direction="horizontal" auto-save-id="columns" :storage="storage">
        <SplitterPanel id="script" :default-size="23" :min-size="14"><ScriptPanel /></SplitterPanel>
        <SplitterResizeHandle
          class="handle"
          aria-label="Width of the script"
          title="Drag to resize"
        />
        <SplitterPanel id="stage" :default-size="55" :min-size="30"><CentrePanel /></SplitterPanel>
        <SplitterResizeHandle
          class="handle"
          aria-label="Width of the inspector"
          title="Drag to resize"
        />
        <SplitterPanel id="inspector" :default-size="22" :min-size="17"
          ><CoachPanel v-if="workspace.centre === 'rehearse'" /><InspectorPanel v-else
        /></SplitterPanel>
      </SplitterGroup>
    </SplitterPanel>
    <SplitterResizeHandle
      class="handle"
      aria-label="Height of the timeline"
      title="Drag to resize"
    />
    <SplitterPanel id="timeline" :default-size="25" :min-size="10"><TimelinePanel /></SplitterPanel>
  </SplitterGroup>
</template>

<style scoped>
.handle {
  flex: 0 0 1px;
  background: var(--line);
}

.handle:is([data-state='hover'], [data-state='drag']) {
  background: var(--accent);
}
</style>
