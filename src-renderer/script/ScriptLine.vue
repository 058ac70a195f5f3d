<script setup lang="ts">
import { computed } from 'vue'
import type { Line } from '#core/show/line'
import { useShow } from '../shell/show-store'
import { type Chip, partsOf } from './line-parts'

const props = defineProps<{
  line: Line
  chips: Chip[]
  understood: boolean[]
  pickedWord?: number
  pickedMove?: string
}>()
const shows = useShow()
const parts = computed(() => partsOf(props.line, props.chips, props.understood))
const NOT_UNDERSTOOD = 'No move was made of this direction. Double-click to reword it.'
</script>

<template>
  <li
    :class="line.kind"
    :data-line="line.id"
    :style="line.kind === 'speech' ? { '--who': shows.colours.get(line.speaker) } : undefined"
  >
    <div v-if="line.kind === 'speech'" class="caption ink" :data-word="0">{{ line.speaker }}</div>
    <p>
      <template v-for="(part, index) in parts" :key="index">
        <span
          v-if="part.kind === 'word'"
          :data-word="part.word"
          :class="{ picked: part.word === pickedWord }"
          >{{ part.text }}</span
        >
        <em
          v-else-if="part.kind === 'direction'"
          :data-word="part.word"
          :class="{ unread: !part.isUnderstood }"
          :title="part.isUnderstood ? undefined : NOT_UNDERSTOOD"
          >{{ part.text }}</em
        >
        <button
          v-else
          class="chip ink"
          tabindex="-1"
          :class="{ pinned: part.isPinned, chosen: part.move && part.move === pickedMove }"
          :style="{ '--who': part.who ? shows.colourOf(part.who) : '#c9ced9' }"
          :data-word="part.word"
          :data-move="part.move"
          :title="part.title"
        >
          {{ part.text }}
        </button>
        <br v-if="part.kind === 'word' && part.endsRow" />
        <template v-else>{{ ' ' }}</template>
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
  padding-left: 26px;
}

p {
  font: 15.5px/1.45 var(--serif);
}

[data-word] {
  border-radius: 3px;
  cursor: pointer;
}

span:hover {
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
