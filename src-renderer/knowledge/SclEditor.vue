<script setup lang="ts">
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view'
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { useScene } from '../shell/scene-store'
import { useShow } from '../shell/show-store'
import { useWorkspace } from '../shell/workspace'
import { mistakeIn, scl } from './scl-language'

const [shows, scenes, workspace] = [useShow(), useScene(), useWorkspace()]
const parent = useTemplateRef('parent')
const saved = computed(() => shows.show?.knowledge ?? '')
// Text that does not read yet is kept in the workspace, so that leaving the panel loses none of it.
const text = computed(() => workspace.unsavedRules ?? saved.value)
const mistake = computed(() => mistakeIn(text.value)?.message)
let editor: EditorView | undefined

async function apply() {
  const knowledge = text.value
  if (mistake.value || knowledge === saved.value) return
  if (
    (await shows.edit('Edit the knowledge', { kind: 'setShow', knowledge })) &&
    text.value === knowledge
  )
    workspace.unsavedRules = undefined
}

onMounted(() => {
  const names = () => [...shows.show!.cast, ...scenes.set!.pieces].map(({ name }) => name)
  editor = new EditorView({
    parent: parent.value!,
    doc: text.value,
    extensions: [
      ...[
        lineNumbers(),
        history(),
        scl(names),
        EditorView.lineWrapping,
        placeholder('ANNA fears BORIS.'),
      ],
      keymap.of([{ key: 'Mod-Enter', run: () => !!apply() }, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({
        'aria-label': 'This show’s SCL',
        title: 'Ctrl + Enter applies it',
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged)
          workspace.unsavedRules =
            state.doc.toString() === saved.value ? undefined : state.doc.toString()
      }),
    ],
  })
})
onBeforeUnmount(() => editor?.destroy())
watch(text, (insert) => {
  if (editor && insert !== editor.state.doc.toString())
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert } })
})
</script>

<template>
  <div class="stack editing">
    <div ref="parent" class="editor" />
    <div class="row">
      <p class="grow" :class="mistake ? 'bad' : 'quiet'" aria-live="polite">
        {{
          mistake ??
          (text === saved ? 'The planner follows these when you next block.' : 'Not applied yet.')
        }}
      </p>
      <button
        title="Go back to what is saved"
        :disabled="text === saved"
        @click="workspace.unsavedRules = undefined"
      >
        Revert
      </button>
      <button
        class="primary"
        title="Save these facts and rules (Ctrl + Enter)"
        :disabled="text === saved || !!mistake"
        @click="apply"
      >
        Apply
      </button>
    </div>
  </div>
</template>

<style>
.editing {
  height: 100%;
}

.editing .editor {
  flex: 1;
  min-height: 0;
}

.editing .cm-editor {
  height: 100%;
  border-radius: 8px;
  background: var(--well);
  font-size: 13px;
}

.editing .cm-editor .cm-content {
  caret-color: var(--text);
}

.editing .cm-editor .cm-gutters {
  border: 0;
  background: none;
  color: var(--quiet);
}

.editing .cm-editor .cm-tooltip {
  border: 1px solid var(--line);
  background: var(--card);
}

.editing .cm-editor .cm-placeholder,
.scl-comment {
  color: var(--quiet);
}

.scl-keyword {
  color: var(--accent-text);
  font-weight: 600;
}

.scl-quoted {
  color: oklch(from #7fd1a0 min(l, var(--lightest-ink)) c h);
}

.scl-variable {
  color: oklch(from #5bb8e8 min(l, var(--lightest-ink)) c h);
}

.scl-number {
  color: oklch(from #f5a65b min(l, var(--lightest-ink)) c h);
}
</style>
