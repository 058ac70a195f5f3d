import { useEventListener } from '@vueuse/core'
import { type Ref, ref } from 'vue'
import { clamp } from '#core/geometry/point'
import { hangerOf } from '#core/show/counted-cues'
import type { Edit } from '#core/show/edits/apply'
import type { Move } from '#core/show/move'
import { cueName, type Remark } from '#core/show/remark'
import { clockTime } from '#core/take/sample'
import type { Shot, WindKey } from '#core/take/take'
import { hangRemark, putMove, rehung } from '../state/blocking-actions'
import { useCameras } from '../state/cameras-store'
import { keyWind } from '../state/ensemble-actions'
import { usePlayback } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { goToShot } from '../state/shot-actions'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import type { Block } from './lanes'
import { lasting, nearestStop, type WordStop, wordStops } from './retiming'
import { timeAtX, type TimeScale } from './time-scale'

interface Drag {
  to(time: number, event: PointerEvent): void
  end?(): void
}

const DRAG_PIXELS = 4

/** Scrubbing, and dragging a move or its end. */
export function useTimelineInput(
  surface: Readonly<Ref<HTMLElement | null>>,
  track: Readonly<Ref<HTMLElement | null>>,
  scale: Ref<TimeScale>,
) {
  const [shows, scenes, selection, playback, workspace] = [
    useShow(),
    useScene(),
    useSelection(),
    usePlayback(),
    useWorkspace(),
  ]
  /** What a drag would do, in words. */
  const caption = ref<string>()
  let drag: Drag | undefined

  const timeOf = ({ clientX }: PointerEvent) =>
    timeAtX(scale.value, clientX - track.value!.getBoundingClientRect().left)

  function hold(event: PointerEvent, held: Drag) {
    if (event.button !== 0) return
    surface.value!.setPointerCapture(event.pointerId)
    drag = held
  }

  function scrub(event: PointerEvent) {
    const stops = wordStops(scenes.take!)
    const to = (time: number, { altKey }: PointerEvent) => {
      const stop =
        workspace.snap === 'on' &&
        !altKey &&
        stops.length > 0 &&
        time > 0.2 &&
        nearestStop(stops, time)
      selection.scrubTo(stop && Math.abs(stop.time - time) < 0.25 ? stop.time + 0.001 : time)
    }
    hold(event, { to })
    if (drag) to(timeOf(event), event)
  }

  function pick({ move, word, start, kind, wind }: Omit<Block, 'key' | 'end'>) {
    workspace.tab = wind ? 'kinds' : 'blocking'
    if (wind) selection.picked = {}
    if (wind) selection.scrubTo(start)
    if (move) selection.pickMove(move)
    if (word) selection.pickWord(hangerOf(word))
    if (kind === 'note') selection.scrubTo(start + 0.25)
  }

  /** A cut snaps to the start of a word, and the shots on both sides of it become the director's. */
  function grabShot(event: PointerEvent, shot: Shot, isEnd: boolean) {
    const cameras = useCameras()
    const next = cameras.shots[cameras.shots.indexOf(shot) + 1]
    const [from, stops, editor] = [timeOf(event), wordStops(scenes.take!), cameras.editor()]
    let edits: Edit[] | undefined
    hold(event, {
      to(time, { clientX, altKey }) {
        if (!isEnd || !next || (!edits && Math.abs(clientX - event.clientX) < DRAG_PIXELS)) return
        const wanted = shot.end + time - from
        const stop = nearestStop(stops, wanted)
        const snaps = workspace.snap === 'on' && !altKey && Math.abs(stop.time - wanted) < 0.25
        caption.value = `Cut ${snaps ? 'on' : 'near'} ${stop.text}`
        scenes.tryOut((edits = editor.moveCut(shot, next, snaps ? stop.time : wanted)))
      },
      async end() {
        if (edits) await shows.edit('Move a cut', ...edits)
        else goToShot(shot)
        scenes.tryOut()
        workspace.tab = 'shots'
      },
    })
  }

  function grabWind(event: PointerEvent, key: WindKey) {
    const from = timeOf(event)
    let { time } = key
    hold(event, {
      to(now, { clientX }) {
        if (Math.abs(clientX - event.clientX) < DRAG_PIXELS) return
        time = clamp(key.time + now - from, 0, playback.duration)
        caption.value = `The wind’s key at ${clockTime(time, 1)}`
      },
      async end() {
        if (time !== key.time) await keyWind({ ...key, time }, key)
        pick({ kind: 'cue', start: time, wind: key })
      },
    })
  }

  function grabRemark(event: PointerEvent, block: Block, remark: Remark) {
    const [from, stops] = [timeOf(event), wordStops(scenes.take!)]
    let stop: WordStop | undefined
    hold(event, {
      to(time, { clientX }) {
        if (!stop && Math.abs(clientX - event.clientX) < DRAG_PIXELS) return
        stop = nearestStop(stops, block.start + time - from)
        caption.value = `${cueName(remark) || 'The remark'} on ${stop.text}`
        selection.pickWord(hangerOf(stop))
      },
      async end() {
        if (!stop) return pick(block)
        await hangRemark(remark, stop)
      },
    })
  }

  function grab(event: PointerEvent, block: Block, isEnd: boolean) {
    if (block.remark) return grabRemark(event, block, block.remark)
    if (block.wind) return grabWind(event, block.wind)
    if (block.shot) return grabShot(event, block.shot, isEnd)
    const move =
      block.kind === 'move' ? scenes.scene!.moves.find(({ id }) => id === block.move) : undefined
    const timed = scenes.take!.moves.find(({ id }) => id === block.move)
    const [from, stops] = [timeOf(event), wordStops(scenes.take!)]
    let changed: Move | undefined
    playback.isPlaying = false
    hold(event, {
      to(time, { clientX }) {
        if (!move || !timed || (!changed && Math.abs(clientX - event.clientX) < DRAG_PIXELS)) return
        const stop = nearestStop(stops, timed.start + time - from)
        const { pace } = shows.show!.cast.find(({ name }) => name === move.who)!
        changed = isEnd
          ? lasting(move, timed, pace, timed.end + time - from - timed.start)
          : rehung(move, stop)
        caption.value = isEnd ? `${changed.speed!.toFixed(1)} m/s` : `On ${stop.text}`
        scenes.tryOut([{ kind: 'putMove', scene: scenes.id, move: changed }])
      },
      async end() {
        if (changed)
          await putMove(isEnd ? 'Change a move’s length' : 'Hang a move on another word', changed)
        scenes.tryOut()
        await scenes.caughtUp()
        pick(block)
      },
    })
  }

  function stop(isCancelled: boolean) {
    if (isCancelled) scenes.tryOut()
    else drag?.end?.()
    drag = caption.value = undefined
  }

  useEventListener(surface, 'pointermove', (event) => drag?.to(timeOf(event), event))
  useEventListener(surface, 'pointerup', () => stop(false))
  useEventListener(surface, 'pointercancel', () => stop(true))
  useEventListener('keydown', (event) => event.key === 'Escape' && drag && stop(true), {
    capture: true,
  })
  return { scrub, grab, pick, caption }
}
