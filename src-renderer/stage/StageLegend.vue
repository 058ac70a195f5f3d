<script setup lang="ts">
import { computed } from 'vue'
import { inProse } from '#core/show/character'
import { FOOT } from '#core/show/units'
import { useMinds } from '../state/minds-store'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import { masksIn } from './overlays/sight-lines'
import { PALETTES } from './drawing/palette'
import type { Snapshot } from './drawing/snapshot'

/** `sight` is a function so that its change at every frame does not redraw the legend. */
const props = defineProps<{ scale: number; sight(): Snapshot | undefined }>()
const [shows, workspace, minds] = [useShow(), useWorkspace(), useMinds()]
const heat = computed(
  () => `linear-gradient(90deg, ${(PALETTES[workspace.theme] ?? PALETTES.dark).heat.join()})`,
)

const ruler = computed(() => {
  const unit = (shows.units === 'm' ? 1 : FOOT) * props.scale
  const count = [1, 2, 5, 10, 20, 50].find((each) => each * unit > 40) ?? 100
  return { text: `${count} ${shows.units}`, width: `${count * unit}px` }
})

const seatsLost = computed(() => {
  const sight = workspace.overlays.has('sightLines') && props.sight()
  const found = sight && masksIn(sight)
  if (!found) return 'nobody has the focus'
  const { lost, masks, focus, isTooMany } = found
  const count = `${lost.length || 'none'} of ${masks.length} seats lose ${inProse(focus.who)}`
  return lost.length === 0 || isTooMany ? count : `${count}, too few for a note`
})
</script>

<template>
  <div class="legend row quiet" role="group" aria-label="Legend">
    <div class="row wrap grow keys">
      <span v-if="workspace.overlays.has('strength')" class="row">
        weak ▲0 <i class="heat" :style="{ background: heat }" /> ▲10 strong
      </span>
      <span v-if="workspace.overlays.has('focus')" class="row">
        <i class="ring" /> share of attention <i class="gaze" /> gaze <i class="bodies" /> line of
        bodies
      </span>
      <span
        v-if="workspace.overlays.has('sightLines')"
        class="row"
        title="The rows are drawn nearer the stage than they are"
      >
        <i class="lost">×</i> {{ seatsLost }}
      </span>
      <span v-if="workspace.overlays.has('footprints')">●▮ a footstep, heel and sole</span>
      <span v-if="minds.awareness" title="Select a figure to see what they know">
        ◪ {{ inProse(minds.awareness.who) }} can see · □ knows they are in here · × last sensed
      </span>
      <span v-if="workspace.overlays.has('tendencies')" class="row">
        <b class="pull">→</b> a rule’s pull <b>→</b> their sum <i class="gaze faint" /> what lost
      </span>
    </div>
    {{ ruler.text }} <i class="ruler" :style="{ width: ruler.width }" />
  </div>
</template>

<style scoped>
.legend {
  min-height: 26px;
  padding: 0 14px 6px;
  font-size: 11px;
}

.keys {
  gap: 2px 18px;
}

.heat {
  width: 70px;
  height: 8px;
  border-radius: 4px;
}

.ring {
  width: 11px;
  height: 11px;
  border: 2px solid var(--accent);
  border-left-color: var(--hover);
  border-radius: 50%;
}

.gaze {
  width: 18px;
  border-top: 1px dashed var(--accent);
}

.faint {
  border-top: 2px dotted var(--quiet);
}

.bodies {
  width: 18px;
  border-top: 5px solid var(--accent-wash);
}

.lost {
  width: 12px;
  border-radius: 3px;
  background: #ff6b6b;
  color: var(--on-colour);
  font: 700 11px/12px sans-serif;
  text-align: center;
}

.pull {
  color: var(--accent-text);
}

.ruler {
  height: 5px;
  border: solid var(--quiet);
  border-width: 0 1px 1px;
}
</style>
