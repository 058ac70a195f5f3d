import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { BadInput } from '#core/show/bad-input'
import { withFile } from '../store/files'
import { Lock } from '../store/lock'

const WORK = '.apprentice-work'
const WHOLE = { recursive: true, force: true, maxRetries: 5 }

/** Lets one export or submission at a time work in a folder, and lends it a hidden place to draft in. */
export async function aloneIn<T>(folder: string, work: (draft: string) => Promise<T>): Promise<T> {
  const place = join(folder, WORK)
  const lock = withFile(folder, () => {
    mkdirSync(place, { recursive: true })
    return new Lock(place)
  })
  if (!lock.take())
    throw new BadInput(`${folder}: another Apprentice is writing there. Try again when it is done.`)
  try {
    const draft = withFile(folder, () => {
      // Whatever is there was left by a crash.
      rmSync(place, WHOLE)
      mkdirSync(place)
      return mkdtempSync(join(place, 'draft-'))
    })
    return await work(draft)
  } finally {
    rmSync(place, WHOLE)
    lock.release()
  }
}
