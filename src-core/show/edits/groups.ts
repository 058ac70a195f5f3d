import { refuseOver } from '../limits'
import { type Editors, found, put, refuseTwin, removeWhere } from './lists'

export const GROUP_EDITS: Editors<'putGroup' | 'removeGroup'> = {
  putGroup(show, { was, group }) {
    const groups = (show.groups ??= [])
    refuseTwin(groups, group.name, was)
    if (was === undefined) refuseOver('groups', groups.length + 1)
    for (const who of group.members)
      found(
        show.cast.find(({ name }) => name === who),
        `character called “${who}”`,
      )
    put(groups, { ...group, members: [...new Set(group.members)] }, ({ name }) => name === was)
  },

  removeGroup: ({ groups = [] }, { name }) => removeWhere(groups, (each) => each.name === name),
}
