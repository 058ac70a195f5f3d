// What hangs on a count is kept on the first line of its number, so that no change to a lyric can lose it.
import { indexAt } from '../geometry/sorted'
import { type Count, countOrder, type Music, ticksOf, timeOfCount } from './music'
import type { Remark } from './remark'
import type { Scene } from './show'
import { wordsOf } from './words'

/** A word, or a count of the last number to begin by that word. */
export interface Hung {
  line: string
  word: number
  count?: Count
}

/** Where something hangs, and nothing else of it. */
export const hangerOf = ({ line, word, count }: Hung): Hung => ({ line, word, count })

export type MusicCue = Remark & { music: Music }
type Scored = Pick<Scene, 'lines' | 'remarks'>

/** Seconds, for a guess at which word a count falls on. */
const A_WORD = 0.4

/** The sound cues that are numbers. Each starts at the head of its line. */
export const musicIn = ({ remarks }: Pick<Scene, 'remarks'>) =>
  remarks.filter((cue): cue is MusicCue => !!cue.music)

/** By the id of each line, the last number to begin by then. */
export function musicByLine(scene: Scored): Map<string, MusicCue> {
  const [cues, found] = [musicIn(scene), new Map<string, MusicCue>()]
  let last: MusicCue | undefined
  for (const { id } of cues.length > 0 ? scene.lines : [])
    if ((last = cues.find(({ line }) => line === id) ?? last)) found.set(id, last)
  return found
}

/** Gives the line that anything is kept on. */
export function homesIn(scene: Scored): (item: Hung) => string {
  const music = musicByLine(scene)
  return ({ line, count }) => (count && music.get(line)?.line) ?? line
}

/** Gives a test of whether something hangs where `cue` does. */
export function isOnCue(scene: Scored, cue: Hung): (item: Hung) => boolean {
  const homeOf = homesIn(scene)
  return (item) =>
    homeOf(item) === homeOf(cue) &&
    countOrder(item) === countOrder(cue) &&
    (!!cue.count || item.word === cue.word)
}

/** The same for all that start together in a take. */
export const cueKey = ({ line, word, count }: Hung) => `${count ?? word} ${line}`

/** About when each word of a number comes, with no routing to go by. */
function wordClock({ lines, ties }: Scene, cue: MusicCue, music: Map<string, MusicCue>) {
  const ticks = ticksOf(cue.music)
  const tied = Map.groupBy(ties, ({ line }) => line)
  let time = -A_WORD
  const words = lines
    .filter(({ id }) => music.get(id) === cue)
    .flatMap(({ id: line, kind, text }) =>
      Array.from(
        { length: kind === 'speech' ? Math.max(1, wordsOf(text).length) : 1 },
        (_, word) => {
          const tie = tied.get(line)?.find((each) => each.word === word)
          time = !tie ? time + A_WORD : tie.count ? timeOfCount(ticks, tie.count) : Infinity
          return { line, word, time }
        },
      ),
    )
  for (let at = words.length - 2; at >= 0; at--)
    words[at]!.time = Math.min(words[at]!.time, words[at + 1]!.time)
  return { ticks, words }
}

/** Puts what hangs on a count on about the word where it falls, since the planner goes through a scene word by word. */
export function amongTheWords(scene: Scene): <T extends Hung>(item: T) => T {
  const music = musicByLine(scene)
  const clocks = new Map(musicIn(scene).map((cue) => [cue, wordClock(scene, cue, music)]))
  return (item) => {
    const clock = item.count && clocks.get(music.get(item.line)!)
    if (!clock) return item
    const { line, word } =
      clock.words[indexAt(clock.words, timeOfCount(clock.ticks, item.count!), ({ time }) => time)]!
    return { ...item, line, word }
  }
}

export function withCountsAmongWords(scene: Scene): Scene {
  if (musicIn(scene).length === 0) return scene
  const placed = amongTheWords(scene)
  return { ...scene, moves: scene.moves.map(placed), remarks: scene.remarks.map(placed) }
}
