import { impossibleIn } from '../body/gaits'
import type { Staging } from '../show/show'
import { findingsIn, keyedNotes, noteOn, recurrences } from '../stagecraft/notes'
import type { Note, SceneTake } from '../take/take'

/** One note for each of the show's gaits that is used here and has had to be clamped. */
function gaitNotes({ moves }: SceneTake, { gaits }: Staging): Note[] {
  return gaits.flatMap((gait) => {
    const [traits, move] = [
      impossibleIn(gait),
      moves.find((each) => each.gait.split('+').includes(gait.name)),
    ]
    if (!move || traits.length === 0) return []
    const text = `No body could do the ${traits.join(' or the ')} of the gait “${gait.name}”, so it is clamped.`
    return { kind: 'gait', who: move.who, start: move.start, end: move.end, text, move: move.id }
  })
}

/** A take with notes on all that the house would find wrong with it. */
export function withNotes(take: SceneTake, staging: Staging): SceneTake {
  const notes = [
    ...take.notes,
    ...gaitNotes(take, staging),
    ...recurrences(findingsIn(take), take).map(([finding, ...again]) => {
      const note = noteOn(finding!, take)
      const more =
        again.length > 0
          ? ` It happens ${again.length === 1 ? 'once more' : `${again.length} more times`} before either moves.`
          : ''
      return { ...note, text: note.text + more }
    }),
  ]
  return { ...take, notes: keyedNotes(notes, take, staging.scene.accepted) }
}
