import { BadInput } from '../bad-input'
import { type Editors, found, put, refuseTwin, removeWhere } from './lists'

const MOST_GROUPS = 200

export const GROUP_EDITS: Editors<'putGroup' | 'removeGroup'> = {
  putGroup(show, { was, group }) {
    const groups = (show.groups ??= [])
    refuseTwin(groups, group.name, was)
    if (was === undefined && groups.length >= MOST_GROUPS)
      throw new BadInput(`A show may have at most ${MOST_GROUPS} groups.`)
    for (const who of group.members)
      found(
        show.cast.find(({ name }) => name === who),
        `character called “${who}”`,
      )
    put(groups, { ...group, members: [...new Set(group.members)] }, ({ name }) => name === was)
  },

  removeGroup: ({ groups = [] }, { name }) => removeWhere(groups, (each) => each.name === name),
}
