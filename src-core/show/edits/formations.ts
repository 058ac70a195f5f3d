import { refuseOver } from '../limits'
import { type Editors, found, refuseTwin, removeWhere } from './lists'

export const FORMATION_EDITS: Editors<'keepFormation' | 'dropFormation' | 'setNumberLine'> = {
  keepFormation(show, { formation }) {
    refuseTwin((show.formations ??= []), formation.name, undefined)
    refuseOver('kept formations', show.formations.push(formation))
  },

  dropFormation: ({ formations = [] }, { name }) =>
    removeWhere(formations, (each) => each.name === name),

  setNumberLine({ sets }, { set: id, numberLine }) {
    const set = found(
      sets.find((each) => each.id === id),
      'such set',
    )
    if (numberLine) set.numberLine = numberLine
    else delete set.numberLine
  },
}
