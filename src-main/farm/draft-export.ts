import { createHash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { viewAt } from '#core/camera/lens'
import { edlOf, otioOf, shotListOf } from '#core/export/cut-lists'
import * as farm from '#core/export/farm-files'
import {
  type Delivery,
  FIRST_FRAME,
  type Footage,
  footageOf,
  FRAME_FILE,
  framesASecond,
} from '#core/export/frames'
import { glbOf } from '#core/export/gltf'
import { Reel, type Studio } from '#core/export/reel'
import { usdOf } from '#core/export/usd'
import { BadInput } from '#core/show/bad-input'
import type { Rig } from '#core/show/shot'
import type { Staging } from '#core/show/show'
import type { Shot } from '#core/take/take'
import { withFile } from '../store/files'
import { digestAt, digestOf } from '../store/overwriting'
import { estimateShots } from './estimate'
import { isAsNamed, SHARED, SharedFolder } from './shared-folder'
import { shotIn } from './shot-folder'
import { WRITTEN, writtenIn, writtenText } from './written'

export interface Order {
  folder: string
  /** Where to write, until all of it is ready. */
  draft: string
  delivery: Delivery
  /** The path of the show, or of whatever it was read from. */
  show: string
}

export interface Drafted {
  slugs: string[]
  /** Those that are in the draft. The rest are in the folder already, as they should be. */
  changed: string[]
  /** Those of the changed that were not asked for, but would no longer have fitted the rest. */
  unasked: string[]
  frames: number
  /** The names of the shared files that they need. */
  shared: string[]
}

type Files = Record<string, string | Uint8Array>
type Digests = Record<string, string>

const digestsOf = (files: Files): Digests =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [name, digestOf(content)]))

const holds = (folder: string, digests: Digests) =>
  Object.entries(digests).every(([name, digest]) => digestAt(join(folder, name)) === digest)

function writeAll(folder: string, files: Files) {
  mkdirSync(folder, { recursive: true })
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), content, { mode: name.endsWith('.sh') ? 0o777 : 0o666 })
}

/** The USD is slow to make and follows from the rest, so it is made only when it is needed. */
function filesOf(
  footage: Footage,
  studio: Studio,
  rig: Rig,
  delivery: Delivery,
  shared: SharedFolder,
) {
  const [{ shot, start, length }, { handles, rate }] = [footage, delivery]
  const run = { rate: framesASecond(rate), start: start - handles, count: length + 2 * handles }
  const reel = new Reel(studio, run, { rig, viewAt: (time) => viewAt(shot, time, rig) })
  const glb = glbOf(reel, shared)
  const picture = createHash('sha256')
    .update(glb)
    .update(farm.RENDER_SCRIPT + JSON.stringify(farm.lookOf(footage, reel, delivery)))
    .digest('hex')
    .slice(0, 16)
  const files = {
    'shot.glb': glb,
    'render.py': farm.RENDER_SCRIPT,
    'template.json': farm.jobTemplateOf(footage),
    'shot.json': farm.manifestOf(footage, reel, delivery, picture),
  }
  return {
    files,
    usd: () => ({ 'shot.usda': usdOf(reel, FIRST_FRAME, { meshes: shared, pictures: shared }) }),
  }
}

const isChosenIn =
  ({ only }: Delivery) =>
  ({ shot }: Footage) =>
    only?.includes(shot.name) ?? true

export const shotsEstimate = (studio: Studio, shots: Shot[], rig: Rig, delivery: Delivery) =>
  estimateShots(footageOf(shots, delivery).filter(isChosenIn(delivery)), (each, shared) => {
    const { files, usd } = filesOf(each, studio, rig, delivery, shared)
    return Object.values({ ...files, ...usd() }).reduce((sum, { length }) => sum + length, 0)
  })

/** Writes whatever differs from the last export, and touches nothing of that. */
export function draftExport(
  { folder, draft, delivery, show }: Order,
  studio: Studio,
  shots: Shot[],
  { rig, scene }: Staging,
  report: (share: number) => void,
): Drafted {
  const { take } = studio
  const missing = delivery.only?.find((name) => shots.every((shot) => shot.name !== name))
  if (missing !== undefined) throw new BadInput(`the scene has no shot ${missing}`)
  const isChosen = isChosenIn(delivery)
  const shared = new SharedFolder(`../${SHARED}`, join(draft, SHARED))
  // The scene's shots from an earlier export stay in the cut, whether or not they are chosen now.
  const footage = footageOf(shots, delivery).filter(
    (each) => isChosen(each) || shotIn(folder, each.slug)?.scene === take.title,
  )
  const changed: Footage[] = []
  const checked = new Map<string, boolean>()
  const isIntact = (path: string) =>
    checked.get(path) ?? checked.set(path, isAsNamed(path)).get(path)!
  const inUse = new Set<string>()
  for (const each of footage) {
    shared.asked.clear()
    const { files, usd } = withFile(folder, () => filesOf(each, studio, rig, delivery, shared))
    const [old, digests] = [join(folder, each.slug), digestsOf(files)]
    const { files: written, shared: needed = [] } = writtenIn(old) ?? {}
    const wasSame =
      Object.entries(digests).every(([name, digest]) => written?.[name] === digest) &&
      needed.every((name) => isIntact(join(folder, SHARED, name)))
    // The user's changes to a shot that was not chosen are left, as long as it fits the cut.
    if (!wasSame || (isChosen(each) && !holds(old, written!))) {
      const rest = withFile(folder, usd)
      const all = { ...digests, ...digestsOf(rest) }
      if (!holds(old, all)) {
        withFile(folder, () => {
          const path = join(draft, each.slug)
          writeAll(path, {
            ...files,
            ...rest,
            [WRITTEN]: writtenText({ files: all, shared: [...shared.asked].sort() }),
          })
          mkdirSync(join(path, FRAME_FILE.folder))
        })
        changed.push(each)
      }
    }
    for (const name of changed.includes(each) ? [] : needed) inUse.add(name)
    report(each.shot.end / take.duration)
  }
  const lists = {
    'sequence.otio': otioOf(take.title, footage, delivery),
    'sequence.edl': edlOf(take.title, footage, delivery),
    'shots.csv': shotListOf(take, rig, footage, delivery),
    'submit-slurm.sh': farm.slurmScriptOf(footage),
  }
  const origin = digestOf(JSON.stringify([show, scene.id, take.title]))
  withFile(folder, () =>
    writeAll(draft, { ...lists, [WRITTEN]: writtenText({ origin, files: digestsOf(lists) }) }),
  )
  const slugsOf = (some: Footage[]) => some.map(({ slug }) => slug)
  return {
    shared: [...new Set([...inUse, ...shared.digests.keys()])],
    slugs: slugsOf(footage),
    changed: slugsOf(changed),
    unasked: slugsOf(changed.filter((each) => !isChosen(each))),
    frames: footage.reduce((sum, { length }) => sum + length, 0),
  }
}
