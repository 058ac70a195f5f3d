<script setup lang="ts">
import { ListPlus } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import type { Count } from '#core/show/music'
import CommandButton from '../controls/CommandButton.vue'
import { usePlayback } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { unfinishedHere } from '../state/typing'
import { useWorkspace } from '../state/workspace'
import LineEditor from './LineEditor.vue'
import ScriptLine from './ScriptLine.vue'
import ScriptSearch from './ScriptSearch.vue'
import TitlePage from './TitlePage.vue'
import { useChipDrag } from './chip-drag'
import { chipsByLine } from './line-parts'
import { editorKey } from './typed-line'

const [shows, scenes, selection, playback, workspace] = [
  useShow(),
  useScene(),
  useSelection(),
  usePlayback(),
  useWorkspace(),
]
const page = useTemplateRef('page')
const heldChip = useChipDrag(page)
const current = computed(() => selection.word?.line ?? playback.line)

/** A row is kept while it is unchanged, so that an edit redraws only the lines that it touched. */
const rows = computed((before?: Map<string, ReturnType<typeof rowFor>>) => {
  const chips = scenes.scene && chipsByLine(scenes.scene, scenes.take)
  return new Map(
    scenes.scene?.lines.map(({ id }) => {
      const row = rowFor(id, chips?.get(id))
      return [id, before?.get(id)?.signature === row.signature ? before.get(id)! : row]
    }),
  )
})

function rowFor(
  id: string,
  chips: NonNullable<ReturnType<ReturnType<typeof chipsByLine>['get']>> = [],
) {
  const understood = scenes.view?.understood[id] ?? []
  return { chips, understood, signature: JSON.stringify([chips, understood]) }
}

const beats = computed(
  () => new Map(scenes.view?.beats.map(({ line, words }, at) => [line, `${at + 1} · ${words}`])),
)
const range = computed(() => new Set(selection.lines.length > 1 ? selection.lines : []))

/** An editor stays open for as long as it holds something typed. As text, so that a keystroke redraws no other line. */
const typedKeys = computed(() =>
  JSON.stringify(
    unfinishedHere()
      .map(({ key }) => key)
      .sort(),
  ),
)
const editors = computed(() => {
  const { writing } = workspace
  const keys = new Set<string>(JSON.parse(typedKeys.value))
  return writing ? keys.add(editorKey(scenes.id, writing.line, writing.isNew)) : keys
})
const hasEditor = (line: string, isNew: boolean) =>
  editors.value.has(editorKey(scenes.id, line, isNew))

function pick(event: MouseEvent) {
  const target = event.target as HTMLElement
  const line = target.dataset.beat ?? target.closest<HTMLElement>('[data-line]')?.dataset.line
  if (line === undefined) return
  const { move, word = 0 } = target.dataset
  const count = target.dataset.count?.split(',').map(Number) as Count | undefined
  if (workspace.tab !== 'versions') workspace.tab = 'blocking'
  if (move) selection.pickMove(move)
  else selection.pickWord({ line, word: Number(word), count }, event.shiftKey)
  if (event.detail === 2) workspace.writing = { line, isNew: false }
}

watch(
  current,
  () =>
    page.value
      ?.querySelector('[aria-current=true]')
      ?.scrollIntoView({ block: playback.isPlaying ? 'center' : 'nearest' }),
  { flush: 'post' },
)
watch(
  () => scenes.id,
  () => (workspace.writing = undefined),
)
</script>

<template>
  <section v-if="scenes.scene" aria-label="Script">
    <div class="head stack">
      <div class="row">
        <select
          class="grow"
          aria-label="Scene"
          title="Go to another scene"
          :value="scenes.id"
          @change="scenes.turnTo(($event.target as HTMLSelectElement).value)"
        >
          <option v-for="{ id, title, number } in shows.show!.scenes" :key="id" :value="id">
            {{ number ? `${number} · ${title}` : title }}
          </option>
        </select>
        <CommandButton id="addLine" :icon="ListPlus" />
      </div>
      <ScriptSearch />
    </div>
    <ol
      ref="page"
      :key="scenes.id"
      tabindex="0"
      aria-label="Lines"
      :class="{ carrying: heldChip }"
      @click="pick"
      @mousedown="$event.shiftKey && $event.preventDefault()"
    >
      <TitlePage
        v-if="shows.show!.titlePage && scenes.id === shows.show!.scenes[0]!.id"
        :entries="shows.show!.titlePage"
      />
      <LineEditor v-if="hasEditor('', true)" />
      <template v-for="(line, at) in scenes.scene.lines" :key="line.id">
        <li
          v-if="beats.has(line.id)"
          class="beat quiet"
          :data-beat="line.id"
          title="A beat starts here. Click to change it."
        >
          {{ beats.get(line.id) }}
        </li>
        <LineEditor v-if="hasEditor(line.id, false)" :line="line" />
        <ScriptLine
          v-else
          :line="line"
          :chips="rows.get(line.id)!.chips"
          :understood="rows.get(line.id)!.understood"
          :picked-word="selection.word?.line === line.id ? selection.word.word : undefined"
          :picked-move="selection.timedMove?.line === line.id ? selection.timedMove.id : undefined"
          :is-dual="
            [line, scenes.scene.lines[at + 1]].some(
              (each) => each?.kind === 'speech' && each.isDual,
            )
          "
          :aria-current="line.id === current"
          :class="range.has(line.id) ? 'ranged' : undefined"
        />
        <LineEditor v-if="hasEditor(line.id, true)" :after="line.id" />
      </template>
    </ol>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

.head {
  gap: 6px;
  padding: 10px 12px 8px;
}

.beat {
  margin: 8px 10px 2px;
  padding-top: 4px;
  border-top: 1px solid var(--line);
  font-size: 11px;
  cursor: pointer;
}

ol {
  padding: 0 10px 40px;
  overflow: auto;
  scroll-padding: 60px;
}

.carrying,
.carrying :deep(*) {
  cursor: grabbing;
  user-select: none;
}
</style>
