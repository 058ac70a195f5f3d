<script setup lang="ts">
import { diffWords } from 'diff'
import { ref, watch } from 'vue'
import { type Preview, previewInWords } from '#core/script/redraft/preview'
import ModalDialog from '../controls/ModalDialog.vue'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import { settleDraft, takeDraft } from '../state/draft-actions'

const props = defineProps<{ preview: Preview }>()
const [shows, workspace] = [useShow(), useWorkspace()]
const answers = ref(props.preview.choices.map(({ keepsMine }) => keepsMine))
const SIDES = [
  ['mine', 'Yours', true],
  ['draft', 'The draft’s', false],
] as const

watch(answers, (keepsMine) => settleDraft(keepsMine), { deep: true })
</script>

<template>
  <ModalDialog heading="The new draft" @close="workspace.draft = undefined">
    <p class="summary">{{ previewInWords(preview) }}</p>
    <div class="stack changes" tabindex="0" role="group" aria-label="Changes">
      <template v-if="preview.choices.length > 0">
        <div class="row">
          <h3 class="caption grow">Which wording? · {{ preview.choices.length }}</h3>
          <button
            v-for="[side, name, keepsMine] in SIDES"
            :key="side"
            class="plain"
            title="For every one"
            @click="answers.fill(keepsMine)"
          >
            {{ name }} for all
          </button>
        </div>
        <p v-if="preview.choices.some(({ isClash }) => !isClash)" class="quiet">
          This show does not record which words were the author’s, so check that none of these was a
          change of yours.
        </p>
        <div
          v-for="(choice, at) in preview.choices"
          :key="at"
          class="card stack"
          role="radiogroup"
          :aria-label="`Wording ${at + 1}`"
        >
          <p class="quiet" dir="auto">
            {{ choice.scene }}{{ choice.isClash && choice.was ? `. It was ${choice.was}` : '' }}
          </p>
          <label v-for="[side, name, keepsMine] in SIDES" :key="side" class="side">
            <input
              v-model="answers[at]"
              type="radio"
              :name="`choice ${at}`"
              :value="keepsMine"
              :title="name"
            />
            <span class="quiet">{{ name }}</span>
            <span dir="auto">{{ choice[side] ?? 'No such line' }}</span>
          </label>
        </div>
      </template>
      <p v-for="change in preview.others" :key="change">{{ change }}</p>
      <template v-for="({ scene, before, after }, at) in preview.lines" :key="at">
        <h3 v-if="scene !== preview.lines[at - 1]?.scene" class="caption">{{ scene }}</h3>
        <p class="card" dir="auto">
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
      <button
        class="primary"
        title="Put this draft in the show"
        :disabled="!!shows.progress"
        @click="takeDraft"
      >
        Take the draft
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.summary,
.changes {
  width: min(720px, 80vw);
}

.changes {
  max-height: 52vh;
  overflow: auto;
}

.card {
  font-family: var(--serif);
}

.side {
  display: grid;
  grid-template-columns: auto 76px 1fr;
  align-items: baseline;
  gap: 8px;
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
