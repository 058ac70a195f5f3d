<script setup lang="ts">
import { boundsOf } from '#core/geometry/polygon'
import { FURNITURE } from '#core/show/furniture'
import { useWorkspace } from '../state/workspace'
import { detailsOf, newPiece } from '#core/show/furniture-shapes'
import PieceShape from '../stage/PieceShape.vue'

const workspace = useWorkspace()
const ITEMS = FURNITURE.map((item) => {
  const piece = newPiece(item, item.kind, [0, 0])
  const { maxX, maxY } = boundsOf([
    ...piece.outline,
    ...detailsOf(piece).flatMap(({ points }) => points),
  ])
  const [across, deep] = [Math.max(0.55, maxX) + 0.05, Math.max(0.36, maxY) + 0.05]
  return { piece, frame: `${-across} ${-deep} ${2 * across} ${2 * deep}` }
})

function takeUp(kind: string) {
  workspace.furniture = kind
  workspace.useTool('piece')
}
</script>

<template>
  <section class="stack" aria-label="Furniture">
    <h2 class="caption">Furniture</h2>
    <div class="shelves">
      <button
        v-for="{ piece, frame } in ITEMS"
        :key="piece.name"
        class="plain"
        :title="`Then click on the stage to put a ${piece.name} there`"
        :aria-pressed="workspace.tool === 'piece' && workspace.furniture === piece.name"
        @click="takeUp(piece.name)"
      >
        <svg :viewBox="frame" aria-hidden="true">
          <PieceShape :piece="piece" transform="scale(1 -1)" />
        </svg>
        {{ piece.name }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.shelves {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(66px, 1fr));
  gap: 2px;
}

button {
  flex-direction: column;
  justify-content: start;
  gap: 2px;
  padding: 5px 2px;
  font-size: 11px;
}

svg {
  width: 52px;
  height: 34px;
}
</style>
