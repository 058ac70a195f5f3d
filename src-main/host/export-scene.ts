// Exports that go to the disk. Each is sized up first, and is then drafted out of sight, so that it is whole or absent.
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join, parse, resolve } from 'node:path'
import type { Delivery, Estimate } from '#core/export/frames'
import { BadInput } from '#core/show/bad-input'
import type { Shoot } from '#core/show/show'
import { refuseUnlessRoom } from '../farm/estimate'
import { exportInto, exportInWords } from '../farm/export-folder'
import { DRAFTS, type SceneFormat } from '../farm/scene-file'
import { aboutFile, withFile } from '../store/files'
import { folderOf, moveOutput } from '../store/output-file'
import { type Aim, checkPlace } from '../store/overwriting'
import type { Export } from '../workers/camera-jobs'
import { type Watch, Workers } from '../workers/pool'

export interface Exporting extends Watch {
  /** Hears what it will come to, before it starts. */
  foretell?(estimate: Estimate): void
}

async function checkRoom(
  workers: Workers,
  job: Export,
  place: string,
  { signal, foretell }: Exporting,
) {
  const estimate = await workers.run('estimate', job, { signal })
  // A glTF's buffer is written once by itself, and again behind its JSON.
  withFile(place, () =>
    refuseUnlessRoom(place, estimate.bytes * (job.format.startsWith('gl') ? 2 : 1)),
  )
  foretell?.(estimate)
}

/** Says what it did. The first of the inputs tells this show's shots from another's. */
export async function exportShots(
  workers: Workers,
  shoot: Shoot,
  folder: string,
  delivery: Delivery,
  watch: Exporting,
  aim: Aim,
): Promise<string> {
  const show = aim.inputs?.[0] ? resolve(aim.inputs[0]) : ''
  const job = { ...shoot, format: 'shots', delivery } as const
  await checkRoom(workers, job, folder, watch)
  const write = (draft: string) =>
    workers.run('draftShots', { ...shoot, order: { folder, draft, delivery, show } }, watch)
  return exportInWords(await exportInto(folder, write, aim))
}

type SceneExport = Export & { format: SceneFormat }

/** Drafts a scene's file in a folder, and has `use` take it. `lacksPictures` if it has some, and `pictures` names no folder for them. */
export async function withSceneFile<T>(
  workers: Workers,
  job: SceneExport & { pictures?: string },
  place: string,
  watch: Exporting,
  use: (draft: string, lacksPictures: boolean) => T | Promise<T>,
): Promise<T> {
  await checkRoom(workers, job, place, watch)
  const draft = withFile(place, () => {
    mkdirSync(folderOf(place), { recursive: true })
    return mkdtempSync(join(folderOf(place), '.apprentice-'))
  })
  try {
    const drafting = workers.run('draftScene', { ...job, draft }, watch)
    return await use(
      draft,
      await drafting.catch((error: unknown) => Promise.reject(aboutFile(place, error))),
    )
  } finally {
    rmSync(draft, { recursive: true, force: true, maxRetries: 5 })
  }
}

/** Says so if it set a file aside. A USD file's pictures go in a folder beside it. */
export function exportSceneFile(
  workers: Workers,
  job: SceneExport,
  path: string,
  watch: Exporting,
  aim: Aim,
) {
  if (job.format === 'usd' && /\.usd[cz]$/i.test(path))
    throw new BadInput(`${path}: USD is written as text, so its name should end in .usda`)
  checkPlace(path, aim)
  const pictures = `${parse(path).name.replace(/[^\p{L}\d]+/gu, '-')}-pictures`
  return withSceneFile(workers, { ...job, pictures }, path, watch, (draft) =>
    withFile(path, () => {
      const drafted = join(draft, DRAFTS.pictures)
      if (existsSync(drafted))
        cpSync(drafted, join(folderOf(path), pictures), { recursive: true, force: false })
      return moveOutput(path, join(draft, DRAFTS.file), aim)
    }),
  )
}
