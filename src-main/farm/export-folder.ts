import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs'
import { join } from 'node:path'
import { FRAME_FILE } from '#core/export/frames'
import { BadInput } from '#core/show/bad-input'
import { withFile } from '../store/files'
import type { Drafted } from './draft-export'
import { shotIn, SLUG, slugsIn } from './shot-folder'

const DRAFT = '.draft-'
/** Where a shot goes when it is replaced, if it holds frames or anything else that an export did not write. */
const SUPERSEDED = 'superseded'
const WRITTEN = [
  'shot.json',
  'shot.glb',
  'shot.usda',
  'render.py',
  'template.json',
  FRAME_FILE.folder,
]

export interface Exported extends Drafted {
  /** How many shots were set aside. */
  superseded: number
}

const namesIn = (folder: string) => (existsSync(folder) ? readdirSync(folder) : [])

const holdsWork = (shot: string) =>
  namesIn(join(shot, FRAME_FILE.folder)).length > 0 ||
  namesIn(shot).some((name) => !WRITTEN.includes(name))

/** Gives the name that it is kept under, if it is kept. */
function retire(folder: string, draft: string, slug: string): string | undefined {
  const path = join(folder, slug)
  if (!holdsWork(path)) return void renameSync(path, join(draft, `old ${slug}`))
  const stem = `${slug}-${shotIn(folder, slug)?.picture ?? 'unknown'}`
  let name = stem
  for (let copy = 2; existsSync(join(folder, SUPERSEDED, name)); copy++) name = `${stem}-${copy}`
  mkdirSync(join(folder, SUPERSEDED), { recursive: true })
  renameSync(path, join(folder, SUPERSEDED, name))
  return name
}

/** A shot that has only been renamed or renumbered, or changed and changed back, gets its frames again. */
function inheritFrames(folder: string, slug: string) {
  const { picture, path } = shotIn(folder, slug)!
  const twin = namesIn(join(folder, SUPERSEDED))
    .filter((name) => name.includes(picture))
    .map((name) => join(folder, SUPERSEDED, name))
    .find((old) => namesIn(join(old, FRAME_FILE.folder)).length > 0)
  if (!twin) return
  rmdirSync(join(path, FRAME_FILE.folder))
  renameSync(join(twin, FRAME_FILE.folder), join(path, FRAME_FILE.folder))
  if (!holdsWork(twin)) rmSync(twin, { recursive: true })
}

/** Only renames, so that each shot is whole or absent at every instant. */
function adopt(folder: string, draft: string, drafted: Drafted): Exported {
  const { slugs, changed } = drafted
  const drafts = readdirSync(draft)
  const kept = slugsIn(folder)
    .filter((slug) => changed.includes(slug) || !slugs.includes(slug))
    .map((slug) => retire(folder, draft, slug))
  for (const name of drafts) {
    renameSync(join(draft, name), join(folder, name))
    if (SLUG.test(name)) inheritFrames(folder, name)
  }
  const left = namesIn(join(folder, SUPERSEDED))
  if (left.length === 0) rmSync(join(folder, SUPERSEDED), { recursive: true, force: true })
  return { ...drafted, superseded: kept.filter((name) => name && left.includes(name)).length }
}

/** Has `write` fill a hidden draft, and moves that into the folder once it is all there. */
export async function exportInto(
  folder: string,
  write: (draft: string) => Promise<Drafted>,
): Promise<Exported> {
  const draft = withFile(folder, () => {
    if (existsSync(folder) && !statSync(folder).isDirectory())
      throw new BadInput('it is a file, and shots need a folder')
    mkdirSync(folder, { recursive: true })
    const stranger = slugsIn(folder).find((slug) => !shotIn(folder, slug))
    if (stranger && !existsSync(join(folder, 'submit-slurm.sh')))
      throw new BadInput(
        `it holds a ${stranger} that Apprentice did not export. Choose another folder.`,
      )
    for (const name of readdirSync(folder).filter((each) => each.startsWith(DRAFT)))
      rmSync(join(folder, name), { recursive: true, force: true })
    return mkdtempSync(join(folder, DRAFT))
  })
  try {
    const drafted = await write(draft)
    return withFile(folder, () => adopt(folder, draft, drafted))
  } finally {
    rmSync(draft, { recursive: true, force: true, maxRetries: 5 })
  }
}

export function exportInWords({ slugs, changed, frames, superseded }: Exported): string {
  const count = (number: number) => `${number} ${number === 1 ? 'shot' : 'shots'}`
  const aside = `. The frames of ${count(superseded)} that changed are kept in “${SUPERSEDED}”`
  return `${count(slugs.length)}, ${frames} frames: ${changed.length} written, ${slugs.length - changed.length} unchanged${superseded > 0 ? aside : ''}.`
}
