<script setup lang="ts">
import { X } from '@lucide/vue'
import { ref } from 'vue'
import { LARGEST_RECORDING, type Recording } from '#core/show/recording'
import IconButton from '../controls/IconButton.vue'
import { chooseRecording } from './music-actions'

const props = defineProps<{ name?: string; set(recording: Recording | undefined): unknown }>()
const emit = defineEmits<{ chosen: [] }>()
const isReading = ref(false)

async function choose() {
  isReading.value = true
  const recording = await chooseRecording().finally(() => (isReading.value = false))
  emit('chosen')
  if (recording) await props.set(recording)
}
</script>

<template>
  <div class="field">
    <span>Recording</span>
    <div class="row">
      <button
        class="grow"
        :title="`Choose a sound file of up to ${LARGEST_RECORDING} MB, to be kept in the show`"
        :aria-busy="isReading"
        @click="choose"
      >
        <span class="clipped">{{ isReading ? 'Reading…' : (name ?? 'Choose a recording…') }}</span>
      </button>
      <IconButton v-if="name" :icon="X" label="Take the recording away" @click="set(undefined)" />
    </div>
  </div>
</template>

<style scoped>
.row {
  min-width: 0;
}
</style>
