import { clamp } from '#core/geometry/point'
import { indexOfCount } from '#core/show/music'
import { wordsOf } from '#core/show/words'
import { musicBy, onCount } from '#core/take/counts'
import { timeOfWord } from '#core/take/sample'
import { playhead, RATES, usePlayback } from '../state/playback'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'

export function stepLine(step: number, extend = false) {
  const [{ lines }, selection] = [useScene().scene!, useSelection()]
  const cue = selection.cue()!
  const farEnd = selection.lines[0] === cue.line ? selection.lines.at(-1) : selection.lines[0]
  const index = lines.findIndex(({ id }) => id === (extend ? (farEnd ?? cue.line) : cue.line))
  const isMidLine = !extend && step < 0 && cue.word > 0
  if (extend && !selection.word) selection.pickWord(cue)
  selection.pickWord(
    { line: lines[clamp(index + (isMidLine ? 0 : step), 0, lines.length - 1)]!.id, word: 0 },
    extend,
  )
}

export function stepWord(step: number) {
  const [{ lines }, selection] = [useScene().scene!, useSelection()]
  const cue = selection.cue()!
  const take = useScene().take!
  const played = cue.count && musicBy(take, cue.line)
  // A vamp's bars are stepped through once.
  const ticks = [
    ...new Map(played?.ticks.slice(0, -1).map((tick) => [`${tick.slice(1)}`, tick])).values(),
  ]
  const tick = played && ticks[Math.floor(indexOfCount(ticks, cue.count!)) + step]
  if (tick) return selection.pickWord(onCount(take, played!, [tick[1], tick[2]]))
  const words = lines.flatMap(({ id: line, kind, text }) =>
    Array.from(
      { length: kind === 'speech' ? Math.max(1, wordsOf(text).length) : 1 },
      (_, word) => ({ line, word }),
    ),
  )
  const index = words.findLastIndex(({ line, word }) => line === cue.line && word <= cue.word)
  selection.pickWord(words[clamp(index + step, 0, words.length - 1)]!)
}

export function stepMove(step: number) {
  const selection = useSelection()
  const moves = useScene().take!.moves.filter(({ kind }) => kind !== 'place')
  const index = moves.findIndex(({ id }) => id === selection.picked.move)
  const nearest =
    step > 0
      ? moves.find(({ start }) => start >= playhead.value)
      : moves.findLast(({ start }) => start < playhead.value)
  const next = index >= 0 && selection.word ? moves[index + step] : nearest
  if (next) selection.pickMove(next.id)
}

export function stepRate(step: number) {
  const playback = usePlayback()
  playback.rate = RATES[clamp(RATES.indexOf(playback.rate) + step, 0, RATES.length - 1)]!
}

/** Loops the picked move, or the picked lines, or else the whole scene. */
export function toggleLoop() {
  const [playback, { timedMove, lines }, take] = [usePlayback(), useSelection(), useScene().take!]
  if (playback.loop) playback.loop = undefined
  else if (timedMove)
    playback.loop = { start: Math.max(0, timedMove.start - 1), end: timedMove.end + 1 }
  else if (lines.length === 0) playback.loop = { start: 0, end: take.duration }
  else {
    const next = take.cues[take.cues.findIndex(({ line }) => line === lines.at(-1)) + 1]
    playback.loop = { start: timeOfWord(take, lines[0]!, 0), end: next?.start ?? take.duration }
  }
}
