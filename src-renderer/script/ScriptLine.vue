<script setup lang="ts">
import { computed } from 'vue'
import { isTransition, type Line } from '#core/show/line'
import { countInShort } from '#core/show/music'
import type { Run } from '#core/show/styles'
import { isRightToLeft } from '#core/show/words'
import { useShow } from '../state/show-store'
import { type Chip, partsOf } from './line-parts'

const props = defineProps<{
  line: Line
  chips: Chip[]
  understood: boolean[]
  pickedWord?: number
  pickedMove?: string
  /** Whether it is one of two that are said at once. */
  isDual: boolean
}>()
const shows = useShow()
const parts = computed(() => partsOf(props.line, props.chips, props.understood))
// The browser's own guess would go by the first letter, which may be a chip's or a name's.
const direction = computed(() => (isRightToLeft(props.line.text) ? 'rtl' : 'ltr'))
const facesOf = ({ text, ...faces }: Run) => faces
const NOT_UNDERSTOOD = 'No move was made of this direction. Double-click to reword it.'
</script>

<template>
  <li
    :class="[line.kind, { dual: isDual, transition: isTransition(line) }]"
    :dir="direction"
    :data-line="line.id"
    :style="line.kind === 'speech' ? { '--who': shows.colours.get(line.speaker) } : undefined"
  >
    <div v-if="line.kind === 'speech'" class="caption ink" :data-word="0">
      <bdi>{{ line.speaker }}</bdi>
      <span v-if="line.isDual" class="quiet"> · at the same time</span>
    </div>
    <p>
      <template v-for="(part, index) in parts" :key="index">
        <component
          :is="part.kind === 'word' ? 'span' : 'em'"
          v-if="part.kind !== 'chip'"
          :data-word="part.word"
          :class="[
            part.runs.length === 1 && facesOf(part.runs[0]!),
            part.kind === 'word'
              ? { picked: part.word === pickedWord }
              : { unread: !part.isUnderstood },
          ]"
          :title="part.kind === 'word' || part.isUnderstood ? undefined : NOT_UNDERSTOOD"
        >
          <template v-if="part.runs.length === 1">{{ part.runs[0]!.text }}</template>
          <template v-else
            ><span v-for="(run, at) in part.runs" :key="at" :class="facesOf(run)">{{
              run.text
            }}</span></template
          >
        </component>
        <button
          v-else
          class="chip ink"
          tabindex="-1"
          dir="auto"
          :class="{ pinned: part.isPinned, chosen: part.move && part.move === pickedMove }"
          :style="{ '--who': part.who ? shows.colourOf(part.who) : '#c9ced9' }"
          :data-word="part.word"
          :data-count="part.count?.join()"
          :data-move="part.move"
          :data-remark="part.remark"
          :title="part.title"
        >
          {{ part.text }}{{ part.count ? ` · ${countInShort(part.count)}` : '' }}
        </button>
        <br v-if="part.kind === 'word' && part.gap.includes('\n')" />
        <template
          v-else-if="part.kind !== 'word' || part.gap || parts[index + 1]?.kind !== 'word'"
          >{{ ' ' }}</template
        >
      </template>
    </p>
  </li>
</template>

<style scoped>
li {
  padding: 7px 10px;
  border-left: 3px solid transparent;
  border-radius: 8px;
  overflow-wrap: anywhere;
}

li[aria-current='true'] {
  border-left-color: var(--who, var(--quiet));
  background: var(--card);
}

li.ranged {
  border-radius: 0;
  background: var(--card);
  box-shadow: inset -3px 0 var(--accent);
}

li.direction {
  padding-inline-start: 26px;
}

li.transition {
  text-align: end;
}

li.transition em {
  font-style: normal;
}

li.dual {
  border-right: 3px double var(--quiet);
  border-radius: 0;
}

.caption > * {
  pointer-events: none;
}

p {
  font: 15.5px/1.45 var(--serif);
}

[data-word] {
  border-radius: 3px;
  cursor: pointer;
}

span[data-word]:not(.picked):hover {
  background: var(--hover);
}

span.picked {
  background: var(--accent);
  color: var(--on-colour);
}

em {
  color: var(--quiet);
  font-size: 14px;
}

[data-word] > span {
  pointer-events: none;
}

.italic,
.sung {
  font-style: italic;
}

/* Emphasis within italics is upright. */
em.italic,
em .italic,
.sung.italic {
  font-style: normal;
}

.bold {
  font-weight: 700;
}

.underlined {
  text-decoration: underline;
}

.sung:not(.picked) {
  color: var(--accent-text);
}

.unread {
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}

.chip,
.chip:hover:enabled {
  display: inline-block;
  max-width: 100%;
  padding: 0 6px;
  overflow: hidden;
  border: 1px solid;
  border-radius: 9px;
  background: none;
  font:
    600 10.5px/15px 'Inter Variable',
    sans-serif;
  text-overflow: ellipsis;
  vertical-align: -3px;
  white-space: nowrap;
}

.chip.pinned,
.chip.pinned:hover:enabled {
  border-color: var(--who);
  background: var(--who);
  color: var(--on-colour);
}

.chip.chosen {
  outline: 2px solid var(--text);
  outline-offset: 1px;
}
</style>
