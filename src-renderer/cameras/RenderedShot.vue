<script setup lang="ts">
import { useElementVisibility } from '@vueuse/core'
import { ref, useTemplateRef, watch } from 'vue'
import type { ShotProgress } from '#main/host/api'
import { useShow } from '../state/show-store'

const props = defineProps<{ folder: string; shot: ShotProgress; isBusy: boolean }>()
defineEmits<{ render: [] }>()
const shows = useShow()
const isInSight = useElementVisibility(useTemplateRef('card'))
const picture = ref<string>()

watch([isInSight, () => props.shot.latest], async ([isSeen, frame]) => {
  if (!isSeen || frame === undefined) return
  const found = await shows.request('picture', props.folder, props.shot.slug, frame)
  if ('value' in found) picture.value = `data:image/png;base64,${found.value}`
})
</script>

<template>
  <li ref="card" class="card stack">
    <div class="picture" :style="{ aspectRatio: shows.show?.rig.aspect }">
      <img v-if="picture" :src="picture" :alt="`${shot.slug}, frame ${shot.latest}`" />
    </div>
    <p class="clipped">
      <b>{{ shot.slug }}</b> {{ shot.title }}
    </p>
    <div class="row">
      <progress class="grow" :value="shot.done" :max="shot.total" :aria-label="shot.slug" />
      <span class="quiet">{{ shot.done }}/{{ shot.total }}</span>
      <button
        v-if="shot.done < shot.total"
        class="link"
        :disabled="isBusy"
        :aria-label="`Render ${shot.slug}`"
        title="Render only this shot"
        @click="$emit('render')"
      >
        Render
      </button>
    </div>
    <p v-for="note in shot.notes" :key="note" class="quiet">{{ note }}</p>
  </li>
</template>

<style scoped>
li {
  gap: 4px;
  padding: 8px;
  font-size: 12px;
}

.picture {
  overflow: hidden;
  border-radius: 4px;
  background: var(--well);
}

img {
  display: block;
  width: 100%;
}
</style>
