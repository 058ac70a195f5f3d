<script setup lang="ts">
import { Vector3 } from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import { computed, onBeforeUnmount, ref, useTemplateRef, watch } from 'vue'
import { jointCalled } from '#core/body/skeleton'
import { clamp, distance } from '#core/geometry/point'
import { middleOf, reachOf } from '#core/geometry/polygon'
import { inProse } from '#core/show/character'
import { bestSeat, houseSeats, sampleSeats } from '#core/stagecraft/house'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useLiveStage } from './live-stage'
import type { StageModel } from './stage-model'
import type { Theatre } from './theatre'

const HEAD = jointCalled('Head')
const [scenes, selection] = [useScene(), useSelection()]
/** Metres from its middle. A floor that is wider is no stage, and a seat sees little of it. */
const WIDEST_STAGE = 22
const reach = () => reachOf(scenes.set!.floor, middleOf(scenes.set!.floor))
const canvas = useTemplateRef('canvas')
/** "best", "orbit", a drawn seat's index after "seat ", or a name after "eyes ". */
const viewpoint = ref(reach() > WIDEST_STAGE ? 'orbit' : 'best')
const seats = computed(() => (scenes.set ? houseSeats(scenes.set) : []))

/** A real house has too many to list. Any other is picked on the plan or the seat map. */
const listed = computed(() => {
  const few = new Set(scenes.set?.venue ? sampleSeats(scenes.set) : seats.value)
  return [...seats.value.entries()].filter(
    ([index, seat]) => few.has(seat) || viewpoint.value === `seat ${index}`,
  )
})
const { posed, draw } = useLiveStage(canvas, aim, true)
let orbit: OrbitControls | undefined

function orbitFor({ camera }: Theatre) {
  const controls = new OrbitControls(camera, canvas.value)
  Object.assign(controls, {
    enablePan: false,
    maxPolarAngle: 1.6,
    maxDistance: 1000,
    enabled: false,
  })
  controls.listenToKeyEvents(canvas.value!)
  controls.addEventListener('change', draw)
  return controls
}

function aim(theatre: Theatre, { figures }: StageModel, aspect: number) {
  const { camera } = theatre
  const { set } = scenes.take!
  const [x, y] = middleOf(set.floor)
  const head = figures.get(viewpoint.value.replace(/^eyes /, ''))?.bones[HEAD]
  const far = Math.max(7.5, reach())
  orbit ??= orbitFor(theatre)
  orbit.target.set(x, 1, -y)
  if (viewpoint.value === 'orbit' && !orbit.enabled)
    camera.position.set(x + 0.5 * far, 0.9 * far, 1.35 * far - y)
  orbit.enabled = viewpoint.value === 'orbit'
  camera.fov = head ? 62 : 45
  if (orbit.enabled) return camera.lookAt(orbit.target)
  if (head) {
    camera.position.copy(head.localToWorld(new Vector3(0, 0.09, 0.14)))
    return camera.lookAt(head.localToWorld(new Vector3(0, -0.1, 2)))
  }
  const { at, eye } =
    seats.value[Number(viewpoint.value.slice('seat '.length) || NaN)] ?? bestSeat(set)
  const across = Math.atan2(0.8 * reachOf(set.floor, [x, y]), distance(at, [x, y]) - 1.5)
  camera.fov = clamp((360 / Math.PI) * Math.atan(Math.tan(across) / aspect), 22, 75)
  camera.position.set(at[0], eye, -at[1])
  camera.lookAt(x, 1.2, -y)
}

onBeforeUnmount(() => orbit?.dispose())
watch(viewpoint, draw, { flush: 'post' })
watch(
  () => selection.picked.seat,
  (seat) => seat !== undefined && (viewpoint.value = `seat ${seat}`),
  { immediate: true },
)
</script>

<template>
  <div class="house">
    <canvas
      ref="canvas"
      role="img"
      :aria-label="`The stage in three dimensions, with ${posed} on it`"
    />
    <select
      v-model="viewpoint"
      aria-label="Seen from"
      title="Where to watch from. While orbiting, drag to turn and use the wheel to close in."
    >
      <option value="best">From the best seat</option>
      <option value="orbit">Orbiting</option>
      <optgroup label="A character’s eyes">
        <option v-for="{ name } in scenes.take?.cast" :key="name" :value="`eyes ${name}`">
          As {{ inProse(name) }} sees it
        </option>
      </optgroup>
      <optgroup label="A seat">
        <option v-for="[index, seat] in listed" :key="index" :value="`seat ${index}`">
          {{ seat.name }}
        </option>
      </optgroup>
    </select>
  </div>
</template>

<style scoped>
.house {
  position: relative;
  margin: 8px 14px 10px;
  overflow: hidden;
  border-radius: 10px;
}

canvas {
  position: absolute;
  width: 100%;
  height: 100%;
}

select {
  position: absolute;
  top: 8px;
  left: 8px;
  font-size: 12px;
}
</style>
