<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { BoxGeometry, Group, Mesh, MeshStandardMaterial, type SkinnedMesh, Vector3 } from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef, watch } from 'vue'
import { jointCalled } from '#core/body/skeleton'
import { clamp, distance } from '#core/geometry/point'
import { contains, middleOf, reachOf } from '#core/geometry/polygon'
import { inProse } from '#core/show/character'
import { bestSeat } from '#core/stagecraft/house'
import { figuresAt, propsAt } from '#core/take/sample'
import { useMessages } from '../shell/messages'
import { playhead } from '../shell/playback'
import { useScene } from '../shell/scene-store'
import { useSelection } from '../shell/selection'
import { useShow } from '../shell/show-store'
import { drawnSeats, seatInWords } from '../stage/house-plan'
import { poseIn, useClip } from './clips'
import { applyPose, discard, figureModel, setModel } from './models'
import { Theatre } from './theatre'

const [HEAD, HAND] = ['Head', 'RightHand'].map(jointCalled) as [number, number]
const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
const [frame, canvas] = [useTemplateRef('frame'), useTemplateRef('canvas')]
const { width, height } = useElementSize(frame)
const clip = useClip()
/** "best", "orbit", a drawn seat's index after "seat ", or a name after "eyes ". */
const viewpoint = ref('best')
const posed = ref(0)
const seats = computed(() => (scenes.set ? drawnSeats(scenes.set) : []))
const figures = new Map<string, SkinnedMesh>()
const props = new Group()
let models = new Group()
let theatre: Theatre | undefined
let orbit: OrbitControls | undefined

function build() {
  const { take } = scenes
  if (!theatre || !take) return
  discard(models)
  figures.clear()
  for (const character of shows.show!.cast)
    if (take.cast.some(({ name }) => name === character.name))
      figures.set(character.name, figureModel(character))
  const blocks = take.props.map(({ name }) =>
    Object.assign(
      new Mesh(new BoxGeometry(0.16, 0.05, 0.11), new MeshStandardMaterial({ color: '#f5e9c8' })),
      { name },
    ),
  )
  props.clear()
  for (const block of blocks) props.add(block)
  theatre.scene.add((models = new Group().add(setModel(take.set), props, ...figures.values())))
  theatre.light(middleOf(take.set.floor), reachOf(take.set.floor, middleOf(take.set.floor)) + 1)
  draw()
}

function aim({ camera }: Theatre) {
  const { set } = scenes.take!
  const [x, y] = middleOf(set.floor)
  const head = figures.get(viewpoint.value.replace(/^eyes /, ''))?.skeleton.bones[HEAD]
  orbit!.target.set(x, 1, -y)
  orbit!.enabled = viewpoint.value === 'orbit'
  camera.fov = head ? 62 : 45
  if (orbit!.enabled) return camera.lookAt(orbit!.target)
  if (head) {
    camera.position.copy(head.localToWorld(new Vector3(0, 0.09, 0.14)))
    return camera.lookAt(head.localToWorld(new Vector3(0, -0.1, 2)))
  }
  const { at, eye } =
    seats.value[Number(viewpoint.value.slice('seat '.length) || NaN)] ?? bestSeat(set)
  const across = Math.atan2(0.8 * reachOf(set.floor, [x, y]), distance(at, [x, y]) - 1.5)
  camera.fov = clamp(
    (360 / Math.PI) * Math.atan((Math.tan(across) * height.value) / width.value),
    22,
    75,
  )
  camera.position.set(at[0], eye, -at[1])
  camera.lookAt(x, 1.2, -y)
}

function draw() {
  const { take } = scenes
  if (!theatre || !take || width.value === 0) return
  const onStage = figuresAt(take, playhead.value)
  for (const [name, figure] of figures) {
    const pose =
      clip.value &&
      onStage.some(({ who }) => who === name) &&
      poseIn(clip.value, name, playhead.value)
    figure.visible = !!pose
    if (pose) applyPose(figure, pose)
  }
  models.updateMatrixWorld()
  const lying = propsAt(take, onStage, playhead.value)
  for (const block of props.children) {
    const prop = lying.find(({ name }) => name === block.name)
    const hand = figures.get(prop?.holder ?? '')?.skeleton.bones[HAND]
    const under = take.set.pieces.filter(({ outline }) => prop && contains(outline, prop.at))
    block.visible = !!prop
    if (hand) block.position.copy(hand.localToWorld(new Vector3(0, -0.1, 0)))
    else if (prop)
      block.position.set(
        prop.at[0],
        0.03 +
          Math.max(
            0,
            ...under.map((piece) =>
              piece.use === 'seat' ? Math.min(0.45, piece.height) : piece.height,
            ),
          ),
        -prop.at[1],
      )
  }
  posed.value = figures
    .values()
    .filter(({ visible }) => visible)
    .toArray().length
  aim(theatre)
  theatre.draw([width.value, height.value])
}

onMounted(() => {
  try {
    theatre = new Theatre(canvas.value!)
  } catch {
    return useMessages().refuse('The house cannot be drawn, since WebGL is not available here.')
  }
  orbit = new OrbitControls(theatre.camera, canvas.value)
  Object.assign(orbit, { enablePan: false, maxPolarAngle: 1.6, maxDistance: 80 }).listenToKeyEvents(
    canvas.value!,
  )
  orbit.addEventListener('change', draw)
  build()
})
onBeforeUnmount(() => {
  orbit?.dispose()
  discard(models)
  theatre?.destroy()
})
watch(() => scenes.take, build)
watch(
  viewpoint,
  (now) =>
    now === 'orbit' && theatre?.camera.position.copy(orbit!.target).add(new Vector3(4, 6, 10)),
)
watch([playhead, clip, viewpoint, width, height], draw, { flush: 'post' })
watch(
  () => selection.picked.seat,
  (seat) => seat !== undefined && (viewpoint.value = `seat ${seat}`),
  { immediate: true },
)
</script>

<template>
  <div ref="frame" class="house">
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
        <option v-for="(seat, index) in seats" :key="index" :value="`seat ${index}`">
          {{ seatInWords(seat, scenes.set!) }}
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
