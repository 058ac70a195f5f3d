// A render's own size and quality are kept beside each shot, where render.py reads them on any farm.
import { mkdirSync, readFileSync, renameSync, rmdirSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { z } from 'zod'
import type { FarmSettings } from '#core/export/farm-settings'
import { FRAME_FILE, resolutionOf } from '#core/export/frames'
import { isSame } from '#core/show/edits/lists'
import { writeWhole } from '../store/files'
import { entryAt, freePath } from '../store/overwriting'
import { type ExportedShot, namesIn } from './shot-folder'

export const QUALITY = 'quality.json'

const qualitySchema = z.object({ resolution: z.tuple([z.int(), z.int()]), samples: z.int() })

function qualityIn(path: string) {
  try {
    return qualitySchema.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return undefined
  }
}

/** What is not stated stays as it was last rendered. Frames of another size or quality are set aside, and it says so. */
export function setQuality(
  { path }: ExportedShot,
  { width, samples }: FarmSettings,
): string | undefined {
  const exported = qualityIn(join(path, 'shot.json'))
  const was = qualityIn(join(path, QUALITY)) ?? exported
  if (!exported || !was) return undefined
  const [wide, high] = exported.resolution
  const sizeAt = (pixels: number) =>
    pixels === wide ? exported.resolution : resolutionOf(pixels, wide / high)
  const now = {
    resolution: width ? sizeAt(width) : was.resolution,
    samples: samples ?? was.samples,
  }
  if (isSame(now, was)) return undefined
  const frames = join(path, FRAME_FILE.folder)
  const placeOf = (quality: typeof now) =>
    `${frames}-${quality.resolution.join('x')}-${quality.samples}`
  const kept = namesIn(frames).length > 0 ? freePath(placeOf(was)) : undefined
  if (kept) renameSync(frames, kept)
  if (isSame(now, exported)) rmSync(join(path, QUALITY))
  else writeWhole(join(path, QUALITY), `${JSON.stringify(now)}\n`)
  if (entryAt(placeOf(now))?.isDirectory()) {
    if (entryAt(frames)) rmdirSync(frames)
    renameSync(placeOf(now), frames)
  } else mkdirSync(frames, { recursive: true })
  return kept && `its frames of another size or quality are kept in ${basename(kept)}`
}
