<script setup lang="ts">
import { computed } from 'vue'
import type { Rig } from '#core/show/shot'
import NoteList from '../controls/NoteList.vue'
import ChoiceField from '../controls/ChoiceField.vue'
import CommandButton from '../controls/CommandButton.vue'
import { useShow } from '../state/show-store'
import { useCameras } from '../state/cameras-store'
import CoverPrompt from './CoverPrompt.vue'
import ShotDetails from './ShotDetails.vue'
import ShotList from './ShotList.vue'

const CHOICES: Record<keyof Rig, [string, string][]> = {
  sensor: [
    ['12.52', 'Super 16'],
    ['17.3', 'Four Thirds'],
    ['24.89', 'Super 35'],
    ['36', 'Full frame'],
    ['54.12', '65 mm'],
  ],
  aspect: [
    ['0.563', '9:16, upright'],
    ['1', 'Square'],
    ['1.333', '4:3'],
    ['1.778', '16:9'],
    ['1.85', '1.85:1'],
    ['2.39', '2.39:1'],
  ],
}
const [cameras, shows] = [useCameras(), useShow()]
const fields = computed(() =>
  (['sensor', 'aspect'] as const).map((field) => {
    const value = String(cameras.rig[field])
    const isListed = CHOICES[field].some(([choice]) => choice === value)
    return {
      ...{ label: field === 'sensor' ? 'Sensor' : 'Aspect', value },
      choices: isListed ? CHOICES[field] : [...CHOICES[field], [value, value] as const],
      set: (choice: string) =>
        shows.edit('Change the camera', {
          kind: 'setShow',
          rig: { ...cameras.rig, [field]: Number(choice) },
        }),
    }
  }),
)
</script>

<template>
  <div class="stack">
    <CoverPrompt v-if="!cameras.isCovered" />
    <template v-else>
      <ShotList />
      <ShotDetails v-if="cameras.shot" :shot="cameras.shot" />
      <NoteList :notes="cameras.notes" />
    </template>
    <section class="stack" aria-label="Camera body">
      <h2 class="caption">Camera, for the whole show</h2>
      <ChoiceField v-for="field in fields" :key="field.label" v-bind="field" />
      <div class="row wrap"><CommandButton id="exportShots" /><CommandButton id="video" /></div>
    </section>
  </div>
</template>
