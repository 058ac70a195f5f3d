<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { boundsOf, type Polygon } from '#core/geometry/polygon'
import type { Drawing } from '#core/import/drawing/drawing'
import { likelyRole, type Role, ROLES, setFromDrawing } from '#core/import/drawing/set-from-drawing'
import { doorLines } from '#core/route/wall-plan'
import { isBadInput } from '#core/show/bad-input'
import { counted } from '#core/show/counted'
import { FOOT, lengthInWords } from '#core/show/units'
import ChoiceField from '../controls/ChoiceField.vue'
import ModalDialog from '../controls/ModalDialog.vue'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import { takeCopyOf } from './set-actions'

const UNITS = {
  Millimetres: 0.001,
  Centimetres: 0.01,
  Decimetres: 0.1,
  Metres: 1,
  Inches: FOOT / 12,
  Feet: FOOT,
  Yards: 3 * FOOT,
}
const SIDES = ['At the foot', 'On the left', 'At the top', 'On the right']

const props = defineProps<{ name: string; drawing: Drawing }>()
const [shows, scenes, workspace] = [useShow(), useScene(), useWorkspace()]
const roles = reactive(new Map(props.drawing.layers.map(({ name }) => [name, likelyRole(name)])))
const [unit, turns] = [ref(String(props.drawing.unit ?? '')), ref('0')]
const units = [
  ['', 'Choose…'] as const,
  ...Object.entries(UNITS).map(([name, metres]) => [String(metres), name] as const),
]

const made = computed(() => {
  if (!unit.value) return 'The drawing does not say what units it is in. Choose them.'
  const choices = {
    roles: Object.fromEntries(roles),
    unit: Number(unit.value),
    quarterTurns: Number(turns.value),
  }
  try {
    return setFromDrawing(props.drawing, choices, props.name.trim().slice(0, 60) || 'Drawing')
  } catch (error) {
    if (isBadInput(error)) return error.message
    throw error
  }
})
const set = computed(() => (typeof made.value === 'string' ? undefined : made.value.set))
const frame = computed(() => {
  const { minX, maxX, minY, maxY } = boundsOf(set.value!.floor)
  const size = [maxX - minX, maxY - minY].map((metres) => lengthInWords(metres, shows.units))
  return {
    box: [minX - 1.2, -maxY - 1.2, maxX - minX + 2.4, maxY - minY + 1.6].join(' '),
    size: size.join(' × '),
  }
})
const unused = computed(() =>
  Object.entries({
    ...props.drawing.unused,
    ...(typeof made.value === 'string' ? {} : made.value.leftOut),
  })
    .map(([what, count]) => `${what} (${count})`)
    .join(', '),
)
const pointsOf = (outline: Polygon) => outline.map(([x, y]) => `${x},${-y}`).join(' ')
const close = () => (workspace.drawing = undefined)

async function take() {
  const { audience, props: handProps } = scenes.set!
  if (await takeCopyOf({ ...set.value!, audience, props: handProps }, 'Import a drawing')) close()
}
</script>

<template>
  <ModalDialog :heading="`A set from ${name}`" style="width: 860px" @close="close">
    <div class="sides">
      <div class="stack">
        <ChoiceField
          label="Drawn in"
          :value="unit"
          :choices="units"
          :set="(choice) => (unit = choice)"
        />
        <ChoiceField
          label="The audience is"
          :value="turns"
          :choices="SIDES.map((side, at) => [`${at}`, side] as const)"
          :set="(choice) => (turns = choice)"
        />
        <h3 class="caption">What is on each layer</h3>
        <div class="stack layers">
          <ChoiceField
            v-for="{ name: layer, shapes } in drawing.layers"
            :key="layer"
            :label="`${layer} (${shapes.length})`"
            :value="roles.get(layer)!"
            :choices="Object.entries(ROLES) as [Role, string][]"
            :set="(role) => roles.set(layer, role)"
          />
        </div>
      </div>
      <div class="stack">
        <template v-if="set">
          <svg :viewBox="frame.box" role="img" aria-label="The set that it would make">
            <polygon :points="pointsOf(set.floor)" />
            <polygon
              v-for="piece in set.pieces"
              :key="piece.name"
              class="piece"
              :points="pointsOf(piece.outline)"
            >
              <title>{{ piece.name }}</title>
            </polygon>
            <polyline
              v-for="(line, at) in set.doors.flatMap((door) => doorLines(door, set!))"
              :key="at"
              :points="pointsOf(line)"
            />
          </svg>
          <p>
            {{ frame.size }}, with {{ counted(set.pieces.length, 'piece') }} and
            {{ counted(set.doors.length, 'door') }}. The audience is at the foot.
          </p>
        </template>
        <p v-else class="card">{{ made }}</p>
        <p v-if="unused" class="quiet">Not used: {{ unused }}.</p>
      </div>
    </div>
    <div class="row">
      <span class="grow quiet">The scene’s present set is kept, under its own name.</span>
      <button title="Close this" @click="close">Cancel</button>
      <button class="primary" title="Play this scene on it" :disabled="!set" @click="take">
        Use this set
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: 320px minmax(0, 1fr);
  align-items: start;
  gap: 20px;
}

.layers {
  max-height: 42vh;
  overflow: auto;
}

svg {
  max-height: 50vh;
  fill: none;
  stroke: var(--text);
}

svg * {
  vector-effect: non-scaling-stroke;
}

.piece {
  fill: var(--accent-wash);
  stroke: var(--accent);
}
</style>
