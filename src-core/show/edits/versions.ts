import { current } from 'immer'
import { BadInput } from '../bad-input'
import type { Version } from '../marginalia'
import { type Move, moveIdsAfter } from '../move'
import type { Remark } from '../remark'
import { type Scene, sceneCalled, type Show } from '../show'
import { type Editors, found, freshId, freshName, isSame, removeWhere } from './lists'

const versionOf = (name: string, { lines, moves, remarks }: Scene): Version => ({
  name,
  lines: lines.map(({ id }) => id),
  moves,
  remarks: remarks.filter(({ move }) => move !== undefined),
  strays: [],
})

const isAlike = (a: Remark, b: Remark) =>
  a.kind === b.kind && (a.number ? a.number === b.number : a.text === b.text && a.line === b.line)

/** No remark is taken away. One whose move goes stays on its word, and the version's own come back on theirs. */
function remarksAfter(
  show: Show,
  scene: Scene,
  version: Version,
  kept: Move[],
  ids: Map<string, string>,
) {
  const remarks = scene.remarks.map(({ move, ...remark }): Remark =>
    kept.some(({ id }) => id === move) ? { ...remark, move } : remark,
  )
  const elsewhere = show.scenes.flatMap((each) => (each.id === scene.id ? [] : each.remarks))
  for (const own of version.remarks) {
    const move = ids.get(own.move ?? '')
    const twin = remarks.find((remark) => isAlike(remark, own))
    if (twin && move && twin.line === own.line && twin.word === own.word) twin.move ??= move
    else if (!twin && !elsewhere.some((remark) => isAlike(remark, own)))
      remarks.push({ ...own, id: freshId('r', remarks), move })
  }
  return remarks
}

export const VERSION_EDITS: Editors<'keepVersion' | 'restoreVersion' | 'removeVersion'> = {
  keepVersion(show, { scene: id, name }) {
    const scene = sceneCalled(show, id)
    if (scene.versions.some((version) => version.name === name))
      throw new BadInput(`There is already a version called “${name}”.`)
    scene.versions.push(versionOf(name, current(scene)))
  },

  restoreVersion(show, { scene: id, name }) {
    const draft = sceneCalled(show, id)
    const scene = current(draft)
    const index = scene.versions.findIndex((each) => each.name === name)
    const version = found(scene.versions[index], `version called “${name}”`)
    const covered = new Set(version.lines ?? scene.lines.map((line) => line.id))
    const opens = version.moves.some(({ kind }) => kind === 'place')
    const kept = scene.moves.filter(
      ({ line, kind }) => !covered.has(line) && !(opens && kind === 'place'),
    )
    const nextId = moveIdsAfter([...kept, ...version.moves])
    const ids = new Map(
      version.moves.map((move) => [
        move.id,
        kept.some((each) => each.id === move.id) ? nextId() : move.id,
      ]),
    )
    const order = new Map(scene.lines.map((line, at) => [line.id, at]))
    const moves = [...version.moves.map((move) => ({ ...move, id: ids.get(move.id)! })), ...kept]
    if (kept.length > 0) moves.sort((a, b) => order.get(a.line)! - order.get(b.line)!)

    const taken = scene.versions.map((each) => each.name)
    const replaced = versionOf(freshName(`Before restoring ${name}`.slice(0, 190), taken), scene)
    const isKept = scene.versions.some((each) =>
      isSame(
        [each.lines, each.moves, each.remarks],
        [replaced.lines, replaced.moves, replaced.remarks],
      ),
    )
    if (!isKept && !isSame(moves, scene.moves)) draft.versions.push(replaced)
    Object.assign(draft, {
      composed: true,
      moves,
      remarks: remarksAfter(current(show), scene, version, kept, ids),
    })
    for (const stray of version.strays)
      if (!show.strays.some(({ what, words }) => what === stray.what && words === stray.words))
        show.strays.push({ ...stray, id: freshId('x', show.strays) })
  },

  removeVersion: (show, { scene, name }) =>
    removeWhere(sceneCalled(show, scene).versions, (each) => each.name === name),
}
