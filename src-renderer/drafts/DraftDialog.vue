<script setup lang="ts">
import { diffWords } from 'diff'
import { type Preview, previewInWords } from '#core/script/redraft/preview'
import ModalDialog from '../shell/ModalDialog.vue'
import { useWorkspace } from '../shell/workspace'
import { takeDraft } from './draft-actions'

defineProps<{ preview: Preview }>()
const workspace = useWorkspace()
</script>

<template>
  <ModalDialog heading="The new draft" @close="workspace.draft = undefined">
    <p>{{ previewInWords(preview) }}</p>
    <div class="stack changes" tabindex="0" role="group" aria-label="Changes">
      <p v-for="change in preview.others" :key="change">{{ change }}</p>
      <template v-for="({ scene, before, after }, at) in preview.lines" :key="at">
        <h3 v-if="scene !== preview.lines[at - 1]?.scene" class="caption">{{ scene }}</h3>
        <p class="card">
          <component
            :is="added ? 'ins' : removed ? 'del' : 'span'"
            v-for="({ value, added, removed }, part) in diffWords(before ?? '', after ?? '')"
            :key="part"
            >{{ value }}</component
          >
        </p>
      </template>
      <h3 v-if="preview.strays.length > 0" class="caption">To re-attach afterwards</h3>
      <p v-for="(stray, at) in preview.strays" :key="at">{{ stray }}</p>
    </div>
    <div class="row">
      <span class="quiet grow">One Undo takes all of it back.</span>
      <button title="Leave the show as it is" @click="workspace.draft = undefined">Cancel</button>
      <button class="primary" title="Put this draft in the show" @click="takeDraft">
        Take the draft
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.changes {
  width: min(720px, 80vw);
  max-height: 52vh;
  overflow: auto;
}

.card {
  font-family: var(--serif);
}

ins {
  color: var(--good);
  text-underline-offset: 3px;
}

del {
  margin-right: 3px;
  color: var(--bad);
}
</style>
