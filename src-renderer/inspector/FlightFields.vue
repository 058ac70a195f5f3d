<script setup lang="ts">
import { computed } from 'vue'
import { between, type Point, roundedPoint } from '#core/geometry/point'
import { type FlightPoint, HIGHEST_FLIGHT, type Move } from '#core/show/move'
import { setAt } from '#core/take/set-at'
import type { TimedMove } from '#core/take/take'
import NumberField from '../controls/NumberField.vue'
import SideElevation from '../controls/SideElevation.vue'
import { directed, putMove } from '../state/blocking-actions'
import { useScene } from '../state/scene-store'
import PointFields from './PointFields.vue'

const props = defineProps<{ timed: TimedMove; move: Move }>()
const scenes = useScene()

/** Metres: over the head of anyone who stands. */
const USUAL_HEIGHT = 2.4
const from = computed(() => props.timed.path[0]!)
const points = computed(() => props.move.flight ?? [])
const spotOf = ({ at, height }: FlightPoint): [...Point, number] => [...at, height]
const way = computed(() =>
  [{ at: from.value, height: 0 }, ...points.value, { at: props.move.to!, height: 0 }].map(spotOf),
)

const put = (label: string, flight: FlightPoint[]) =>
  putMove(
    label,
    directed(props.move, { flight: flight.length > 0 ? flight : undefined, via: undefined }),
  )

const change = (index: number, changes: Partial<FlightPoint>) =>
  put('Change a flight', points.value.with(index, { ...points.value[index]!, ...changes }))

const start = () =>
  put(
    'Fly on a wire',
    [from.value, props.move.to!].map((at) => ({ at: roundedPoint(at), height: USUAL_HEIGHT })),
  )

function addBefore(index: number) {
  const [[x, y, z], { at, height }] = [way.value[index]!, points.value[index]!]
  const point = { at: roundedPoint(between([x, y], at, 0.5)), height: (z + height) / 2 }
  return put('Add a point to a flight', points.value.toSpliced(index, 0, point))
}
</script>

<template>
  <div v-if="points.length === 0">
    <button title="Fly this cross on a wire, along a path that you set" @click="start">
      Fly it
    </button>
  </div>
  <section v-else class="stack" aria-label="Flight">
    <h2 class="caption">On a wire</h2>
    <SideElevation
      :set="setAt(scenes.take!.set, timed.start)"
      :handles="points.map((point, at) => ({ name: `Point ${at + 1}`, spot: spotOf(point) }))"
      :way="way"
      :move="(index, [x, y, height]) => change(index, { at: [x, y], height })"
    />
    <details v-for="(point, index) in points" :key="index">
      <summary class="quiet">Point {{ index + 1 }}</summary>
      <div class="stack">
        <PointFields :at="point.at" :set="(at) => change(index, { at })" />
        <NumberField
          label="Height"
          :value="point.height"
          :min="0"
          :max="HIGHEST_FLIGHT"
          :set="(height) => change(index, { height })"
        />
        <NumberField
          label="Hangs there"
          unit="s"
          :value="point.hold ?? 0"
          :min="0"
          :max="600"
          :set="(hold) => change(index, { hold: hold || undefined })"
        />
        <div class="row">
          <button title="Add a point before this one" @click="addBefore(index)">Add before</button>
          <button
            title="Take this point away"
            @click="put('Remove a point of a flight', points.toSpliced(index, 1))"
          >
            Remove
          </button>
        </div>
      </div>
    </details>
    <div>
      <button title="Take the wire away" @click="put('Walk instead of flying', [])">Walk it</button>
    </div>
  </section>
</template>
