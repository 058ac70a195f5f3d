<script setup lang="ts">
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view'
import { computed, onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue'
import { useMessages } from '../state/messages'
import { useTyping } from '../state/typing'
import { extensionFor, type Language, mistakeIn } from './language'

/** `draft` names what is being edited, and `status` is shown once the text is as it was saved. */
const props = defineProps<{
  draft: string
  label: string
  saved: string
  language: Language
  status: string
  example: string
  save(text: string): Promise<boolean>
}>()
const parent = useTemplateRef('parent')
const { text, finish } = useTyping(
  () => ({ key: props.draft, what: props.label, place: { command: 'centre.knowledge' } }),
  () => props.saved,
)
const mistake = computed(() => mistakeIn(text.value, props.language)?.message)
let editor: EditorView | undefined

async function apply() {
  if (mistake.value || text.value === props.saved) return
  const outcome = await finish(props.save)
  if (typeof outcome === 'string') useMessages().refuse(outcome)
}

onMounted(() => {
  editor = new EditorView({
    parent: parent.value!,
    doc: text.value,
    extensions: [
      ...[
        lineNumbers(),
        history(),
        extensionFor(props.language),
        EditorView.lineWrapping,
        placeholder(props.example),
      ],
      keymap.of([{ key: 'Mod-Enter', run: () => !!apply() }, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({
        'aria-label': props.label,
        title: 'Ctrl + Enter applies it',
      }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && (text.value = state.doc.toString()),
      ),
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
        {{ mistake ?? (text === saved ? status : 'Not applied yet.') }}
      </p>
      <button title="Go back to what is saved" :disabled="text === saved" @click="text = saved">
        Revert
      </button>
      <button
        class="primary"
        title="Save it (Ctrl + Enter)"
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
  min-height: 0;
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
.code-comment {
  color: var(--quiet);
}

.code-keyword {
  color: var(--accent-text);
  font-weight: 600;
}

.code-quoted {
  color: oklch(from #7fd1a0 min(l, var(--lightest-ink)) c h);
}

.code-variable {
  color: oklch(from #5bb8e8 min(l, var(--lightest-ink)) c h);
}

.code-number {
  color: oklch(from #f5a65b min(l, var(--lightest-ink)) c h);
}
</style>
