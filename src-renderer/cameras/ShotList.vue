<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { useVirtualList } from '@vueuse/core'
import { computed, watch } from 'vue'
import { shotInWords } from '#core/camera/shot-words'
import { clockTime } from '#core/take/sample'
import { useCameras } from '../state/cameras-store'
import { goToShot } from '../state/shot-actions'
import { useThumbnails } from './thumbnails'

const ROW = 56
const cameras = useCameras()
const { list, containerProps, wrapperProps } = useVirtualList(
  computed(() => cameras.shots),
  { itemHeight: ROW, overscan: 1 },
)
const pictures = useThumbnails(() => list.value.map(({ data }) => data))

function follow() {
  const [box, top] = [containerProps.ref.value, ROW * cameras.shots.indexOf(cameras.shot!)]
  if (box && (top < box.scrollTop || top + ROW > box.scrollTop + box.clientHeight))
    box.scrollTop = top - ROW
}
watch([() => cameras.shot?.name, containerProps.ref], follow, { flush: 'post' })
</script>

<template>
  <div v-bind="containerProps" class="shots">
    <ul v-bind="wrapperProps" aria-label="Shot list">
      <li v-for="{ data: shot } in list" :key="shot.name" :style="{ height: `${ROW}px` }">
        <button
          class="plain"
          title="Go to this shot"
          :aria-pressed="shot.name === cameras.shot?.name"
          @click="goToShot(shot)"
        >
          <span class="picture"
            ><img v-if="pictures.has(shot.name)" :src="pictures.get(shot.name)" alt=""
          /></span>
          <span class="grow">
            <span class="clipped"
              ><b>{{ shot.name }}</b> {{ shotInWords(shot) }}</span
            >
            <span class="quiet"
              >{{ clockTime(shot.start) }} · {{ (shot.end - shot.start).toFixed(1) }} s</span
            >
          </span>
          <Pin v-if="shot.id" :size="13" aria-label="Your own" />
        </button>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.shots {
  height: 224px;
  margin-inline: -6px;
}

button {
  width: 100%;
  height: 100%;
  gap: 8px;
  padding: 3px 6px;
  font-size: 12px;
  text-align: left;
}

.picture {
  flex: none;
  width: 84px;
  height: 48px;
  overflow: hidden;
  border-radius: 4px;
  background: var(--well);
}

img {
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.grow > span {
  display: block;
}

[aria-pressed='true'] .quiet {
  color: inherit;
}
</style>
