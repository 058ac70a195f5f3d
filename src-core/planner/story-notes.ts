// Where any blocking, the director's too, goes against the story.
import { enters, isTraffic } from '../actions/catalogue'
import type { Gloss } from '../breakdown/story/intent'
import { isDeadEnd, placeBehind, samePlace } from '../breakdown/words/places'
import { distance } from '../geometry/point'
import { inProse } from '../show/character'
import type { Staging } from '../show/show'
import type { Note, SceneTake, SpokenLine } from '../take/take'
import { timeOfWord } from '../take/sample'

/** Metres a second behind the set, and how much longer the way round is than the way across. */
const [HURRY, WAY_ROUND] = [2.5, 1.5]
/** Speeches for which someone can be left on without its being noticed. */
const LINGERING = 6

function wrongDoors({ moves, set }: SceneTake, { scene }: Staging): Note[] {
  const doorOf = (id: string) =>
    set.doors.find(({ name }) => name === scene.moves.find((move) => move.id === id)?.door)
  return [...Map.groupBy(moves.filter(isTraffic), ({ who }) => who)].flatMap(([who, own]) =>
    own.flatMap((move, index): Note[] => {
      const exit = own[index - 1]
      const [left, came] = [exit && doorOf(exit.id), doorOf(move.id)]
      if (!enters(move) || !left || !came || left === came) return []
      const seconds = move.start - exit!.end
      // An author who names both doors knows of a way between them.
      const isShutIn =
        move.source !== 'script' &&
        isDeadEnd(placeBehind(left)) &&
        !samePlace(placeBehind(left), placeBehind(came))
      if (!isShutIn && seconds >= (WAY_ROUND * distance(left.at, came.at)) / HURRY) return []
      const why = isShutIn
        ? 'which leads nowhere else'
        : `and has only ${Math.max(0, Math.round(seconds))} s to get round`
      const text = `${inProse(who)} comes in by the ${came.name}, but left by the ${left.name}, ${why}.`
      return [{ kind: 'wrong door', who, start: move.start, end: move.end, move: move.id, text }]
    }),
  )
}

/** Those who are still on for a run of speeches after the story has had them go. */
function lingerers({ lines, appearances }: SceneTake, glosses: Gloss[]): Note[] {
  const needed = new Map(glosses.map(({ line, onstage }) => [line.id, onstage]))
  const isInStory = new Set(glosses.flatMap(({ onstage }) => onstage))
  return appearances.flatMap(({ who, keys }): Note[] => {
    if (!isInStory.has(who)) return []
    const during = lines.filter(({ start }) => start >= keys[0]![0] && start <= keys.at(-1)![0])
    const isNeeded = ({ id }: SpokenLine) => needed.get(id)?.includes(who)
    const idle = during.slice(during.findLastIndex(isNeeded) + 1)
    if (idle.length < LINGERING) return []
    const text = `${inProse(who)} is left on for ${idle.length} speeches, with no part in them.`
    return [{ kind: 'left on', who, start: idle[0]!.start, end: idle.at(-1)!.end, text }]
  })
}

/** One note for each thing that the script uses and the set lacks, with what is done in its place. */
function lacks(take: SceneTake, { scene }: Staging, glosses: Gloss[]): Note[] {
  const uses = glosses.flatMap(({ line, lacks }) =>
    lacks.flatMap((lack) => {
      const own = scene.moves.filter(
        ({ who, ...at }) => who === lack.who && at.line === line.id && at.word === lack.word,
      )
      const instead = own.find(({ seat, door }) => seat ?? door)
      return own.some(({ source }) => source === 'director')
        ? []
        : { ...lack, line: line.id, instead }
    }),
  )
  return [...Map.groupBy(uses, ({ thing }) => thing).values()].map(([first, ...more]) => {
    const { who, thing, line, word, instead } = first!
    const start = timeOfWord(take, line, word)
    const result = instead ? `, so ${inProse(who)} uses the ${instead.seat ?? instead.door}` : ''
    const again =
      more.length > 0
        ? ` It is wanted ${more.length === 1 ? 'once more' : `${more.length} more times`}.`
        : ''
    const text = `The script sends ${inProse(who)} to the ${thing}, and this set has none${result}.${again}`
    return { kind: 'not on the set', who, start, end: start + 1, move: instead?.id, text }
  })
}

export const storyNotes = (take: SceneTake, staging: Staging, glosses: Gloss[]): Note[] => [
  ...wrongDoors(take, staging),
  ...lingerers(take, glosses),
  ...lacks(take, staging, glosses),
]
