import { resolve } from 'node:path'
import type { Delivery } from '#core/export/frames'
import type { Shoot } from '#core/show/show'
import { exportInto, exportInWords } from '../farm/export-folder'
import type { Aim } from '../store/overwriting'
import type { Watch, Workers } from '../workers/pool'

/** Says what it did. The first of the inputs tells this show's shots from another's. */
export async function exportShots(
  workers: Workers,
  shoot: Shoot,
  folder: string,
  delivery: Delivery,
  watch: Watch,
  aim: Aim,
): Promise<string> {
  const show = aim.inputs?.[0] ? resolve(aim.inputs[0]) : ''
  const write = (draft: string) =>
    workers.run('draftShots', { ...shoot, order: { folder, draft, delivery, show } }, watch)
  return exportInWords(await exportInto(folder, write, aim))
}
