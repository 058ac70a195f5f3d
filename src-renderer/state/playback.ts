import { defineStore } from 'pinia'
import { computed, nextTick, ref, shallowRef, watch } from 'vue'
import { clamp } from '#core/geometry/point'
import { lineAt } from '#core/take/sample'
import type { Span } from '#core/take/take'
import { SceneSound } from './scene-sound'
import { useScene } from './scene-store'

/** Seconds into the scene. It changes every frame, so it is kept out of Pinia. */
export const playhead = shallowRef(0)

export const RATES = [0.25, 0.5, 1, 2, 4, 8]
/** Seconds. A longer gap between frames means that the window was hidden, and is not played. */
const LONGEST_FRAME = 0.5

export const usePlayback = defineStore('playback', () => {
  const scenes = useScene()
  const sound = new SceneSound()
  const isPlaying = ref(false)
  const rate = ref(1)
  const loop = shallowRef<Span>()
  const duration = computed(() => scenes.take?.duration ?? 0)
  let frame = 0
  let stop: { time: number; settle(isReached: boolean): void } | undefined

  function seek(time: number) {
    playhead.value = clamp(time, 0, duration.value)
  }

  function advance(from: number) {
    frame = requestAnimationFrame((now) => {
      const elapsed = clamp((now - from) / 1000, 0, LONGEST_FRAME) * rate.value
      const time = sound.lead(playhead.value, rate.value) ?? playhead.value + elapsed
      sound.click(playhead.value, time)
      if (stop && time >= stop.time) {
        seek(stop.time)
        stop.settle(true)
        return void (isPlaying.value = false)
      }
      const span = stop ? undefined : loop.value
      seek(span && time >= Math.min(span.end, duration.value) ? span.start : time)
      if (playhead.value < duration.value) advance(now)
      else isPlaying.value = false
    })
  }

  /** Plays a stretch, and says whether it got to the end before being paused. */
  async function playThrough({ start, end }: Span): Promise<boolean> {
    isPlaying.value = false
    await nextTick()
    seek(start)
    if (end <= start) return true
    const { promise, resolve } = Promise.withResolvers<boolean>()
    ;[stop, loop.value, isPlaying.value] = [
      { time: Math.min(end, duration.value), settle: resolve },
      undefined,
      true,
    ]
    return promise
  }

  watch(isPlaying, (plays) => {
    cancelAnimationFrame(frame)
    sound.stop()
    if (!plays) stop = void stop?.settle(false)
    if (!plays) return
    const { start, end } = loop.value ?? { start: 0, end: duration.value }
    if (playhead.value >= end || playhead.value < start) seek(start)
    advance(performance.now())
  })

  // An edit can retime the scene, and the playhead should stay on its line.
  watch(
    () => scenes.take,
    (take, before) => {
      if (!take || take.id !== before?.id) {
        ;[isPlaying.value, loop.value, playhead.value] = [false, undefined, 0]
        return
      }
      const line = lineAt(before, playhead.value)
      const [was, is] = [before, take].map(
        ({ cues }) => cues.find((cue) => cue.line === line)?.start,
      )
      seek(
        playhead.value +
          (playhead.value > 0 && was !== undefined && is !== undefined ? is - was : 0),
      )
    },
    { flush: 'sync' },
  )

  const line = computed(() => scenes.take && lineAt(scenes.take, playhead.value))
  return { isPlaying, rate, loop, duration, line, seek, playThrough }
})
