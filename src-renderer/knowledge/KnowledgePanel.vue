<script setup lang="ts">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import CrowdRuleBuilder from './CrowdRuleBuilder.vue'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import AskBox from './AskBox.vue'
import CodeEditor from './CodeEditor.vue'
import IdiomEditor from './IdiomEditor.vue'
import OwnLibrary from './OwnLibrary.vue'
import PlanEditor from './PlanEditor.vue'
import RuleBuilder from './RuleBuilder.vue'
import RuleList from './RuleList.vue'
import { scl } from './scl-language'

const PAGES = {
  rules: 'Rules',
  build: 'New rule',
  crowd: 'New crowd rule',
  text: 'This show’s SCL',
  plans: 'Sketch plans',
  idioms: 'Idioms',
  mine: 'My library',
  ask: 'Ask',
}
const [shows, scenes, workspace] = [useShow(), useScene(), useWorkspace()]
const language = scl(() => [...shows.show!.cast, ...scenes.set!.pieces].map(({ name }) => name))
const save = (knowledge: string) => shows.edit('Edit the knowledge', { kind: 'setShow', knowledge })
</script>

<template>
  <TabsRoot
    v-model="workspace.page"
    class="knowledge"
    role="group"
    aria-label="Knowledge"
    :unmount-on-hide="false"
  >
    <TabsList class="row wrap" aria-label="Pages of knowledge">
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
    <TabsContent value="crowd" class="sheet"
      ><CrowdRuleBuilder v-if="workspace.page === 'crowd'"
    /></TabsContent>
    <TabsContent value="text" class="sheet"
      ><CodeEditor
        v-bind="{ language, save }"
        draft="knowledge"
        label="This show’s SCL"
        :saved="shows.show?.knowledge ?? ''"
        status="The planner follows these when you next block."
        example="ANNA fears BORIS."
    /></TabsContent>
    <TabsContent value="plans" class="sheet"><PlanEditor /></TabsContent>
    <TabsContent value="idioms" class="sheet"><IdiomEditor /></TabsContent>
    <TabsContent value="mine" class="sheet"
      ><OwnLibrary v-if="workspace.page === 'mine'"
    /></TabsContent>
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
  font: 12.5px/1.5 var(--mono);
  white-space: pre-wrap;
}
</style>
