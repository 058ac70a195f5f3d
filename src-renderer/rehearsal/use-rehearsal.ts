import { computed, onScopeDispose, ref, shallowRef, triggerRef, watch } from 'vue'
import type { Point } from '#core/geometry/point'
import { Coach, type Episode } from '#core/rehearsal/coach'
import { modelOfPart } from '#core/rehearsal/from-blocking'
import { modelOfProcedure } from '#core/rehearsal/from-procedure'
import { reviewOf } from '#core/rehearsal/review'
import { isBadInput } from '#core/show/bad-input'
import { stagingOf } from '#core/show/show'
import { usePlayback } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { Portrayal } from './portrayal'
import { useRehearsalStage } from '../state/rehearsal-stage'

export interface Remark {
  kind: 'cue' | 'right' | 'wrong' | 'shown' | 'answer'
  text: string
}

/** Seconds of the scene that are played before a cue. */
const RUN_UP = 2

/** One rehearsal: whose turn it is, what has been said, and the playing of each step. */
export function useRehearsal() {
  const [shows, scenes, playback, stage] = [
    useShow(),
    useScene(),
    usePlayback(),
    useRehearsalStage(),
  ]
  const selection = useSelection()
  const [chosen, task] = [ref(selection.figures[0] ?? ''), ref('')]
  const parts = computed(() => scenes.take?.cast.map(({ name }) => name) ?? [])
  const who = computed({
    get: () => (parts.value.includes(chosen.value) ? chosen.value : (parts.value[0] ?? '')),
    set: (name) => (chosen.value = name),
  })
  const mode = ref<'ready' | 'showing' | 'trying' | 'review'>('ready')
  const remarks = ref<Remark[]>([])
  const refusal = ref('')
  const session = shallowRef<{ coach: Coach; portrayal: Portrayal }>()
  const isAtCue = ref(false)
  /** The answers that "Why?" has still to give. */
  let whys: string[] = []
  /** Counts the changes of turn, so that whatever was under way can tell that it is over. */
  let turn = 0

  /** The coach speaks after every step, so this is also when its plan is read again. */
  function say(kind: Remark['kind'], text: string) {
    remarks.value.push({ kind, text })
    triggerRef(session)
  }

  function changeTurn(next: typeof mode.value): () => boolean {
    const own = ++turn
    ;[mode.value, isAtCue.value, playback.isPlaying] = [next, false, false]
    return () => own === turn
  }

  function restart() {
    changeTurn('ready')
    stage.clear()
    selection.clear()
    ;[remarks.value, refusal.value, session.value, whys] = [[], '', undefined, []]
    const { take, scene } = scenes
    if (!take || !scene || !who.value) return
    try {
      const model = task.value
        ? modelOfProcedure(stagingOf(shows.show!, scene), take, task.value, who.value)
        : modelOfPart(take, scene, who.value)
      const coach = new Coach(model, take, shows.units)
      session.value = { coach, portrayal: new Portrayal(coach, take, who.value) }
    } catch (error) {
      if (!isBadInput(error)) throw error
      refusal.value = error.message
    }
  }

  async function runUp() {
    const { coach, portrayal } = session.value!
    const { time } = coach.floor
    portrayal.settle(false)
    await playback.playThrough({
      start: coach.isOnBook
        ? Math.max(0, time - RUN_UP, coach.record.at(-1)?.step.cue?.end ?? 0)
        : time,
      end: time,
    })
  }

  /** Says whether it was played to its end. */
  async function enact({ step, way }: Episode, isMine: () => boolean): Promise<boolean> {
    const { portrayal } = session.value!

    if (!way) portrayal.place(undefined)
    portrayal.trace(way ?? step.cue!.path)
    if (!way) return playback.playThrough(step.cue!)
    await portrayal.walk(way, isMine)
    return true
  }

  function demonstrate(isMine: () => boolean) {
    const episode = session.value!.coach.demonstrate()
    whys = [...episode.whys]
    say('shown', [episode.text, ...whys.splice(0, 2)].join(' '))
    return enact(episode, isMine)
  }

  function review() {
    changeTurn('review')
    session.value?.portrayal.settle(false)
  }

  async function showMe() {
    const isMine = changeTurn('showing')
    while (session.value!.coach.next) {
      await runUp()
      if (!isMine()) return
      const isPlayed = await demonstrate(isMine)
      if (!isMine()) return
      if (!isPlayed) return letMeTry()
    }
    review()
  }

  /** After a slip the cue has been given already. */
  async function letMeTry(hasSlipped = false) {
    const isMine = changeTurn('trying')
    const { coach, portrayal } = session.value!
    if (!coach.next) return review()
    if (!hasSlipped) await runUp()
    if (!isMine()) return
    playback.seek(coach.floor.time)
    portrayal.settle(true)
    ;[whys, isAtCue.value] = [coach.whys(), true]
    if (!hasSlipped) say('cue', coach.next.cue ? `Your cue, ${coach.next.cue.text}` : 'Your move.')
  }

  async function attempt(point?: Point) {
    const episode = session.value!.coach.attempt(point)
    say(episode.outcome, episode.text)
    if (episode.outcome === 'wrong') return letMeTry(true)
    const isMine = changeTurn('trying')
    await enact(episode, isMine)
    if (isMine()) await letMeTry()
  }

  async function showThisOne() {
    const isMine = changeTurn('trying')
    await demonstrate(isMine)
    if (isMine()) await letMeTry()
  }

  function whatNext() {
    const { coach, portrayal } = session.value!
    say('answer', coach.whatNext())
    portrayal.trace(coach.way)
    whys = coach.whys()
  }

  watch([() => scenes.take, who, task], restart, { immediate: true })
  watch(
    () => scenes.id,
    () => (task.value = ''),
  )
  watch(isAtCue, (isAt) => (stage.actor = isAt ? who.value : ''), { flush: 'sync' })
  watch(
    () => stage.dropped,
    (drop) => {
      if (!drop || !isAtCue.value) return
      if (drop.isFinal) return void attempt(drop.at)
      session.value!.portrayal.place(drop.at)
      stage.isHeld = true
    },
    { flush: 'sync' },
  )
  onScopeDispose(() => (changeTurn('ready'), stage.clear()))

  return {
    ...{ parts, who, task, mode, remarks, refusal, isAtCue },
    ...{ restart, showMe, letMeTry: () => letMeTry(), showThisOne, whatNext, review },
    sayDone: () => attempt(),
    why: () => say('answer', whys.shift() ?? 'That is all the reason there is.'),
    next: computed(() => session.value?.coach.next),
    left: computed(() => session.value?.coach.plan.length ?? 0),
    reviewed: computed(() => reviewOf(session.value?.coach.record ?? [])),
  }
}
