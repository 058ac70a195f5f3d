<script setup lang="ts">
import ChoiceField from '../controls/ChoiceField.vue'
import ModalDialog from '../controls/ModalDialog.vue'
import NumberField from '../controls/NumberField.vue'
import TypedField from '../controls/TypedField.vue'
import CurvePad from './CurvePad.vue'

import { computed, reactive, shallowRef } from 'vue'
import { clamp, type Point } from '#core/geometry/point'
import {
  type Layout,
  FORMATIONS,
  laidOut,
  setOut,
  spacedAlong,
  threaded,
} from '#core/geometry/formations'
import { placesOn, formationEdits } from '#core/planner/make-formation'
import type { Word } from '../state/selection'
import type { Edit } from '#core/show/edits/schema'
import { boundsOf, middleOf } from '#core/geometry/polygon'
import { degrees } from '#core/geometry/angle'
import { formationsIn } from '#core/take/formations'
import { isBadInput } from '#core/show/bad-input'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { countInWords, timeOfCount } from '#core/show/music'
import { musicBy } from '#core/take/counts'

const props = defineProps<{ names: string[]; cue: Word }>()
const emit = defineEmits<{ close: [] }>()
const [shows, scenes] = [useShow(), useScene()]
const here = computed(() => placesOn(scenes.take!, props.cue))
const standing = computed(() =>
  props.names.filter((who) => here.value.has(who)).map((who) => here.value.get(who)!),
)
const { minX, maxX, minY, maxY } = boundsOf(scenes.set!.floor)
const form = reactive({
  ...{
    name: `Formation ${formationsIn(scenes.take!).length + 1}`,
    shape: 'line',
    seconds: 4,
    counts: 8,
    rows: 3,
    angle: 0,
  },
  ...{
    width: Math.min(maxX - minX - 1.5, props.names.length),
    depth: Math.min(3, maxY - minY - 1.5),
  },
  ...{ x: (minX + maxX) / 2, y: (minY + maxY) / 2, isMirrored: false, isKept: false },
})
const curve = shallowRef<Point[]>([])
const change = (changes: Partial<typeof form>) => !!Object.assign(form, changes)

const KEPT = 'kept '
const shapes = computed(() => [
  ...Object.entries(FORMATIONS),
  ...(standing.value.length > 1
    ? Object.entries({ standing: 'As they stand', even: 'As they stand, evenly spaced' })
    : []),
  ...(curve.value.length > 0 ? Object.entries({ curve: 'The drawn curve' }) : []),
  ...(shows.show!.formations ?? []).map(({ name }): [string, string] => [KEPT + name, name]),
])
const isStock = computed(() => form.shape in FORMATIONS)
const kept = computed(() => shows.show!.formations?.find(({ name }) => KEPT + name === form.shape))

function shapeFor(count: number): Point[] {
  if (isStock.value) return laidOut(form as Layout, count)
  if (form.shape === 'curve') return spacedAlong(curve.value, count)
  return form.shape === 'even'
    ? spacedAlong(threaded(standing.value), count)
    : (kept.value?.places ?? standing.value)
}

const placesFor = (count: number) =>
  setOut(shapeFor(count), [form.x, form.y], degrees(form.angle), form.isMirrored)

/** One that has a place of its own starts there. */
function choose(shape: string) {
  form.shape = shape
  if (isStock.value) return
  const [x, y] = middleOf(shapeFor(props.names.length))
  change({ x, y, angle: 0, isMirrored: false })
}

function draw(points: Point[]) {
  curve.value = points
  choose('curve')
}

/** On a count it takes so many counts, whatever the tempo becomes. */
const timing = computed(() => {
  const { seconds, counts } = form
  const { line, count } = props.cue
  const ticks = count && musicBy(scenes.take!, line)?.ticks
  if (!ticks) return { seconds }
  return {
    seconds: clamp(timeOfCount(ticks, count, counts) - timeOfCount(ticks, count), 0.5, 120),
    counts,
  }
})
const outcome = computed(() => {
  try {
    return {
      edits: formationEdits(
        [scenes.scene!, scenes.take!],
        props.cue,
        props.names,
        { name: form.name, ...timing.value },
        placesFor,
      ),
    }
  } catch (error) {
    if (isBadInput(error)) return { refusal: error.message }
    throw error
  }
})
const walks = computed(() =>
  (outcome.value.edits ?? []).flatMap((edit) =>
    edit.kind === 'putMove' ? [[here.value.get(edit.move.who)!, edit.move.to!]] : [],
  ),
)

async function make() {
  const formation = { name: form.name, places: placesFor(props.names.length) }
  const keeping: Edit[] = form.isKept ? [{ kind: 'keepFormation', formation }] : []
  if (await shows.edit('Make a formation', ...outcome.value.edits!, ...keeping)) emit('close')
}

async function forget(name: string) {
  form.shape = 'line'
  await shows.edit('Forget a formation', { kind: 'dropFormation', name })
}
</script>

<template>
  <ModalDialog
    :heading="`A formation for ${names.length}${cue.count ? `, from ${countInWords(cue.count)}` : ''}`"
    @close="emit('close')"
  >
    <CurvePad :set="scenes.set!" :places="placesFor(names.length)" :walks="walks" @draw="draw" />
    <p :class="outcome.refusal ? 'bad' : 'quiet'" role="status">
      {{ outcome.refusal ?? 'Choose a shape, or draw a curve on the plan.' }}
    </p>
    <div class="fields">
      <TypedField
        label="Name"
        :value="form.name"
        :accept="(name) => (name ? change({ name }) : 'It needs one.')"
      />
      <ChoiceField label="Shape" :value="form.shape" :choices="shapes" :set="choose" />
      <template v-if="isStock">
        <NumberField
          label="Width"
          :value="form.width"
          :min="0.5"
          :max="100"
          :set="(width) => change({ width })"
        />
        <NumberField
          v-if="form.shape !== 'line'"
          label="Depth"
          :value="form.depth"
          :min="0.5"
          :max="100"
          :set="(depth) => change({ depth })"
        />
        <NumberField
          v-if="form.shape === 'rows' || form.shape === 'block'"
          label="Rows"
          unit=""
          :value="form.rows"
          :min="1"
          :max="50"
          :set="(rows) => change({ rows: Math.round(rows) })"
        />
      </template>
      <NumberField
        label="Left of centre"
        :value="form.x"
        :min="-100"
        :max="100"
        :set="(x) => change({ x })"
      />
      <NumberField
        label="Upstage"
        :value="form.y"
        :min="-100"
        :max="100"
        :set="(y) => change({ y })"
      />
      <NumberField
        label="Turned"
        unit="°"
        :value="form.angle"
        :min="-180"
        :max="180"
        :set="(angle) => change({ angle })"
      />
      <NumberField
        v-if="cue.count"
        label="Counts"
        unit=""
        :value="form.counts"
        :min="1"
        :max="128"
        :set="(counts) => change({ counts: Math.round(counts) })"
      />
      <NumberField
        v-else
        label="Takes"
        unit="s"
        :value="form.seconds"
        :min="0.5"
        :max="120"
        :set="(seconds) => change({ seconds })"
      />
    </div>
    <div class="row wrap">
      <label class="row"
        ><input
          v-model="form.isMirrored"
          type="checkbox"
          title="Left for right, about its own middle"
        />Mirrored</label
      >
      <button
        v-if="kept"
        class="link"
        title="Those that were made from it stay"
        @click="forget(kept.name)"
      >
        Forget it
      </button>
      <label v-else class="row"
        ><input
          v-model="form.isKept"
          type="checkbox"
          title="It is then among the shapes, in any scene"
        />Keep for reuse</label
      >
      <span class="grow" />
      <button title="Close this" @click="emit('close')">Cancel</button>
      <button class="primary" title="Give each their move" :disabled="!outcome.edits" @click="make">
        Make
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 6px 14px;
}
</style>
