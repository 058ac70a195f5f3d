<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { distance, mix, type Point, roundedPoint, subtract } from '#core/geometry/point'
import { boundsOf, edgesOf, middleOf } from '#core/geometry/polygon'
import { isSame } from '#core/show/edits/lists'
import { housed, isUpright } from '#core/show/housing'
import { FOOT } from '#core/show/units'
import type { Venue } from '#core/show/venue'
import { seatsIn } from '#core/show/venue-seats'
import { houseSeats } from '#core/stagecraft/house'
import { gradeOf, hiddenShares } from '#core/stagecraft/seat-map'
import { seatPlan } from '#core/stagecraft/seat-plan'
import { PALETTES } from '../stage/drawing/palette'
import { useScene } from '../state/scene-store'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import { type Chosen, outlineOf, SHAPES, withChanged, withMoved, withShape } from './venue-shapes'
import { useVenue } from './venue-store'

const [store, scenes, shows, workspace] = [useVenue(), useScene(), useShow(), useWorkspace()]
const plan = useTemplateRef<SVGGElement>('plan')
const palette = computed(() => PALETTES[workspace.theme] ?? PALETTES.dark)

/** What the drag that is under way would leave. */
const tried = shallowRef<{ venue: Venue; chosen: Chosen }>()
let drag: { label: string; to(at: Point): { venue: Venue; chosen: Chosen } } | undefined

const isMap = computed(() => store.page === 'map')
const venue = computed(() => tried.value?.venue ?? store.venue)
const set = computed(() => (tried.value ? housed(scenes.set!, tried.value.venue) : scenes.set!))
const corners = computed(
  () => (store.chosen && venue.value && !isMap.value && outlineOf(venue.value, store.chosen)) || [],
)

const seats = computed(() => {
  const all = houseSeats(set.value)
  const places = isMap.value ? seatPlan(set.value) : all.map(({ at }) => at)
  const shares = isMap.value && store.sight && hiddenShares(store.sight, all.length)
  const seeing = new Set(
    shares ? store.sight!.flatMap(({ glimpses }) => glimpses.flatMap((each) => each.seats)) : [],
  )
  return all.map(({ name, block, eye }, index) => ({
    ...{ name, block, at: places[index]!, isRinged: seeing.has(index) },
    fill: shares
      ? gradeOf(shares[index]!).colour
      : !isMap.value && store.chosen?.list === 'blocks' && store.chosen.name === block
        ? palette.value.accent
        : eye > 2.5 && venue.value
          ? '#7d8fc4'
          : palette.value.seat,
  }))
})

/** It stays put during a drag, or the plan would slide from under the pointer. */
const whole = computed<number[]>((before) => {
  if (tried.value && before) return before
  const parts = [
    venue.value?.stage ?? [],
    ...(venue.value?.parts ?? []).map(({ outline }) => outline),
  ]
  const { minX, maxX, minY, maxY } = boundsOf([
    ...set.value.floor,
    ...parts.flat(),
    ...seats.value.map(({ at }) => at),
  ])
  const margin = isMap.value ? 1 : 3
  return [minX - margin, -maxY - margin / 2, maxX - minX + 2 * margin, maxY - minY + 2 * margin]
})

const closeUp = shallowRef<number[]>()
watch(isMap, () => (closeUp.value = undefined))

/** About the pointer, so that zooming out and in again goes anywhere. */
function zoom(event: WheelEvent) {
  const [[x, y], [left, top, width, height]] = [placeOf(event), closeUp.value ?? whole.value]
  const share = Math.max(4 / width!, Math.exp(event.deltaY / 600))
  closeUp.value =
    share * width! < whole.value[2]!
      ? [mix(x, left!, share), mix(-y, top!, share), share * width!, share * height!]
      : undefined
}

function placeOf({ clientX, clientY, altKey }: MouseEvent): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    plan.value!.getScreenCTM()!.inverse(),
  )
  const step = altKey || workspace.snap === 'off' ? 0.001 : shows.units === 'm' ? 0.1 : FOOT / 2
  return roundedPoint([x, y].map((metres) => Math.round(metres / step) * step) as Point)
}

function press(event: PointerEvent, chosen?: Chosen, corner?: number, isNew = false) {
  const [{ tool, venue: own }, from] = [store, placeOf(event)]
  if (isMap.value || !own) return
  plan.value!.ownerSVGElement!.setPointerCapture(event.pointerId)
  store.chosen = tool ? undefined : chosen
  if (tool) {
    drag = {
      label: `Draw the ${SHAPES[tool].toLowerCase()}`,
      to: (at) => withShape(own, tool, from, at),
    }
    if (tool === 'pillar') tried.value = drag.to(from)
  } else if (chosen) {
    const reshapedTo = (at: Point) =>
      withChanged(own, chosen, { outline: outlineOf(own, chosen)!.toSpliced(corner!, +!isNew, at) })
    drag = {
      label: `Move the ${chosen.name ?? 'stage'}`,
      to: (at) => ({
        chosen,
        venue: corner === undefined ? withMoved(own, chosen, subtract(at, from)) : reshapedTo(at),
      }),
    }
  }
}

function pressSeat(event: PointerEvent, index: number) {
  const { block: name } = seats.value[index]!
  if (isMap.value) store.seat = index
  else
    press(
      event,
      store.venue?.blocks.some((block) => block.name === name)
        ? { list: 'blocks', name }
        : undefined,
    )
}

async function release() {
  const [done, label] = [tried.value, drag?.label]
  drag = undefined
  if (done && !isSame(done.venue, store.venue) && (await store.change(label!, done.venue)))
    [store.chosen, store.tool] = [done.chosen, undefined]
  tried.value = undefined
}

function move(event: PointerEvent) {
  const next = drag?.to(placeOf(event))
  if (next && seatsIn(next.venue).length > 0) tried.value = next
}
</script>

<template>
  <svg
    :viewBox="(closeUp ?? whole).join(' ')"
    @wheel.prevent="zoom"
    role="img"
    aria-label="Plan of the venue"
    :class="{ drawing: store.tool && !isMap }"
    @pointerdown="press($event)"
    @pointermove="move"
    @pointerup="release"
  >
    <g ref="plan" transform="scale(1 -1)" :stroke="palette.outline" stroke-width="0.04">
      <template v-if="venue">
        <polygon
          :points="venue.stage.join(' ')"
          :fill="palette.floor"
          @pointerdown.stop="press($event, { list: 'stage' })"
        >
          <title>stage</title>
        </polygon>
        <polygon
          v-for="part in venue.parts.filter((each) => !isUpright(each))"
          :key="part.name"
          :points="part.outline.join(' ')"
          :fill="part.kind === 'apron' ? palette.floor : palette.platform"
          :fill-opacity="part.kind === 'apron' ? 1 : 0.35"
          @pointerdown.stop="press($event, { list: 'parts', name: part.name })"
        >
          <title>{{ part.name }}</title>
        </polygon>
      </template>
      <polygon
        :points="set.floor.join(' ')"
        fill="none"
        :stroke="palette.accent"
        stroke-dasharray="0.25 0.2"
      />
      <circle
        v-for="({ name, at, fill, isRinged }, index) in seats"
        :key="index"
        :cx="at[0]"
        :cy="at[1]"
        :r="isMap && store.seat === index ? 0.36 : 0.22"
        :fill="fill"
        :stroke="isRinged || (isMap && store.seat === index) ? palette.ink : 'none'"
        stroke-width="0.07"
        :data-seat="name"
        @pointerdown.stop="pressSeat($event, index)"
      >
        <title>{{ name }}</title>
      </circle>
      <template v-if="venue">
        <polygon
          v-for="part in venue.parts.filter(isUpright)"
          :key="part.name"
          :points="part.outline.join(' ')"
          :fill="palette.wall"
          @pointerdown.stop="press($event, { list: 'parts', name: part.name })"
        >
          <title>{{ part.name }}</title>
        </polygon>
        <rect
          v-for="side in venue.proscenium ? [-1, 1] : []"
          :key="side"
          :x="(side * venue.proscenium!.width) / 2 - (side < 0 ? 4 : 0)"
          :y="venue.proscenium!.upstage - 0.3"
          width="4"
          height="0.3"
          :fill="palette.wall"
        />
      </template>
      <polygon
        :points="corners.join(' ')"
        fill="none"
        :stroke="palette.accent"
        stroke-width="0.08"
      />
      <template
        v-for="([at, next], index) in corners.length < 12 ? edgesOf(corners) : []"
        :key="index"
      >
        <circle
          :cx="at[0]"
          :cy="at[1]"
          r="0.2"
          :fill="palette.accent"
          @pointerdown.stop="press($event, store.chosen, index)"
        >
          <title>Drag this corner</title>
        </circle>
        <circle
          v-if="distance(at, next) > 2"
          :cx="(at[0] + next[0]) / 2"
          :cy="(at[1] + next[1]) / 2"
          r="0.16"
          :fill="palette.floor"
          :stroke="palette.accent"
          @pointerdown.stop="press($event, store.chosen, index + 1, true)"
        >
          <title>Drag to add a corner</title>
        </circle>
      </template>
    </g>
    <g v-if="!isMap" class="names" :fill="palette.outline">
      <text
        v-for="{ name, outline } in venue?.parts.filter(
          (part) => !isUpright(part) && part.kind !== 'aisle',
        )"
        :key="name"
        :x="middleOf(outline)[0]"
        :y="0.15 - middleOf(outline)[1]"
      >
        {{ name }}
      </text>
    </g>
  </svg>
</template>

<style scoped>
svg {
  width: 100%;
  height: 100%;
  touch-action: none;
  user-select: none;
}
.drawing {
  cursor: crosshair;
}
.names {
  font-size: 0.5px;
  text-anchor: middle;
  pointer-events: none;
}
</style>
