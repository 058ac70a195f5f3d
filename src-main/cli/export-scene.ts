import { createReadStream } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { estimateInWords } from '#core/export/frames'
import { BadInput } from '#core/show/bad-input'
import { DRAFTS } from '../farm/scene-file'
import { type Exporting, exportSceneFile, exportShots, withSceneFile } from '../host/export-scene'
import type { Aim } from '../store/overwriting'
import type { Export } from '../workers/camera-jobs'
import { Workers } from '../workers/pool'
import { interruptible } from './interruption'

/** Seconds. An export that is quicker says nothing of its progress. */
const LONG = 10

/** On standard error, a line for each tenth. */
function telling(signal: AbortSignal): Exporting {
  let [isLong, told] = [false, 0]
  return {
    signal,
    foretell(estimate) {
      isLong = estimate.seconds > LONG
      if (isLong) console.error(`apprentice: ${estimateInWords(estimate)} Ctrl + C stops it.`)
    },
    report(share) {
      const tenths = Math.floor(10 * share)
      if (isLong && tenths > told) console.error(`apprentice: ${10 * (told = tenths)}%`)
    },
  }
}

/** With no `output`, to standard output. */
export const exportCommand = (
  workers: Workers,
  job: Export,
  output: string | undefined,
  aim: Aim,
) =>
  interruptible(async (signal) => {
    const [{ format, delivery }, watch] = [job, telling(signal)]
    if (format === 'shots') {
      if (!output) throw new BadInput('shots need a folder, so -o cannot be -')
      return console.log(await exportShots(workers, job, output, delivery, watch, aim))
    }
    if (output) {
      const setAside = await exportSceneFile(workers, { ...job, format }, output, watch, aim)
      return void (setAside && console.error(`apprentice: ${setAside}`))
    }
    await withSceneFile(
      workers,
      { ...job, format },
      join(tmpdir(), 'scene'),
      watch,
      async (draft, lacksPictures) => {
        if (lacksPictures)
          console.error(
            'apprentice: its pictures are left out, since they need a folder. Name a file with -o.',
          )
        await pipeline(createReadStream(join(draft, DRAFTS.file)), process.stdout, {
          end: false,
        }).catch((error: NodeJS.ErrnoException) => {
          if (error.code !== 'EPIPE') throw error
        })
      },
    )
  })
