<script setup lang="ts">
import { computed } from 'vue'
import { ACTIONS } from '#core/actions/catalogue'
import { runnerUpInWords } from '#core/show/notation'
import type { Move, Verdict } from '#core/show/move'
import type { TimedMove } from '#core/take/take'
import { directed, putMove } from '../state/blocking-actions'
import { useWorkspace } from '../state/workspace'

const props = defineProps<{ timed: TimedMove; move?: Move }>()
const workspace = useWorkspace()

const lead = computed(() => {
  if (!props.move?.why) return props.timed.why
  const { source, kind, why } = props.move
  if (why.direction)
    return `${source === 'director' ? 'From' : 'The script says'} “${why.direction.slice(0, 240)}”`
  return source === 'planner'
    ? (why.motive ?? ACTIONS[kind].unwritten)
    : 'You pinned it. The planner’s reasons were:'
})
const verdicts = computed(() => {
  const why = props.move?.why
  const all: [string, Verdict | undefined][] = [
    ['', why],
    ['The way round', why?.way],
    ['The gait', why?.gait && { reasons: why.gait }],
  ]
  return all.flatMap(([title, verdict]) => (verdict?.reasons.length ? [{ title, ...verdict }] : []))
})
const isTossUp = computed(() => {
  const { why, source, kind } = props.move ?? {}
  return (
    kind === 'cross' &&
    source !== 'director' &&
    !!why?.runnerUp &&
    !why.runnerUp.lostOn &&
    !why.runnerUp.place.startsWith('the ')
  )
})
const takeTheOther = () =>
  putMove(
    'Settle a toss-up',
    directed(props.move!, { to: props.move!.why!.runnerUp!.at, via: undefined, why: undefined }),
  )
const widthOf = (gain: number, { reasons }: Verdict) =>
  `${Math.max(4, 100 * Math.sqrt(gain / Math.max(1e-6, ...reasons.map((each) => each.gain))))}%`
</script>

<template>
  <section class="stack" aria-label="Why">
    <h2 class="caption">Why</h2>
    <div class="card stack">
      <p v-if="lead">{{ lead }}</p>
      <template v-for="verdict in verdicts" :key="verdict.title">
        <h3 v-if="verdict.title" class="caption">{{ verdict.title }}</h3>
        <div v-for="({ rule, weight, gain }, at) in verdict.reasons" :key="at">
          <p class="row">
            <button class="link grow" title="Go to this rule" @click="workspace.showRule(rule)">
              {{ rule }}
            </button>
            <span class="quiet weight" title="The rule’s weight">×{{ weight }}</span>
          </p>
          <i
            class="bar"
            :style="{ width: widthOf(gain, verdict) }"
            title="How much it counted here"
          />
        </div>
        <p v-if="verdict.runnerUp" class="quiet">{{ runnerUpInWords(verdict.runnerUp) }}</p>
        <button
          v-if="verdict.title === '' && isTossUp"
          title="The rules and the look ahead leave it to you"
          @click="takeTheOther"
        >
          Go {{ verdict.runnerUp!.place }} instead
        </button>
      </template>
    </div>
  </section>
</template>

<style scoped>
.row {
  justify-content: space-between;
  align-items: baseline;
}

.weight {
  flex: none;
  font-size: 11px;
}

.bar {
  display: block;
  height: 4px;
  margin-top: 3px;
  border-radius: 2px;
  background: var(--good);
}

h3 {
  margin-top: 6px;
}
</style>
