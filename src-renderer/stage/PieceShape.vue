<script setup lang="ts">
import { computed } from 'vue'
import type { Piece } from '#core/show/set'
import { useWorkspace } from '../state/workspace'
import { detailsOf } from '#core/show/furniture-shapes'
import { PALETTES } from './drawing/palette'

defineProps<{ piece: Piece }>()
const workspace = useWorkspace()
const palette = computed(() => PALETTES[workspace.theme] ?? PALETTES.dark)
</script>

<template>
  <g :stroke="palette.outline" stroke-width="0.8" fill="none">
    <polygon
      :points="piece.outline.join(' ')"
      :fill="
        piece.use === 'floor'
          ? palette.platform
          : piece.height === 0
            ? palette.hole
            : palette.furniture
      "
    />
    <component
      :is="kind === 'stroke' ? 'polyline' : 'polygon'"
      v-for="({ points, kind }, at) in detailsOf(piece)"
      :key="at"
      :points="points.join(' ')"
      :fill="{ stroke: 'none', dark: palette.hole, cushion: palette.cushion }[kind]"
    />
  </g>
</template>

<style scoped>
g > * {
  vector-effect: non-scaling-stroke;
}
</style>
