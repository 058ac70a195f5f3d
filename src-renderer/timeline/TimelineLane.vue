<script setup lang="ts">
import { computed } from 'vue'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import type { Block, Lane } from './lanes'

import WaveForm from '../music/WaveForm.vue'

/** Only the blocks between `from` and `to`, in seconds, are in the page. */
const props = defineProps<{ lane: Lane; zoom: number; from: number; to: number }>()
const emit = defineEmits<{
  grab: [event: PointerEvent, block: Block, isEnd: boolean]
  pick: [block: Block]
}>()
const [shows, selection] = [useShow(), useSelection()]
const blocks = computed(() =>
  props.lane.blocks.filter(({ start, end }) => end >= props.from && start <= props.to),
)

const styleOf = ({ start, end, who }: Block) => ({
  left: `${start * props.zoom}px`,
  '--span': `${Math.max(2, (end - start) * props.zoom)}px`,
  '--who': who && shows.colourOf(who),
})
</script>

<template>
  <div
    class="lane"
    :class="{ slim: !lane.who, close: zoom > 7 }"
    role="group"
    :aria-label="lane.label"
  >
    <span
      class="name clipped"
      :class="lane.who ? 'ink' : 'quiet'"
      :style="{ '--who': lane.who && shows.colourOf(lane.who) }"
      @pointerdown.stop="lane.who && (selection.picked = { figures: [lane.who] })"
    >
      {{ lane.who ? '● ' : '' }}{{ lane.label }}
    </span>
    <div class="window" :class="{ chosen: lane.who && selection.figures.includes(lane.who) }">
      <div class="scrolled">
        <template v-for="block in blocks" :key="block.key">
          <button
            v-if="block.text"
            :class="[
              block.kind,
              {
                pinned: block.isPinned,
                picked: block.kind === 'move' && block.move === selection.picked.move,
              },
            ]"
            :style="[styleOf(block), { '--heat': block.heat }]"
            :title="block.title"
            :aria-label="block.kind === 'note' ? block.title : undefined"
            tabindex="-1"
            @pointerdown.stop="emit('grab', $event, block, false)"
          >
            {{ block.text }}
            <i
              v-if="block.kind === 'move' || block.kind === 'shot'"
              class="end"
              @pointerdown.stop="emit('grab', $event, block, true)"
            />
          </button>
          <WaveForm v-else-if="block.sound" v-bind="{ zoom, from, to }" :sound="block.sound" />
          <i
            v-else-if="block.bar"
            class="bar quiet"
            :style="[styleOf(block), { '--beats': block.bar.beats }]"
            :title="block.title"
            >{{ block.bar.number || '' }}</i
          >
          <i v-else :class="block.kind" :style="styleOf(block)" :title="block.title" />
        </template>
      </div>
    </div>
  </div>
</template>

<style scoped>
.lane {
  display: grid;
  grid-template-columns: var(--names) minmax(0, 1fr);
  align-items: center;
  height: 26px;
}

.slim {
  height: 19px;
}

.name {
  padding: 0 8px 0 14px;
  font-size: 12px;
}

.window {
  height: 100%;
  overflow: hidden;
}

.chosen {
  background: var(--card);
}

.scrolled {
  position: relative;
  height: 100%;
  transform: translateX(var(--scroll));
}

.scrolled > * {
  position: absolute;
  width: var(--span);
  border-radius: 3px;
}

.presence {
  inset-block: 1px;
  background: color-mix(in srgb, var(--who) 11%, transparent);
}

.speech {
  bottom: 2px;
  height: 4px;
  background: color-mix(in srgb, var(--who) 70%, transparent);
}

.see {
  top: 2px;
  height: 7px;
  background: color-mix(in srgb, var(--who) 75%, transparent);
}

.hear {
  bottom: 3px;
  border-top: 3px dotted var(--who);
}

/* A tick at each count. */
.scrolled > .bar {
  inset-block: 2px;
  overflow: hidden;
  border-left: 1px solid var(--quiet);
  border-radius: 0;
  background: linear-gradient(90deg, var(--quiet) 1px, transparent 0) -1px 100% /
    calc(var(--span) / var(--beats)) 3px repeat-x;
  font-size: 10px;
  font-style: normal;
  line-height: 11px;
  text-indent: 3px;
}

.focus {
  top: 6px;
  height: 7px;
  background: color-mix(in srgb, var(--who) 75%, transparent);
}

.scrolled > button,
.scrolled > button:hover:enabled {
  top: 3px;
  display: block;
  height: 15px;
  padding: 0;
  overflow: hidden;
  background: var(--who, var(--hover));
  font-size: 10px;
  font-weight: 650;
  text-align: left;
  text-indent: 4px;
  white-space: nowrap;
}

.move {
  min-width: 4px;
  color: var(--on-colour);
  cursor: grab;
}

/* A short move's words run on past its end, on a paler ground. */
.close .scrolled > button.move,
.close .scrolled > button.move:hover:enabled {
  min-width: max-content;
  padding-right: 4px;
  background: linear-gradient(
    90deg,
    var(--who) var(--span),
    color-mix(in srgb, var(--who) 45%, #c8ccd6) 0
  );
}

.shot {
  box-shadow: inset -2px 0 var(--frame);
  color: var(--on-colour);
  --who: #a9bfd0;
}

.beat {
  box-shadow: inset -2px 0 var(--frame);
  --who: color-mix(in srgb, #d9534f calc(var(--heat) * 45%), var(--hover));
}

.shot.pinned {
  box-shadow:
    inset -2px 0 var(--frame),
    inset 0 -3px #0008;
}

.pinned {
  box-shadow: inset 0 -3px #0008;
}

.picked {
  outline: 2px solid var(--text);
}

.end {
  position: absolute;
  inset: 0 auto 0 max(4px, var(--span) - 7px);
  width: 7px;

  cursor: ew-resize;
}

.scrolled > .note {
  --who: #ff8585;
  min-width: 11px;
  color: var(--on-colour);
}

.scrolled > button.cue,
.scrolled > button.cue:hover:enabled {
  min-width: max-content;
  padding-right: 4px;
  border-left: 2px solid var(--accent);
}
</style>
