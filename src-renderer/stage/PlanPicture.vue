<script setup lang="ts">
import { computed } from 'vue'
import { pictureOf } from '#core/body/extra-pictures'
import { least } from '#core/geometry/least'
import { boundsOf } from '#core/geometry/polygon'
import { doorLines } from '#core/route/wall-plan'
import { wallsOf } from '#core/stagecraft/walls'
import { extrasAt } from '#core/take/ensemble'
import { figuresAt, movesAround } from '#core/take/sample'
import type { SceneTake } from '#core/take/take'
import { useWorkspace } from '../state/workspace'
import PieceShape from './PieceShape.vue'
import { PALETTES } from './drawing/palette'

/** A small still of a scene: at `time`, or else at its fullest moment. */
const props = defineProps<{ take: SceneTake; colourOf(who: string): string; time?: number }>()
const workspace = useWorkspace()
const palette = computed(() => PALETTES[workspace.theme] ?? PALETTES.dark)
const moment = computed(() => {
  const { take, time } = props
  if (take.ensemble) return time ?? 13
  const starts = take.moves.map(({ start }) => start)
  return (
    time ??
    least(
      starts,
      (start) => -figuresAt(take, start).length - movesAround(take, start).length / 9,
    ) ??
    0
  )
})
const frame = computed(() => {
  const { minX, maxX, minY, maxY } = boundsOf(props.take.set.floor)
  return `${minX - 1} ${-maxY - 1} ${maxX - minX + 2} ${maxY - minY + 1.3}`
})
</script>

<template>
  <svg
    :viewBox="frame"
    aria-hidden="true"
    fill="none"
    stroke-linejoin="round"
    stroke-linecap="round"
  >
    <g transform="scale(1 -1)">
      <polygon :points="take.set.floor.join(' ')" :fill="palette.heat[1]" />
      <polygon
        v-for="{ name, outline, colour } in take.ensemble?.regions"
        :key="name"
        :points="outline.join(' ')"
        :fill="colour"
      />
      <polygon
        v-for="extra in extrasAt(take, moment)"
        :key="extra.member.name"
        :points="pictureOf(extra)[0]!.join(' ')"
        :fill="extra.look.colour"
        :stroke="extra.look.colour"
        stroke-width="1.5"
        vector-effect="non-scaling-stroke"
      />
      <polyline
        v-for="(wall, at) in wallsOf(take.set)"
        :key="at"
        :points="wall.join(' ')"
        :stroke="palette.wall"
        stroke-width="0.13"
      />
      <polyline
        v-for="(line, at) in take.set.doors.flatMap((door) => doorLines(door, take.set))"
        :key="at"
        :points="line.join(' ')"
        :stroke="palette.outline"
        stroke-width="0.035"
      />
      <PieceShape v-for="piece in take.set.pieces" :key="piece.name" :piece="piece" />
      <polyline
        v-for="{ id, who, path } in movesAround(take, moment)"
        :key="id"
        :points="path.join(' ')"
        :stroke="colourOf(who)"
        stroke-width="0.07"
        stroke-dasharray="0.16 0.16"
      />
      <g
        v-for="{ who, at, facing } in figuresAt(take, moment)"
        :key="who"
        :transform="`translate(${at.join(' ')}) rotate(${(facing * 180) / Math.PI})`"
      >
        <ellipse rx="0.22" ry="0.37" :fill="colourOf(who)" />
        <path d="M0.36 0L0.07 0.13A0.15 0.15 0 1 1 0.07 -0.13Z" fill="#fff" />
      </g>
    </g>
  </svg>
</template>
