import { enters, leaves } from '#core/actions/catalogue'
import { least } from '#core/geometry/least'
import { clamp, rounded } from '#core/geometry/point'
import { lengthOf } from '#core/geometry/polyline'
import { FASTEST_FLIGHT, stillOnTheWire } from '#core/route/fly'
import { speedFor, walkingTime } from '#core/route/stride'
import { isFlown, type Move } from '#core/show/move'
import { countInWords } from '#core/show/music'
import { wordsOf } from '#core/show/words'
import { musicAt, onCount } from '#core/take/counts'
import { wordTimes } from '#core/take/sample'
import type { SceneTake, TimedMove } from '#core/take/take'
import type { Word } from '../state/selection'

export interface WordStop extends Word {
  time: number
  text: string
}

/** Every word that a move can hang on, with its time. A direction counts as one, and in a number the counts stand for the words. */
export function wordStops(take: SceneTake): WordStop[] {
  const spoken = new Map(take.lines.map((line) => [line.id, line]))
  const onWords = take.cues.flatMap(({ line, start }): WordStop[] => {
    const speech = spoken.get(line)
    if (!speech) return [{ line, word: 0, time: start, text: 'the direction' }]
    const words = wordsOf(speech.text)
    return wordTimes(speech).map((time, word) => ({
      line,
      word,
      time,
      text: words[word] ? `“${words[word]}”` : 'the end of the speech',
    }))
  })
  const onCounts = (take.music ?? []).flatMap((played) =>
    played.ticks.slice(0, -1).map(([time, bar, beat]) => ({
      ...onCount(take, played, [bar, beat]),
      time,
      text: countInWords([bar, beat]),
    })),
  )
  return [...onWords.filter(({ time }) => !musicAt(take, time)), ...onCounts]
}

export const nearestStop = (stops: WordStop[], time: number) =>
  least(stops, (stop) => Math.abs(stop.time - time))!

/** The move at whatever speed makes it last so long. Sitting and rising take the time that they take. */
export function lasting(move: Move, timed: TimedMove, pace: number, seconds: number): Move {
  if (isFlown(move)) {
    const [still, was] = [stillOnTheWire(move), Math.min(FASTEST_FLIGHT, move.speed ?? pace)]
    const speed = (was * (timed.end - timed.start - still)) / Math.max(0.1, seconds - still)
    return { ...move, source: 'director', speed: rounded(clamp(speed, 0.2, FASTEST_FLIGHT)) }
  }
  const length = lengthOf(timed.path)
  const manner = {
    flyingStart: enters(move),
    flyingEnd: leaves(move),
    speed: move.speed ?? pace,
  }
  const besides = Math.max(0, timed.end - timed.start - walkingTime(length, manner))
  return {
    ...move,
    source: 'director',
    speed: rounded(clamp(speedFor(length, seconds - besides, manner), 0.2, 5)),
  }
}
