// Who and what each stretch of the play needs: for a rehearsal call, and for when someone is away.
import { type Character, inProse } from '../show/character'
import { isSame } from '../show/edits/lists'
import type { Scene } from '../show/show'
import { type SceneTake, type Span, speakersOf } from '../take/take'
import { cueOf, runningTime } from './charts'

/** A run of lines with the same people, on one page of the script. */
export interface Stretch extends Span {
  page?: string
  /** Its first words. */
  cue: string
  people: string[]
  /** The speaker of each speech. */
  voices: string[]
  props: { name: string; who?: string }[]
  /** What two do together, such as an embrace. */
  contacts: { who: string; partner: string; notation: string }[]
}

export interface SceneNeeds {
  id: string
  title: string
  stretches: Stretch[]
}

export function needsOf(scene: Scene, take: SceneTake): SceneNeeds {
  const stretches: Stretch[] = []
  const lines = new Map(scene.lines.map((line) => [line.id, line]))
  const spoken = new Map(take.lines.map((line) => [line.id, line]))
  const isPart = (who: string) => take.cast.some(({ name }) => name === who)
  take.cues.forEach(({ line: id, start }, at) => {
    const [line, end] = [lines.get(id)!, Math.max(start, take.cues[at + 1]?.start ?? take.duration)]
    const voices = (spoken.has(id) ? speakersOf(spoken.get(id)!) : []).filter(isPart)
    const on = take.appearances.filter(({ keys }) => keys[0]![0] < end && keys.at(-1)![0] > start)
    const people = [...new Set([...on.map(({ who }) => who), ...voices])].sort()
    const page = line.page ?? stretches.at(-1)?.page
    if (stretches.at(-1)?.page !== page || !isSame(stretches.at(-1)?.people, people))
      stretches.push({
        start,
        end,
        page,
        cue: cueOf(scene, { line: id, word: 0 }),
        people,
        voices: [],
        props: [],
        contacts: [],
      })
    stretches.at(-1)!.end = end
    stretches.at(-1)!.voices.push(...voices)
  })
  for (const stretch of stretches) {
    const { start, end, people } = stretch
    const moves = take.moves.filter((move) => start <= move.start && move.start < end)
    const handled = scene.moves.filter(
      ({ id, prop }) => prop && moves.some((move) => move.id === id),
    )
    const held = take.props.flatMap(({ name, spells }) => {
      const { holder } = spells.findLast((spell) => spell.start <= start) ?? {}
      return holder && people.includes(holder) ? { name, who: holder } : []
    })
    stretch.props = [...held, ...handled.map(({ prop, who }) => ({ name: prop!, who }))]
    stretch.contacts = moves.flatMap(({ who, partner, notation }) =>
      partner ? { who, partner, notation } : [],
    )
  }
  return { id: scene.id, title: scene.title, stretches }
}

export const listed = (items: string[]) => [...new Set(items)].join(', ')

/** The runs of stretches that pass a test. */
export function runsOf(stretches: Stretch[], test: (stretch: Stretch) => boolean): Stretch[][] {
  const runs: Stretch[][] = []
  stretches.forEach((stretch, at) => {
    if (!test(stretch)) return
    if (at === 0 || runs.at(-1)?.at(-1) !== stretches[at - 1]) runs.push([])
    runs.at(-1)!.push(stretch)
  })
  return runs
}

/** Where a run is, as a stage manager would find it. */
export function placeOfRun(run: Stretch[]): string {
  const [first, last] = [run[0]!, run.at(-1)!]
  const pages =
    first.page && (first.page === last.page ? `p. ${first.page}` : `pp. ${first.page}–${last.page}`)
  return [pages, `${runningTime(first.start)} to ${runningTime(last.end)}`, first.cue]
    .filter(Boolean)
    .join(' · ')
}

export const actorOf = (cast: Character[], who: string) =>
  cast.find(({ name }) => name === who)?.actor ?? inProse(who)
