<script setup lang="ts">
import library from '../../assets/plans/idioms.cml?raw'
import { idiomsWith } from '#core/camera/coverage'
import { CML_KEYWORDS, CML_TOKENS } from '#core/mind/cml/syntax'
import { PLACEMENTS, SHOT_SIZES } from '#core/show/shot'
import { useCameras } from '../state/cameras-store'
import { useShow } from '../state/show-store'
import CodeEditor from './CodeEditor.vue'
import type { Language } from './language'

const [shows, cameras] = [useShow(), useCameras()]
const language: Language = {
  tokens: CML_TOKENS,
  keywords: CML_KEYWORDS,
  read: idiomsWith,
  wordsAfter: () => [
    ...new Set([
      ...idiomsWith('').domain.names,
      ...PLACEMENTS.map((kind) => kind.replace('-', '_')),
      ...SHOT_SIZES,
      ...CML_KEYWORDS,
    ]),
  ],
}
const save = (idioms: string) => shows.edit('Edit the idioms', { kind: 'setShow', idioms })
</script>

<template>
  <div class="stack editing">
    <CodeEditor
      v-bind="{ language, save }"
      draft="idioms"
      label="This show’s idioms"
      :saved="shows.show?.idioms ?? ''"
      :status="
        cameras.notes.find(({ kind }) => kind === 'idiom')?.text ??
        'Each clause of idiom() is tried before the library’s.'
      "
      example="void idiom() { pick (Who) { test(talking(Who, nobody) && !subject(Who)); cut(close_up(Who)); } }"
    />
    <details>
      <summary>The library’s idioms</summary>
      <pre tabindex="0">{{ library }}</pre>
    </details>
  </div>
</template>

<style scoped>
pre {
  max-height: 30vh;
  overflow: auto;
}
</style>
