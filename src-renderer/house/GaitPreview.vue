<script setup lang="ts">
import { useElementSize, useRafFn } from '@vueuse/core'
import { GridHelper, Mesh, PlaneGeometry, ShadowMaterial } from 'three'
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue'
import { puppetOf } from '#core/body/puppet'
import { trialWalk } from '#core/body/trial-walk'
import type { Gait } from '#core/show/gait'
import { discard, FigureModel } from './models'
import { Theatre } from './theatre'

const props = defineProps<{ gait: Gait; speed: number }>()
const [frame, canvas] = [useTemplateRef('frame'), useTemplateRef('canvas')]
const { width, height } = useElementSize(frame)
const walk = computed(() => trialWalk(props.gait, props.speed))
const figure = new FigureModel(puppetOf(walk.value.player.character))
const isFromFront = ref(false)
let theatre: Theatre | undefined
let seconds = 0

function draw() {
  if (!theatre || width.value === 0) return
  const { player, start, end } = walk.value
  const time = start + (seconds % (end - start))
  const x = time * props.speed
  figure.pose(player.poseAt(time))
  theatre.light([x, 0], 2)
  theatre.camera.position.set(x + (isFromFront.value ? 3.3 : 0), 1.1, isFromFront.value ? 0.4 : 3.3)
  theatre.camera.lookAt(x, 0.88, 0)
  theatre.draw([width.value, height.value])
}

const { isActive, pause, resume } = useRafFn(({ delta }) => {
  seconds += delta / 1000
  draw()
})
watch([walk, isFromFront, width, height], draw)

onMounted(() => {
  theatre = new Theatre(canvas.value!)
  const ground = Object.assign(
    new Mesh(new PlaneGeometry(120, 8).rotateX(-Math.PI / 2), new ShadowMaterial()),
    { receiveShadow: true },
  )
  theatre.scene.add(figure, ground, new GridHelper(120, 240, '#4b5160', '#4b5160'))
})
onBeforeUnmount(() => {
  discard(figure)
  theatre?.destroy()
})
</script>

<template>
  <div ref="frame" class="preview">
    <canvas ref="canvas" role="img" aria-label="A figure walking in this gait" />
    <div class="row">
      <button
        title="Stop or start the figure"
        :aria-pressed="!isActive"
        @click="isActive ? pause() : resume()"
      >
        Hold
      </button>
      <button
        title="Watch from the front"
        :aria-pressed="isFromFront"
        @click="isFromFront = !isFromFront"
      >
        Front
      </button>
    </div>
  </div>
</template>

<style scoped>
.preview {
  position: relative;
  height: 290px;
  overflow: hidden;
  border-radius: 8px;
}

canvas {
  position: absolute;
  width: 100%;
  height: 100%;
}

.row {
  position: absolute;
  top: 6px;
  left: 6px;
  font-size: 12px;
}
</style>
