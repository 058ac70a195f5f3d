import { put } from '../../show/edits/lists'
import { keyOf } from '../../stagecraft/notes'
import type { Fix, Note, SceneTake } from '../../take/take'
import { type Prepared, repair, takeOfScene, withMoves } from '../pipeline'
import { Ideas } from './ideas'

/** Each is tried by playing the whole scene, since a mark bears on all that follows it. */
const MOST_IDEAS = 5

export const ideasFor = (note: Note, { staging }: Prepared, take: SceneTake): Fix[] =>
  new Ideas(staging, take).for(note).take(MOST_IDEAS).toArray()

/** Makes a fix as the director would, and lets the planner follow. The note's fault must be rarer, and none new or more frequent. */
export function mends({ move }: Fix, note: Note, prepared: Prepared, notes: Note[]): boolean {
  const made = [...prepared.staging.scene.moves]
  put(made, move, ({ id }) => id === move.id)
  const moves = repair(withMoves(prepared, made), { directed: [move] })
  const after = takeOfScene(withMoves(prepared, moves)).notes
  const [old, now] = [Map.groupBy(notes, keyOf), Map.groupBy(after, keyOf)]
  const gain = (key: string) => (old.get(key)?.length ?? 0) - (now.get(key)?.length ?? 0)
  return gain(keyOf(note)) > 0 && now.keys().every((key) => gain(key) >= 0)
}

/** Whether the director has had a hand in where those in a note are. */
function isOnOwnBlocking({ who, by, start }: Note, take: SceneTake, { staging }: Prepared) {
  return (
    staging.scene.byHand ||
    [who, by].some((name) => {
      const last = take.moves.findLast((move) => move.who === name && move.start <= start + 1)
      return last
        ? last.source === 'director'
        : staging.cast.some((each) => each.name === name && each.start)
    })
  )
}

/** A take with a fix for each note on the director's own blocking that has one, or with `isForAll` for any note. */
export function withFixes(take: SceneTake, prepared: Prepared, isForAll = false): SceneTake {
  const fixFor = (note: Note) =>
    ideasFor(note, prepared, take).find((fix) => mends(fix, note, prepared, take.notes))
  const notes = take.notes.map((note) =>
    isForAll || isOnOwnBlocking(note, take, prepared) ? { ...note, fix: fixFor(note) } : note,
  )
  return { ...take, notes }
}
