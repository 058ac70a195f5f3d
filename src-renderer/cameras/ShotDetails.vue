<script setup lang="ts">
import { Pin, PinOff, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { usualSize } from '#core/camera/framing'
import { timeOfMoment } from '#core/camera/moments'
import { PLACEMENT_NAMES, shotInWords, SIZE_NAMES } from '#core/camera/shot-words'
import { inProse } from '#core/show/character'
import { LENSES, type Placement, type ShotSize } from '#core/show/shot'
import { clockTime } from '#core/take/sample'
import type { Shot } from '#core/take/take'
import ChoiceField from '../controls/ChoiceField.vue'
import CommandButton from '../controls/CommandButton.vue'
import IconButton from '../controls/IconButton.vue'
import NumberField from '../controls/NumberField.vue'
import { useScene } from '../state/scene-store'
import TypedField from '../controls/TypedField.vue'
import { useCameras } from '../state/cameras-store'
import { changeShot, goToShot, putCamera } from '../state/shot-actions'

const props = defineProps<{ shot: Shot }>()
const [cameras, scenes] = [useCameras(), useScene()]
const PLACEMENTS = Object.entries(PLACEMENT_NAMES) as [Placement, string][]
const SIZES = [['', 'To suit'], ...Object.entries(SIZE_NAMES)] as [ShotSize | '', string][]

const people = computed(() => [
  ['', 'Nobody'] as const,
  ...scenes.take!.cast.map(({ name }) => [name, inProse(name)] as const),
])
const keys = computed(() => (props.shot.kind === 'fixed' ? (cameras.own?.keys ?? []) : []))
const isWhole = (kind: Placement) => kind === 'master' || kind === 'raised'

function place(kind: Placement) {
  const { subjects, start, end } = props.shot
  const present = scenes
    .take!.appearances.filter(({ keys }) => keys[0]![0] < end && keys.at(-1)![0] > start)
    .map(({ who }) => who)
  const everyone = [...new Set([...subjects, ...present])]
  return changeShot('Change the placement', {
    ...{ kind, keys: [], pans: undefined, size: undefined },
    subjects: isWhole(kind) ? everyone : everyone.slice(0, 2),
  })
}

/** Naming the other one of the two swaps them. */
function name(index: number, who: string) {
  const { subjects } = props.shot
  const swapped = subjects.map((each) => (each === who ? (subjects[index] ?? '') : each))
  swapped[index] = who
  return changeShot('Change the subject', { subjects: swapped.filter(Boolean) })
}

const setLens = (lens: number) =>
  keys.value.length > 0
    ? putCamera({ ...cameras.view!, lens })
    : changeShot('Change the lens', { lens })
const setHeight = (height: number) =>
  putCamera({ ...cameras.view!, from: [cameras.view!.from[0], cameras.view!.from[1], height] })
</script>

<template>
  <section class="stack" aria-label="Shot">
    <div class="row">
      <h2 class="caption grow">Shot {{ shot.name }}</h2>
      <CommandButton id="pinShot" :icon="shot.id ? PinOff : Pin" />
    </div>
    <p class="quiet">{{ shot.id ? 'Your own.' : `Chosen for ${shot.why ?? 'the scene'}.` }}</p>
    <TypedField
      label="Title"
      :of="`shot ${shot.name}`"
      :value="shot.title ?? ''"
      :placeholder="shotInWords(shot)"
      :accept="(title) => changeShot('Name a shot', { title: title || undefined })"
    />
    <ChoiceField label="Placement" :value="shot.kind" :choices="PLACEMENTS" :set="place" />
    <ChoiceField
      label="Subject"
      :value="shot.subjects[0] ?? ''"
      :choices="people"
      :set="(who) => name(0, who)"
    />
    <ChoiceField
      v-if="!isWhole(shot.kind)"
      label="Line to"
      :value="shot.subjects[1] ?? ''"
      :choices="people"
      :set="(who) => name(1, who)"
    />
    <ChoiceField
      v-if="keys.length === 0"
      label="Size"
      :value="shot.size ?? usualSize(shot.kind) ?? ''"
      :choices="SIZES"
      :set="(size) => changeShot('Change the size', { size: size || undefined })"
    />
    <template v-if="cameras.view">
      <NumberField
        label="Lens"
        unit="mm"
        :value="Math.round(cameras.view.lens)"
        :min="LENSES.shortest"
        :max="LENSES.longest"
        :set="setLens"
      />
      <NumberField
        label="Camera height"
        :value="cameras.view.from[2]"
        :min="0.05"
        :max="100"
        :set="setHeight"
      />
    </template>
    <label v-if="keys.length > 0" class="row">
      <input
        type="checkbox"
        :checked="cameras.own?.pans"
        @change="changeShot('Change the aim', { pans: !cameras.own?.pans })"
      />
      Pan with the subject
    </label>
    <ul v-if="keys.length > 1" aria-label="Camera keys">
      <li v-for="(key, at) in keys" :key="at" class="row">
        <button
          class="link grow"
          title="Go to this key"
          @click="goToShot({ start: Math.min(timeOfMoment(scenes.take!, key), shot.end - 0.01) })"
        >
          Key at {{ clockTime(timeOfMoment(scenes.take!, key), 1) }}, {{ key.lens }} mm
        </button>
        <IconButton
          :icon="Trash2"
          label="Delete this key"
          @click="changeShot('Delete a key', { keys: keys.toSpliced(at, 1) })"
        />
      </li>
    </ul>
    <div class="row wrap">
      <CommandButton id="cutHere" />
      <CommandButton id="keyCamera" />
      <CommandButton id="runOn" />
    </div>
  </section>
</template>
