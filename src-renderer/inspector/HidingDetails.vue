<script setup lang="ts">
import { computed } from 'vue'
import { inProse } from '#core/show/character'
import type { Move } from '#core/show/move'
import { coverAt, wayToHide } from '#core/stagecraft/cover'
import { clockTime } from '#core/take/sample'
import { directed, putMove } from '../state/blocking-actions'
import { useDerived } from '../state/derived'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'

const FIRST_FEW = 4

const props = defineProps<{ move: Move }>()
const [shows, scenes, selection] = [useShow(), useScene(), useSelection()]
const isHiding = computed(() => props.move.aim?.purpose === 'hide')
const cover = computed(() => {
  const { to, seat, kind } = props.move
  const canHide = to && !seat && ['cross', 'crouch', 'sit'].includes(kind)
  return canHide ? coverAt(to, scenes.set!) : undefined
})
const isShown = computed(() => isHiding.value || !!cover.value)
const watchers = useDerived(
  () => isShown.value && props.move.id,
  () => shows.request('watchers', scenes.id, scenes.draft, props.move.id),
)

function hide() {
  const character = shows.show!.cast.find(({ name }) => name === props.move.who)!
  const aim = { purpose: 'hide', piece: cover.value!.name } as const
  const kind = wayToHide(character, cover.value!)
  return putMove(
    `Hide ${inProse(character.name)}`,
    directed(props.move, { kind, aim, why: undefined }),
  )
}

const stopHiding = () =>
  putMove('Stop hiding', directed(props.move, { aim: undefined, why: undefined }))
</script>

<template>
  <section v-if="isShown" class="stack" aria-label="Who can see them">
    <h2 class="caption">Who can see {{ inProse(move.who) }} here</h2>
    <p v-if="watchers?.length === 0" class="quiet">Nobody else is on.</p>
    <ul v-else class="stack">
      <li v-for="{ who, spans } in watchers" :key="who" class="row wrap">
        <span>{{ inProse(who) }}{{ spans.length > 0 ? ' sees them at' : ' never does.' }}</span>
        <button
          v-for="{ start, end } in spans.slice(0, FIRST_FEW)"
          :key="start"
          class="link"
          title="Go to this moment"
          @click="selection.scrubTo(start + 0.05)"
        >
          {{ clockTime(start) }}–{{ clockTime(end) }}
        </button>
        <span v-if="spans.length > FIRST_FEW" class="quiet">and later</span>
      </li>
    </ul>
    <div class="row">
      <button
        v-if="!isHiding"
        title="Get down as far as need be, and have a note whenever they are seen"
        @click="hide"
      >
        Hide behind the {{ cover!.name }}
      </button>
      <button
        v-else-if="move.source === 'director'"
        title="Stay there, with no note if they are seen"
        @click="stopHiding"
      >
        Not hiding
      </button>
    </div>
  </section>
</template>
