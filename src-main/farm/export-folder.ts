import { existsSync, mkdirSync, rmdirSync, statSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { BadInput } from '#core/show/bad-input'
import { withFile } from '../store/files'
import { type Aim, isInUse } from '../store/overwriting'
import { adoptDraft } from './adopt-draft'
import type { Drafted } from './draft-export'
import { aloneIn } from './folder-lock'
import { shotIn, slugsIn } from './shot-folder'
import { forgetJob, isRunning, jobsIn, titleOf } from './slurm-jobs'

export interface Exported extends Drafted {
  /** A sentence for whatever was set aside. */
  setAside: string[]
}

/** Gives the outermost folder that it had to make. */
function makeFolder(folder: string) {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new BadInput('it is a file, and shots need a folder. Choose another name.')
  const made = mkdirSync(resolve(folder), { recursive: true })
  const stranger = slugsIn(folder).find((slug) => !shotIn(folder, slug))
  if (stranger && !existsSync(join(folder, 'submit-slurm.sh')))
    throw new BadInput(
      `it holds a ${stranger} that Apprentice did not export. Choose another folder.`,
    )
  return made
}

function unmakeFolder(folder: string, outermost: string) {
  try {
    rmdirSync(folder)
    if (relative(outermost, folder)) unmakeFolder(dirname(folder), outermost)
  } catch {
    // Somebody has put something in it meanwhile.
  }
}

/** A render would go on to put the old shots' frames among the new ones'. */
async function refuseIfRendering(folder: string) {
  const refusal = (who: string, remedy: string) =>
    new BadInput(`${folder}: ${who} is rendering those shots. Wait for it, or ${remedy}.`)
  for (const job of jobsIn(folder))
    if (await isRunning(job))
      throw refusal(titleOf(job), 'cancel it in the Render view or with render --cancel')
  if (slugsIn(folder).some((slug) => shotIn(folder, slug) && isInUse(join(folder, slug))))
    throw refusal('another Apprentice', 'stop it')
}

/** Has `write` fill a hidden draft, and moves that into the folder once it is all there. */
export async function exportInto(
  folder: string,
  write: (draft: string) => Promise<Drafted>,
  aim: Aim,
): Promise<Exported> {
  const made = withFile(folder, () => makeFolder(folder))
  return aloneIn(folder, async (draft) => {
    await refuseIfRendering(folder)
    const drafted = await write(draft)
    await refuseIfRendering(folder)
    const setAside = withFile(folder, () => adoptDraft(folder, draft, drafted, aim))
    if (drafted.changed.length > 0) jobsIn(folder).forEach(forgetJob)
    return { ...drafted, setAside }
  }).catch((error: unknown) => {
    if (made) unmakeFolder(resolve(folder), made)
    throw error
  })
}

export function exportInWords({ slugs, changed, unasked, frames, setAside }: Exported): string {
  const shots = `${slugs.length} ${slugs.length === 1 ? 'shot' : 'shots'}`
  const others = `So that the folder is one cut, ${unasked.join(', ')} had to be written again too.`
  return [
    `${shots}, ${frames} frames: ${changed.length} written, ${slugs.length - changed.length} unchanged.`,
    ...(unasked.length > 0 ? [others] : []),
    ...setAside,
  ].join(' ')
}
