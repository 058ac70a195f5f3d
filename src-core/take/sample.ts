import type { Posture } from '../actions/postures'
import { turn } from '../geometry/angle'
import { least } from '../geometry/least'
import { ahead, clamp, mix, type Point } from '../geometry/point'
import { indexAt } from '../geometry/sorted'
import { wordsOf } from '../show/words'
import { restingAt } from './set-at'
import type { Key, SceneTake, SpokenLine, TimedMove } from './take'

/** Someone on stage at one instant. */
export interface Figure {
  who: string
  at: Point
  z: number
  facing: number
  eye: number
  radius: number
  moving: boolean
  /** Whether a piece is being used. */
  seated: boolean
  posture?: Posture
}

export function poseAt(keys: Key[], time: number) {
  const index = indexAt(keys, time, (key) => key[0])
  const from = keys[index]!
  const to = keys[index + 1] ?? from
  const share = to === from ? 0 : clamp((time - from[0]) / (to[0] - from[0]), 0, 1)
  return {
    at: [mix(from[1], to[1], share), mix(from[2], to[2], share)] as Point,
    z: mix(from[3], to[3], share),
    facing: from[4] + turn(from[4], to[4]) * share,
    eye: mix(from[5], to[5], share),
    moving: from[1] !== to[1] || from[2] !== to[2],
  }
}

export function figuresAt(take: Pick<SceneTake, 'appearances' | 'cast'>, time: number): Figure[] {
  const figures: Figure[] = []
  for (const { who, keys, contacts, postures } of take.appearances) {
    if (time < keys[0]![0] || time > keys[keys.length - 1]![0]) continue
    const { at, z, facing, eye, moving } = poseAt(keys, time)
    const { radius } = take.cast.find(({ name }) => name === who)!
    const seated = contacts.some(
      (each) =>
        each.start <= time && time <= each.end && take.cast.every(({ name }) => name !== each.with),
    )
    const posture = postures?.findLast(({ start, end }) => (start + end) / 2 <= time)?.posture
    figures.push({ who, at, z, facing, eye, radius, moving, seated, posture })
  }
  return figures
}

export function speechAt(take: Pick<SceneTake, 'lines'>, time: number): SpokenLine | undefined {
  const line = take.lines[indexAt(take.lines, time, ({ start }) => start)]
  return line && line.start <= time && time <= line.end ? line : undefined
}

/** The id of the script's line that is being played. */
export const lineAt = (take: SceneTake, time: number) =>
  take.cues[indexAt(take.cues, time, ({ start }) => start)]?.line

/** Minutes and seconds, as a stopwatch shows them. */
export function clockTime(seconds: number, decimals = 0): string {
  const whole = Math.floor(seconds * 10 ** decimals) / 10 ** decimals
  const rest = (whole % 60).toFixed(decimals).padStart(decimals ? 3 + decimals : 2, '0')
  return `${Math.floor(whole / 60)}:${rest}`
}

/** The word of the script that is being said, or was said last. */
export function wordAt(take: SceneTake, time: number): { line: string; word: number } | undefined {
  const line = lineAt(take, time)
  const spoken = take.lines.find(({ id }) => id === line)
  if (!spoken) return line === undefined ? undefined : { line, word: 0 }
  return { line: spoken.id, word: indexAt(wordTimes(spoken), time + 0.002, (start) => start) }
}

/** When each word of a speech starts, and last of all when the speech ends. */
export function wordTimes({ start, end, text, pauses = [], words }: SpokenLine): number[] {
  if (words) return [...words, end]
  const count = wordsOf(text).length
  const silentBy = (word: number) =>
    pauses.reduce((sum, pause) => sum + (pause.word <= word ? pause.seconds : 0), 0)
  const each = (end - start - silentBy(count)) / Math.max(1, count)
  return Array.from({ length: count + 1 }, (_, word) => start + word * each + silentBy(word))
}

export function timeOfWord(take: SceneTake, line: string, word: number): number {
  const spoken = take.lines.find(({ id }) => id === line)
  if (!spoken) return take.cues.find((cue) => cue.line === line)?.start ?? 0
  return wordTimes(spoken)[word] ?? spoken.end
}

/** Where each prop that can be seen is. Of two in someone's hands, the first has gone to the left. */
export function propsAt(
  { props, set }: Pick<SceneTake, 'props' | 'set'>,
  figures: Figure[],
  time: number,
) {
  const spells = props.map(({ name, spells }) => ({
    name,
    ...spells[indexAt(spells, time, ({ start }) => start)]!,
  }))
  return spells.flatMap(({ name, start, at, holder, kept }) => {
    const figure = figures.find(({ who }) => who === holder)
    if ((holder && !figure) || (kept && kept !== 'worn')) return []
    const isWorn = kept === 'worn'
    const isInLeft = spells.some(
      (other) =>
        other.holder === holder && !other.kept && (other.start - start || +(other.name < name)) > 0,
    )
    const reach = isWorn ? 0 : (figure?.radius ?? 0) + 0.08
    const place = figure
      ? ahead(figure.at, figure.facing + (isInLeft ? 0.8 : -0.8), reach)
      : restingAt(set, at, start, time)
    return { name, holder, at: place, isWorn, isInLeft }
  })
}

/** Seconds before and after an instant within which a move's path is drawn. */
const TRAIL = 4
const AHEAD = 14
const MOST_AHEAD = 6

/** The picked move, those about now, and at the least the next to come. */
export function movesAround({ moves }: SceneTake, time: number, picked?: string): TimedMove[] {
  const walks = moves.filter(({ path }) => path.length > 1)
  const next = least(
    walks.filter(({ end }) => end >= time),
    ({ start }) => start,
  )
  const coming = walks
    .filter(({ start }) => start > time && start < time + AHEAD)
    .slice(0, MOST_AHEAD)
  const isRecent = ({ start, end }: TimedMove) => start <= time && end > time - TRAIL
  return walks.filter(
    (move) => move === next || move.id === picked || isRecent(move) || coming.includes(move),
  )
}
