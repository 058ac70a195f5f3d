<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { ref, watch } from 'vue'
import { useWorkspace } from '../shell/workspace'
import AskBox from './AskBox.vue'
import RuleBuilder from './RuleBuilder.vue'
import RuleList from './RuleList.vue'
import SclEditor from './SclEditor.vue'

const PAGES = { rules: 'Rules', build: 'New rule', text: 'This show’s SCL', ask: 'Ask' }
const workspace = useWorkspace()
const page = ref<keyof typeof PAGES>('rules')

watch(
  () => workspace.rule,
  (rule) => rule && (page.value = 'rules'),
)
</script>

<template>
  <TabsRoot
    v-model="page"
    class="knowledge"
    role="group"
    aria-label="Knowledge"
    :unmount-on-hide="false"
  >
    <TabsList class="row" aria-label="Pages of knowledge">
      <TabsTrigger
        v-for="(label, name) in PAGES"
        :key="name"
        :value="name"
        class="plain"
        :title="label"
        >{{ label }}</TabsTrigger
      >
    </TabsList>
    <TabsContent value="rules" class="sheet"><RuleList /></TabsContent>
    <TabsContent value="build" class="sheet"><RuleBuilder /></TabsContent>
    <TabsContent value="text" class="sheet"><SclEditor /></TabsContent>
    <TabsContent value="ask" class="sheet"><AskBox /></TabsContent>
  </TabsRoot>
</template>

<style>
.knowledge {
  display: flex;
  flex-direction: column;
  gap: 10px;
  min-height: 0;
  margin: 8px 14px 14px;
  padding: 12px 14px;
  border-radius: 10px;
  background: var(--frame);
}

.knowledge .sheet {
  flex: 1;
  min-height: 0;
  overflow: auto;
}

.knowledge pre {
  margin: 0;
  font:
    12.5px/1.5 ui-monospace,
    'DejaVu Sans Mono',
    monospace;
  white-space: pre-wrap;
}
</style>
