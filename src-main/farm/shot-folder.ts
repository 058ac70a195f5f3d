import { closeSync, fstatSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { SHOT_FORMAT } from '#core/export/farm-files'
import { FIRST_FRAME, FRAME_FILE } from '#core/export/frames'
import { BadInput } from '#core/show/bad-input'
import { withFile } from '../store/files'

export const SLUG = /^sh\d+$/

const frameSchema = z.int().min(FIRST_FRAME).max(1_000_000)
const manifestSchema = z.object({
  format: z.literal(SHOT_FORMAT),
  title: z.string(),
  scene: z.string().optional(),
  picture: z.string().regex(/^[0-9a-f]{16}$/),
  frames: z.tuple([frameSchema, frameSchema]),
})

export type ExportedShot = z.infer<typeof manifestSchema> & { slug: string; path: string }

/** A shot with the frames that it lacks. */
export interface Unfinished {
  shot: ExportedShot
  missing: number[]
}

/** None where there is no folder to read. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

/** Nothing where the folder is not a shot of ours. */
export function shotIn(folder: string, slug: string): ExportedShot | undefined {
  const path = join(folder, slug)
  try {
    const text = readFileSync(join(path, 'shot.json'), 'utf8')
    return { ...manifestSchema.parse(JSON.parse(text)), slug, path }
  } catch {
    return undefined
  }
}

export const slugsIn = (folder: string) =>
  withFile(folder, () => readdirSync(folder))
    .filter((name) => SLUG.test(name))
    .sort((a, b) => Number(a.slice(2)) - Number(b.slice(2)))

/** `names` picks some, as "010" or "sh010". */
export function shotsIn(folder: string, names?: string[]): ExportedShot[] {
  const all = slugsIn(folder)
  if (all.length === 0)
    throw new BadInput(`${folder}: it holds no shots. Export some with --format shots.`)
  const slugs = names?.map((name) => (SLUG.test(name) ? name : `sh${name.padStart(3, '0')}`)) ?? all
  return [...new Set(slugs)].map((slug) => {
    if (!all.includes(slug)) throw new BadInput(`${folder}: it has no shot ${slug}`)
    const shot = shotIn(folder, slug)
    if (shot) return shot
    throw new BadInput(
      `${join(folder, slug, 'shot.json')}: it is missing or damaged. Export again.`,
    )
  })
}

export const framesOf = ({ frames: [first, last] }: ExportedShot) =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at)

export const pictureOf = ({ path }: ExportedShot, frame: number) =>
  join(path, FRAME_FILE.folder, `${FRAME_FILE.prefix}${frame}${FRAME_FILE.suffix}`)

const PNG_END = Buffer.from('49454e44ae426082', 'hex')

export function isWholePicture(path: string): boolean {
  let file: number | undefined
  try {
    const end = Buffer.alloc(PNG_END.length)
    file = openSync(path, 'r')
    readSync(file, end, 0, end.length, Math.max(0, fstatSync(file).size - end.length))
    return end.equals(PNG_END)
  } catch {
    return false
  } finally {
    if (file !== undefined) closeSync(file)
  }
}
