import { indexAt } from '../geometry/sorted'
import type { Hung } from '../show/counted-cues'
import { type Count, timeOfCount } from '../show/music'
import type { Remark } from '../show/remark'
import { timeOfWord, wordAt } from './sample'
import type { PlayedMusic, SceneTake } from './take'

const placeOf = ({ cues }: SceneTake, line: string) => cues.findIndex((cue) => cue.line === line)

/** The last number to begin by a line. */
export const musicBy = (take: SceneTake, line: string) =>
  take.music?.findLast((music) => placeOf(take, music.line) <= placeOf(take, line))

export const musicAt = ({ music }: SceneTake, time: number) =>
  music?.findLast(({ start, end }) => start - 0.002 <= time && time < end)

/** When a word or a count comes, or a number starts. */
export function timeOfCue(take: SceneTake, cue: Hung & Pick<Remark, 'music'>): number {
  const played = (cue.count ?? cue.music) && musicBy(take, cue.line)
  if (!played) return timeOfWord(take, cue.line, cue.word)
  return cue.count ? timeOfCount(played.ticks, cue.count) : played.start
}

/** A count, on the word at which it falls. That is never a word of another number. */
export function onCount(take: SceneTake, played: PlayedMusic, count: Count): Hung {
  const word = wordAt(take, timeOfCount(played.ticks, count) + 0.002)!
  return { ...(musicBy(take, word.line) === played ? word : { line: played.line, word: 0 }), count }
}

/** With anything that hangs on a count moved to the word at which it falls. */
export function asPlayed<T extends Hung>(take: SceneTake, item: T): T {
  const played = item.count && musicBy(take, item.line)
  return played ? { ...item, ...onCount(take, played, item.count!) } : item
}

/** The count that is being played, or else the word that is being said. */
export function cueAt(take: SceneTake, time: number): Hung | undefined {
  const played = musicAt(take, time)
  if (!played) return wordAt(take, time)
  const [, bar, beat] = played.ticks[indexAt(played.ticks, time + 0.003, (tick) => tick[0])]!
  return onCount(take, played, [bar, beat])
}

/** The nearest half count, or the nearest whole one unless the half is much nearer. */
export function nearestCount({ ticks }: PlayedMusic, time: number): Count {
  const at = Math.min(
    indexAt(ticks, time, (tick) => tick[0]),
    ticks.length - 2,
  )
  const share = (time - ticks[at]![0]) / (ticks[at + 1]![0] - ticks[at]![0])
  const [, bar, beat] = ticks[share > 0.62 ? at + 1 : at]!
  return [bar, beat + (share >= 0.38 && share <= 0.62 ? 0.5 : 0)]
}
