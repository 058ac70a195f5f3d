import { BadInput } from '../bad-input'
import { sceneCalled } from '../show'
import { type Editors, found, freshName, put, removeWhere } from './lists'

export const CAMERA_EDITS: Editors<'putShot' | 'removeShots' | 'setCovered' | 'setModel'> = {
  putShot(show, { scene, shot }) {
    if (shot.subjects[1] !== undefined && shot.subjects[0] === shot.subjects[1])
      throw new BadInput('The line runs between two different people.')
    put(sceneCalled(show, scene).shots, shot, ({ id }) => id === shot.id)
  },

  removeShots: (show, { scene, ids }) =>
    removeWhere(sceneCalled(show, scene).shots, ({ id }) => ids.includes(id)),

  setCovered: (show, { scene, covered }) => void (sceneCalled(show, scene).covered = covered),

  /** A file is kept once however many things take it, and is dropped with the last of them. */
  setModel(show, { set, list, name, model }) {
    const items: { name: string; model?: string; bones?: unknown }[] | undefined =
      list === 'cast' ? show.cast : show.sets.find(({ id }) => id === set)?.[list]
    const item = found(
      items?.find((each) => each.name === name),
      name,
    )
    const dropUnused = () => {
      const things = [
        ...show.cast,
        ...show.sets.flatMap(({ pieces, props }) => [...pieces, ...props]),
      ]
      removeWhere(show.models, (kept) => things.every((thing) => thing.model !== kept.name))
    }
    delete item.model
    delete item.bones
    const twin = show.models.find(({ glb }) => glb === model?.glb)
    if (twin) item.model = twin.name
    dropUnused()
    if (!model || twin) return
    const names = show.models.map((kept) => kept.name)
    show.models.push({ ...model, name: (item.model = freshName(model.name, names)) })
  },
}
