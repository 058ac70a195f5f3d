import { leaves } from '#core/actions/catalogue'
import { roundedPoint } from '#core/geometry/point'
import { contains } from '#core/geometry/polygon'
import type { Move } from '#core/show/move'
import { figuresAt, timeOfWord } from '#core/take/sample'
import { useMessages } from '../state/messages'
import { useScene } from '../state/scene-store'
import { useSelection } from '../state/selection'
import { useShow } from '../state/show-store'
import { useWorkspace } from '../state/workspace'
import { scenesChanged } from '#core/knowledge/following'

export function writeLine(isNew: boolean) {
  const selection = useSelection()
  const last = useScene().scene!.lines.at(-1)?.id ?? ''
  const line = isNew ? (selection.lines.at(-1) ?? last) : selection.cue()!.line
  useWorkspace().writing = { line, isNew }
}

export const deleteLine = () =>
  useShow().edit('Delete a line', {
    kind: 'removeLine',
    scene: useScene().id,
    line: useSelection().cue()!.line,
  })

export function turnScene(step: number) {
  const [scenes, all] = [useScene(), useShow().show!.scenes]
  const next = all[all.findIndex(({ id }) => id === scenes.id) + step]
  if (next) scenes.turnTo(next.id)
}

/** The new scene opens with everyone where the old one has left them. */
export async function splitScene() {
  const scenes = useScene()
  const take = scenes.take!
  const { line } = useSelection().cue()!
  const order = scenes.scene!.lines.map(({ id }) => id)
  const earlier = take.moves.filter((move) => order.indexOf(move.line) < order.indexOf(line))
  const opening = take.cast.flatMap(({ name: who }): Move[] => {
    const last = earlier.findLast((move) => move.who === who)
    const time = last?.end ?? Math.max(0, timeOfWord(take, line, 0) - 0.01)
    const figure = !(last && leaves(last)) && figuresAt(take, time).find((each) => each.who === who)
    if (!figure) return []
    const seat = take.set.pieces.find(
      ({ use, outline }) => use === 'seat' && contains(outline, figure.at),
    )?.name
    return [
      {
        id: 'new',
        who,
        kind: 'place',
        source: 'planner',
        line,
        word: 0,
        to: roundedPoint(figure.at),
        seat,
      },
    ]
  })
  if (
    await useShow().edit('Split the scene', { kind: 'splitScene', scene: scenes.id, line, opening })
  )
    turnScene(1)
}

export const joinScenes = () =>
  useShow().edit('Join two scenes', { kind: 'joinScenes', scene: useScene().id })

export function moveScene(step: number) {
  const [shows, scenes] = [useShow(), useScene()]
  const to = shows.show!.scenes.findIndex(({ id }) => id === scenes.id) + step
  scenes.turnTo(scenes.id)
  return shows.edit(
    'Move a scene',
    ...scenesChanged(shows.show!, { kind: 'moveScene', scene: scenes.id, to }),
  )
}

export async function deleteScene() {
  const [shows, scenes] = [useShow(), useScene()]
  const [{ id: scene, title }, all] = [scenes.scene!, shows.show!.scenes]
  const at = all.findIndex(({ id }) => id === scene)
  if (
    !(await shows.edit(
      'Delete a scene',
      ...scenesChanged(shows.show!, { kind: 'removeScene', scene }),
    ))
  )
    return
  scenes.turnTo((all[at + 1] ?? all[at - 1]!).id)
  useMessages().say(`“${title}” is deleted, with its blocking. Undo brings it back.`)
}

export function addScene() {
  const [shows, scene] = [useShow(), useScene().id]
  useMessages().ask({
    ...{ title: 'Add a scene after this one', label: 'Title', action: 'Add' },
    ...{ value: `Scene ${shows.show!.scenes.length + 1}`, place: { scene, command: 'addScene' } },
    async accept(title) {
      const isAdded = await shows.edit('Add a scene', { kind: 'addScene', scene, title })
      if (isAdded) turnScene(1)
      return isAdded
    },
  })
}

export function renameScene() {
  const { id: scene, title: value } = useScene().scene!
  useMessages().ask({
    ...{ title: 'Rename the scene', label: 'Title', value, action: 'Rename' },
    place: { scene, command: 'renameScene' },
    accept: (title) => useShow().edit('Rename the scene', { kind: 'renameScene', scene, title }),
  })
}

export function renameShow() {
  const shows = useShow()
  useMessages().ask({
    ...{ title: 'Rename the show', label: 'Title', value: shows.show!.title, action: 'Rename' },
    place: { command: 'renameShow' },
    accept: (title) => shows.edit('Rename the show', { kind: 'setShow', title }),
  })
}
