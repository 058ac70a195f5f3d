import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { leaves } from '#core/actions/catalogue'
import { hangerOf, type Hung } from '#core/show/counted-cues'
import type { SetList } from '#core/show/edits/schema'
import { cueAt, timeOfCue } from '#core/take/counts'
import { playhead, usePlayback } from './playback'
import { useScene } from './scene-store'
import { useShow } from './show-store'

export type Word = Hung

/** What is selected, which is the same in every panel. */
export interface Picked {
  figures?: string[]
  /** Its id. */
  move?: string
  item?: { list: SetList; name: string }
  /** A seat in the house, as the stage draws them. */
  seat?: number
  /** The name of one of the ensemble. */
  extra?: string
}

export const useSelection = defineStore('selection', () => {
  const [scenes, playback, shows] = [useScene(), usePlayback(), useShow()]
  const picked = shallowRef<Picked>({})
  /** The word that new moves hang on, until the playhead is moved some other way. */
  const word = shallowRef<Word>()
  /** The other end of a range of lines that starts at the picked word. */
  const rangeEnd = shallowRef<string>()

  const move = computed(() => scenes.scene?.moves.find(({ id }) => id === picked.value.move))
  const timedMove = computed(() => scenes.take?.moves.find(({ id }) => id === picked.value.move))
  const figures = computed(() => {
    const names = picked.value.figures ?? (timedMove.value ? [timedMove.value.who] : [])
    return names.filter((who) => shows.colours.has(who))
  })
  /** The ids of the picked lines, in order. */
  const lines = computed(() => {
    const ids = scenes.scene?.lines.map(({ id }) => id) ?? []
    const ends = [word.value?.line, rangeEnd.value ?? word.value?.line].map((id) =>
      ids.indexOf(id ?? ''),
    )
    return ends.includes(-1) ? [] : ids.slice(Math.min(...ends), Math.max(...ends) + 1)
  })

  function dropWord() {
    word.value = rangeEnd.value = undefined
  }

  function clear() {
    picked.value = {}
    dropWord()
  }

  /** The picked word or count, or else the one at the playhead. */
  const cue = (): Word | undefined =>
    lines.value.length > 0 ? word.value : scenes.take && cueAt(scenes.take, playhead.value)

  function pickWord(at: Word, extend = false) {
    playback.isPlaying = false
    if (extend && word.value) return void (rangeEnd.value = at.line)
    picked.value = { figures: figures.value }
    ;[word.value, rangeEnd.value] = [at, undefined]
    if (scenes.take) playback.seek(timeOfCue(scenes.take, at) + 0.001)
  }

  /** Shows the move at its start, or with `atEnd` where it leaves its maker. */
  function pickMove(id: string, atEnd = false) {
    const timed = scenes.take?.moves.find((each) => each.id === id)
    if (!timed) return
    playback.isPlaying = false
    picked.value = { move: id }
    word.value = timed.kind === 'place' ? undefined : hangerOf(timed)
    rangeEnd.value = undefined
    playback.seek(atEnd && !leaves(timed) ? timed.end : timed.start)
  }

  function scrubTo(time: number) {
    dropWord()
    playback.seek(time)
  }

  watch([() => scenes.id, () => shows.openings], clear, { flush: 'sync' })
  watch(
    () => playback.isPlaying,
    (plays) => plays && dropWord(),
  )
  return { picked, word, lines, move, timedMove, figures, cue, clear, pickWord, pickMove, scrubTo }
})
