import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { Point } from '#core/geometry/point'
import type { Figure } from '#core/take/sample'
import type { PropTrack, TimedMove } from '#core/take/take'

/** What a rehearsal shows on the plan in place of the take. The coach itself is loaded only when it is wanted. */
export const useRehearsalStage = defineStore('rehearsal stage', () => {
  /** Whoever can be dragged now. */
  const actor = ref('')
  const figure = shallowRef<Figure>()
  const props = shallowRef<PropTrack[]>()
  const paths = shallowRef<TimedMove[]>([])
  const isHeld = ref(false)
  /** Each drop of the actor's figure. */
  const dropped = shallowRef<{ at: Point; isFinal: boolean }>()

  function clear() {
    ;[actor.value, figure.value, props.value, paths.value, isHeld.value] = [
      '',
      undefined,
      undefined,
      [],
      false,
    ]
  }

  const put = (drop: typeof dropped.value) => void (dropped.value = drop)
  return { actor, figure, props, paths, isHeld, dropped, put, clear }
})
