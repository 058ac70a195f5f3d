import { type Paper, PAPERS } from '#core/export/paperwork'
import type { Entry } from '../state/commands'
import * as files from '../state/file-actions'
import { useSelection } from '../state/selection'
import { useWorkspace } from '../state/workspace'

export function exportCommands(): Entry[][] {
  const [workspace, { figures }] = [useWorkspace(), useSelection()]
  return [
    (Object.keys(PAPERS) as Paper[]).map((paper) => [
      `print.${paper}`,
      `${PAPERS[paper][0]}…`,
      paper === 'promptbook' ? 'Mod+P' : '',
      () => (workspace.paper = paper),
    ]),
    [
      ['exportShots', 'Export the shots…', 'Mod+Shift+E', () => (workspace.dialog = 'export')],
      ['video', 'Make a video…', '', () => (workspace.dialog = 'video')],
      ['exportGltf', 'Export the scene as glTF…', '', () => (workspace.dialog = 'export glTF')],
      [
        'exportBvh',
        'Export the selected figure as BVH',
        '',
        () => files.exportBvh(figures[0]!),
        { enabled: figures.length === 1 },
      ],
    ],
    [['export', 'Export the source', 'Mod+E', files.exportSource]],
  ]
}
