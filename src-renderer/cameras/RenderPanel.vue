<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { type FarmSettings, farmSettingsSchema } from '#core/export/farm-settings'
import CommandButton from '../controls/CommandButton.vue'
import { useShow } from '../state/show-store'
import FarmFields from './FarmFields.vue'
import RenderedShot from './RenderedShot.vue'
import { useRenders } from './render-store'

const ENDINGS = {
  idle: '',
  running: 'Rendering: ',
  finished: '',
  failed: 'Failed: ',
  cancelled: 'Cancelled: ',
}
const [shows, renders] = [useShow(), useRenders()]
const [farm, blender] = ['farm', 'blender'].map((name) =>
  computed({
    get: () => shows.preferences[name] ?? (name === 'farm' ? 'local' : ''),
    set: (value) => shows.prefer(name, value),
  }),
)
const shots = computed(() => renders.rendering?.shots ?? [])
const isBusy = computed(() => renders.rendering?.state === 'running')
const sum = (field: 'done' | 'total') =>
  shots.value.reduce((frames, shot) => frames + shot[field], 0)

const jobs = computed(() => [...new Set(shots.value.flatMap(({ job }) => job?.title ?? []))])

const timeLeft = computed(() => {
  const seconds = renders.rendering?.secondsLeft
  if (seconds === undefined) return ''
  const minutes = Math.round(seconds / 60)
  if (minutes === 0) return 'Under a minute left'
  return minutes < 90 ? `About ${minutes} min left` : `About ${Math.round(minutes / 30) / 2} h left`
})

const settings = computed({
  get: () =>
    farmSettingsSchema.safeParse(
      Object.fromEntries(new URLSearchParams(shows.preferences.farmSettings)),
    ).data ?? {},
  set: (all: FarmSettings) =>
    shows.prefer(
      'farmSettings',
      Object.entries(all)
        .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
        .join('&'),
    ),
})

const start = (only?: string[]) =>
  renders.start({
    ...(farm!.value === 'slurm'
      ? settings.value
      : { width: settings.value.width, samples: settings.value.samples }),
    farm: farm!.value === 'slurm' ? 'slurm' : 'local',
    blender: blender!.value.trim() || undefined,
    shots: only,
  })
onMounted(renders.look)
</script>

<template>
  <div class="stack panel" role="group" aria-label="Render">
    <div class="row wrap">
      <CommandButton id="exportShots" :class="{ primary: shots.length === 0 }" />
      <select v-model="farm" aria-label="Render on" title="Where to render">
        <option value="local">On this computer</option>
        <option value="slurm">On a Slurm cluster</option>
      </select>
      <input
        v-model.lazy="blender"
        class="grow"
        aria-label="Blender"
        title="The program, its folder or Blender.app"
        placeholder="Blender’s path, if it is not in a usual place"
      />
      <button
        v-if="isBusy"
        title="Stop, on a cluster too. Finished frames are kept."
        @click="shows.request('cancelRender')"
      >
        Cancel
      </button>
      <button
        v-else
        class="primary"
        title="Render every frame that is not finished"
        :disabled="
          sum('done') === sum('total') &&
          (shots.length === 0 || !(settings.width ?? settings.samples))
        "
        @click="start()"
      >
        {{ renders.rendering?.state === 'failed' ? 'Rerun what failed' : 'Render all' }}
      </button>
    </div>
    <FarmFields v-model="settings" :is-cluster="farm === 'slurm'" />
    <p v-if="shots.length === 0" class="quiet">
      Export the scene’s shots, and Blender can render them here or on a cluster. With no Blender,
      <CommandButton id="video" class="link">make a video</CommandButton>.
    </p>
    <template v-else-if="renders.rendering">
      <p v-if="renders.exported" class="quiet">{{ renders.exported }}</p>
      <div class="row">
        <span aria-live="polite"
          >{{ ENDINGS[renders.rendering.state] }}{{ sum('done') }} of
          {{ sum('total') }} frames</span
        >
        <span v-if="timeLeft" class="quiet">{{ timeLeft }}</span>
        <progress
          class="grow"
          :value="sum('done')"
          :max="sum('total')"
          aria-label="Frames finished"
        />
      </div>
      <p class="quiet clipped" :title="renders.rendering.folder">{{ renders.rendering.folder }}</p>
      <p v-for="job in jobs" :key="job" class="quiet">
        {{ job }} goes on if you quit, and is picked up here when you come back.
      </p>
      <div v-if="renders.rendering.failures.length > 0" class="bad failures" role="alert">
        <p v-for="failure in renders.rendering.failures" :key="failure">{{ failure }}</p>
      </div>
      <ul tabindex="0" aria-label="Exported shots">
        <RenderedShot
          v-for="shot in shots"
          :key="shot.slug + shot.picture"
          v-bind="{ shot, isBusy }"
          :folder="renders.rendering.folder"
          @render="start([shot.slug])"
        />
      </ul>
    </template>
  </div>
</template>

<style scoped>
.panel {
  min-height: 0;
  margin: 8px 14px 14px;
  padding: 12px 14px;
  border-radius: 10px;
  background: var(--frame);
}

.panel > :not(ul) {
  flex: none;
}

.failures {
  max-height: 90px;
  overflow: auto;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  gap: 8px;
  overflow: auto;
}
</style>
