import type { Delivery } from '#core/export/frames'
import type { Shoot } from '#core/show/show'
import { exportInto, exportInWords } from '../farm/export-folder'
import type { Watch, Workers } from '../workers/pool'

/** Says what it did. */
export async function exportShots(
  workers: Workers,
  shoot: Shoot,
  folder: string,
  delivery: Delivery,
  watch: Watch,
): Promise<string> {
  const write = (draft: string) =>
    workers.run('draftShots', { ...shoot, order: { folder, draft, delivery } }, watch)
  return exportInWords(await exportInto(folder, write))
}
