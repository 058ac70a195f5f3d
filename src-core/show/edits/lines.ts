import { current } from 'immer'
import { BadInput } from '../bad-input'
import { type Scene, sceneCalled, type Show } from '../show'
import { bare, Carrier, HANGERS } from './carry-over'
import { type Editors, found, isSame, put } from './lists'

/** The id that the author's copy of a line has once the director has cut it, since its own may be used again. */
export const CUT = 'cut'

export function indexOfLine(scene: Scene, id: string): number {
  const index = scene.lines.findIndex((line) => line.id === id)
  return found(index < 0 ? undefined : index, 'such line')
}

/** These change only the lines. `followWords` then moves what hangs on them, so that one speech can become two. */
export const LINE_EDITS: Editors<'putLine' | 'removeLine'> = {
  putLine(show, { scene: id, line, after }) {
    const scene = sceneCalled(show, id)
    if (!line.text.trim() && (line.kind === 'direction' || line.directions.length === 0))
      throw new BadInput('A line needs some words.')
    const old = scene.lines.find((each) => each.id === line.id)
    if (old)
      return put(scene.lines, old.page ? { ...line, page: old.page } : line, (each) => each === old)
    if (current(show).scenes.some(({ lines }) => lines.some((each) => each.id === line.id)))
      throw new BadInput('That line is in another scene.')
    scene.lines.splice(after === undefined ? 0 : indexOfLine(scene, after) + 1, 0, line)
  },

  removeLine(show, { scene: id, line }) {
    const scene = sceneCalled(show, id)
    const index = indexOfLine(scene, line)
    if (scene.lines.length === 1)
      throw new BadInput('A scene needs at least one line. Join it to another instead.')
    scene.lines.splice(index, 1)
    current(show).asWritten?.forEach((written, at) => {
      const lines = written.lines.map((each) => (each.id === line ? { ...each, id: CUT } : each))
      if (written.lines.some(({ id }) => id === line)) show.asWritten![at] = { ...written, lines }
    })
  },
}

/** Puts everything in a draft of the show back on its word, after some line edits have been made to `before`. */
export function followWords(show: Show, before: Show) {
  const now = current(show)
  const changed = [...now.scenes.keys()].filter(
    (at) => now.scenes[at]!.lines !== before.scenes[at]!.lines,
  )
  const scenes = changed.map((at) => bare(now.scenes[at]!))
  const carrier = new Carrier(
    before,
    changed.map((at) => before.scenes[at]!),
    scenes,
  )
  changed.forEach((at, index) => carrier.carry(before.scenes[at]!, scenes[index]))
  changed.forEach((at, index) => {
    for (const list of HANGERS)
      if (!isSame(now.scenes[at]![list], scenes[index]![list]))
        Object.assign(show.scenes[at]!, { [list]: scenes[index]![list] })
  })
  if (!isSame(now.strays, carrier.strays)) show.strays = carrier.strays
}
