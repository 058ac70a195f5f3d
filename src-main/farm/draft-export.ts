import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { viewAt } from '#core/camera/lens'
import { edlOf, otioOf, shotListOf } from '#core/export/cut-lists'
import * as farm from '#core/export/farm-files'
import {
  type Delivery,
  FIRST_FRAME,
  type Footage,
  footageOf,
  framesASecond,
} from '#core/export/frames'
import { gltfOf } from '#core/export/gltf'
import { reelOf, type Studio } from '#core/export/reel'
import { usdOf } from '#core/export/usd'
import { BadInput } from '#core/show/bad-input'
import type { Rig } from '#core/show/shot'
import type { Shot } from '#core/take/take'
import { withFile } from '../store/files'

export interface Order {
  folder: string
  /** Where to write, until all of it is ready. */
  draft: string
  delivery: Delivery
}

export interface Drafted {
  slugs: string[]
  /** Those that are in the draft. The rest are in the folder already, as they should be. */
  changed: string[]
  frames: number
}

type Files = Record<string, string | Uint8Array>

function holds(folder: string, files: Files): boolean {
  return Object.entries(files).every(
    ([name, content]) =>
      existsSync(join(folder, name)) &&
      readFileSync(join(folder, name)).equals(Buffer.from(content)),
  )
}

function writeAll(folder: string, files: Files) {
  mkdirSync(folder, { recursive: true })
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), content, { mode: name.endsWith('.sh') ? 0o777 : 0o666 })
}

/** Writes whatever differs from the last export, and touches nothing of that. */
export async function draftExport(
  { folder, draft, delivery }: Order,
  studio: Studio,
  shots: Shot[],
  rig: Rig,
  report: (share: number) => void,
): Promise<Drafted> {
  const { take } = studio
  const missing = delivery.only?.find((name) => shots.every((shot) => shot.name !== name))
  if (missing !== undefined) throw new BadInput(`the scene has no shot ${missing}`)
  const isChosen = ({ shot }: Footage) => delivery.only?.includes(shot.name) ?? true
  // Those that an earlier export wrote stay, whether or not they are chosen now.
  const footage = footageOf(shots, delivery).filter(
    (each) => isChosen(each) || existsSync(join(folder, each.slug)),
  )
  const changed: string[] = []
  for (const each of footage.filter(isChosen)) {
    const { shot, slug, start, length } = each
    const { handles, rate } = delivery
    const run = { rate: framesASecond(rate), start: start - handles, count: length + 2 * handles }
    const reel = reelOf(studio, run, { rig, viewAt: (time) => viewAt(shot, time, rig) })
    const glb = await gltfOf(reel)
    const picture = createHash('sha256')
      .update(glb)
      .update(farm.RENDER_SCRIPT + JSON.stringify(farm.lookOf(each, reel, delivery)))
      .digest('hex')
      .slice(0, 16)
    const files = {
      'shot.glb': glb,
      'render.py': farm.RENDER_SCRIPT,
      'template.json': farm.jobTemplateOf(each),
      'shot.json': farm.manifestOf(each, reel, delivery, picture),
    }
    withFile(folder, () => {
      if (holds(join(folder, slug), files) && existsSync(join(folder, slug, 'shot.usda'))) return
      writeAll(join(draft, slug), { 'shot.usda': usdOf(reel, FIRST_FRAME), ...files })
      mkdirSync(join(draft, slug, 'frames'))
      changed.push(slug)
    })
    report(shot.end / take.duration)
  }
  const lists = Object.entries({
    'sequence.otio': otioOf(take.title, footage, delivery),
    'sequence.edl': edlOf(take.title, footage, delivery),
    'shots.csv': shotListOf(take, rig, footage, delivery),
    'submit-slurm.sh': farm.slurmScriptOf(footage),
  })
  withFile(folder, () =>
    writeAll(
      draft,
      Object.fromEntries(lists.filter(([name, text]) => !holds(folder, { [name]: text }))),
    ),
  )
  const frames = footage.reduce((sum, { length }) => sum + length, 0)
  return { slugs: footage.map(({ slug }) => slug), changed, frames }
}
