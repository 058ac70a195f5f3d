<script setup lang="ts">
import { FULL_FRONT } from '#core/geometry/angle'
import { mix, roundedPoint } from '#core/geometry/point'
import { boundsOf, circleOf, middleOf, rectangle } from '#core/geometry/polygon'
import { freshName } from '#core/show/edits/lists'
import { lightSchema, type Piece } from '#core/show/set'
import { FLOWN_OUT } from '../state/cue-actions'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'

const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]

const NAMES = {
  truck: 'Truck',
  revolve: 'Revolve',
  flown: 'Flown piece',
  trap: 'Trap',
  curtain: 'Curtain',
}
const POOLS = { 'Lit area': 2, Special: 0.8 }

const nameFor = (wanted: string, items: { name: string }[] = []) =>
  freshName(
    wanted.toLowerCase(),
    items.map(({ name }) => name),
  )

function pieceFor(rigged: keyof typeof NAMES): Omit<Piece, 'name'> {
  const { floor } = scenes.set!
  const [{ minX, maxX, minY, maxY }, [x, y]] = [boundsOf(floor), middleOf(floor)]
  const box = (upstage: number, width: number, depth: number) =>
    rectangle([x, upstage], width, depth, FULL_FRONT).map(roundedPoint)
  const revolve = circleOf([x, y], 0.3 * Math.min(maxX - minX, maxY - minY)).map(roundedPoint)
  const pieces = {
    truck: { outline: box(y, 2.4, 1.8), height: 0.2, use: 'floor' },
    revolve: { outline: revolve, height: 0, use: 'floor' },
    trap: { outline: box(y, 1.2, 1.2), height: 0, use: 'floor' },
    flown: { outline: box(mix(y, maxY, 0.6), 3, 0.1), height: 3, use: 'solid', lift: FLOWN_OUT },
    curtain: {
      outline: box(minY + 0.15, maxX - minX - 0.3, 0.1),
      height: 5,
      use: 'solid',
      lift: FLOWN_OUT,
    },
  } as const
  return { ...pieces[rigged], rigged }
}

async function addPiece(rigged: keyof typeof NAMES) {
  const item = { name: nameFor(NAMES[rigged], scenes.set!.pieces), ...pieceFor(rigged) }
  if (
    await shows.edit(`Add a ${NAMES[rigged].toLowerCase()}`, {
      kind: 'putPiece',
      set: scenes.set!.id,
      item,
    })
  )
    selection.picked = { item: { list: 'pieces', name: item.name } }
}

async function addPool(kind: keyof typeof POOLS) {
  const { id: set, floor, lights } = scenes.set!
  const item = lightSchema.parse({
    name: nameFor(kind, lights),
    at: middleOf(floor),
    radius: POOLS[kind],
  })
  if (await shows.edit(`Add a ${kind.toLowerCase()}`, { kind: 'putLight', set, item }))
    selection.picked = { item: { list: 'lights', name: item.name } }
}
</script>

<template>
  <section class="stack" aria-label="Machinery and light">
    <h2 class="caption">Machinery and light</h2>
    <div class="row wrap">
      <button
        v-for="(name, rigged) in NAMES"
        :key="rigged"
        title="Add one, to be moved on cues"
        @click="addPiece(rigged)"
      >
        {{ name }}
      </button>
      <button
        v-for="(_, kind) in POOLS"
        :key="kind"
        title="Add one, to be brought up by light cues"
        @click="addPool(kind)"
      >
        {{ kind }}
      </button>
    </div>
  </section>
</template>
