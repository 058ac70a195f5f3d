import { BadInput } from '../bad-input'
import { matterOf } from '../ruling'
import { sceneCalled } from '../show'
import { type Editors, put, removeWhere } from './lists'

export const STORY_EDITS: Editors<'putRuling' | 'removeRuling' | 'putPreset'> = {
  putRuling(show, { scene, ruling }) {
    put(sceneCalled(show, scene).rulings, ruling, (each) => matterOf(each) === matterOf(ruling))
  },

  removeRuling: (show, { scene, ruling }) =>
    removeWhere(sceneCalled(show, scene).rulings, (each) => matterOf(each) === matterOf(ruling)),

  putPreset(show, { scene, prop }) {
    if (prop.holder && show.cast.every(({ name }) => name !== prop.holder))
      throw new BadInput(`The show has no character called “${prop.holder}”.`)
    const preset = { ...prop, isSettled: true as const }
    put(sceneCalled(show, scene).presets, preset, ({ name }) => name === prop.name)
  },
}
