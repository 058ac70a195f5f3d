import type { Gloss } from '../breakdown/story/intent'
import { inProse } from '../show/character'
import type { Note, SpokenLine } from '../take/take'
import type { Body } from './body'

/** One note for each run of lines that someone has while they are not on stage. To begin or finish one from off is no fault. */
export function absences(glosses: Gloss[], lines: SpokenLine[], bodies: Body[]): Note[] {
  const isSeenIn = ({ speaker, start, end }: SpokenLine) =>
    bodies.some((body) => body.who === speaker && (body.stayAt(start) ?? body.stayAt(end)))
  const meantOff = new Set(glosses.filter(({ offstage }) => offstage).map(({ line }) => line.id))
  const runs: SpokenLine[][] = []
  const open = new Map<string, SpokenLine[]>()
  for (const line of lines.filter(({ id }) => !meantOff.has(id)))
    if (!line.offstage || isSeenIn(line)) open.delete(line.speaker)
    else if (open.has(line.speaker)) open.get(line.speaker)!.push(line)
    else runs.push(open.set(line.speaker, [line]).get(line.speaker)!)
  return runs.map((run) => {
    const { speaker, speakers, start, end } = run[0]!
    const count = run.length === 1 ? 'a line' : `${run.length} lines from here on`
    const text = `${inProse(speaker)} has ${count} but is not on stage.`
    return { kind: 'absent', who: speakers?.[0] ?? speaker, start, end, text }
  })
}

/** Parts that one actor doubles cannot be on stage together. */
export function doublings(bodies: Body[], duration: number): Note[] {
  const spansOf = ({ stays }: Body) =>
    stays.map(
      ({ steps, ended }) => [steps[0]!.time, ended ? steps.at(-1)!.time : duration] as const,
    )
  return bodies.flatMap((body, index) =>
    bodies
      .slice(0, index)
      .filter(({ character }) => character.actor && character.actor === body.character.actor)
      .flatMap((other) =>
        spansOf(body)
          .flatMap((mine) =>
            spansOf(other).map((theirs) => [
              Math.max(mine[0], theirs[0]),
              Math.min(mine[1], theirs[1]),
            ]),
          )
          .filter(([start, end]) => start! < end!)
          .map(([start, end]): Note => {
            const text = `${inProse(body.who)} and ${inProse(other.who)} are doubled, but are on stage together.`
            return { kind: 'doubled', who: body.who, start: start!, end: end!, text }
          }),
      ),
  )
}
