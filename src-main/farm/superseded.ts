import { readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { FRAME_FILE } from '#core/export/frames'
import { digestAt, entryAt, isExpendable } from '../store/overwriting'
import type { Moves } from './moves'
import { QUALITY } from './quality'
import { namesIn, shotIn, SLUG } from './shot-folder'
import { WRITTEN, writtenIn } from './written'

/** Where a shot goes when it is replaced, if anything would be lost with it. */
export const SUPERSEDED = 'superseded'
/** Within that, where the parts of an export go if they are not known to be this scene's. */
export const EARLIER = 'earlier-export'

const RETIRED = /^sh\d+-[0-9a-f]{16}(-\d+)?$/

/** Whether a shot has frames, or anything that is not as an export wrote it. `replaceable` files do not count. */
export function holdsWork(shot: string, replaceable: string[] = []): boolean {
  if (!entryAt(shot)?.isDirectory()) return true
  const written = writtenIn(shot)?.files
  return readdirSync(shot, { withFileTypes: true }).some((entry) => {
    const [{ name }, path] = [entry, join(shot, entry.name)]
    if (name === FRAME_FILE.folder) return !entry.isDirectory() || readdirSync(path).length > 0
    if (name === WRITTEN) return !written
    if (replaceable.includes(name)) return !entry.isFile()
    return !written?.[name] || !isExpendable(path, written[name])
  })
}

/** The shots that exports have set aside in a folder. */
export function supersededIn(folder: string): string[] {
  const within = (parent: string, pattern: RegExp) =>
    namesIn(parent)
      .filter((name) => pattern.test(name))
      .map((name) => join(parent, name))
  const top = join(folder, SUPERSEDED)
  const earlier = within(top, new RegExp(`^${EARLIER}(-\\d+)?$`))
  return [...within(top, RETIRED), ...earlier.flatMap((each) => within(each, SLUG))]
}

/** The digest in shot.json speaks for the files as they were exported, so an altered shot has no twin. */
function hasSamePictures(old: string, shot: string): boolean {
  const [was, is] = [old, shot].map((path) => shotIn(join(path, '..'), basename(path))?.picture)
  if (was !== is || entryAt(join(old, QUALITY))) return false
  const { files } = writtenIn(shot)!
  const manifest = writtenIn(old)?.files['shot.json']
  return (
    ['shot.glb', 'render.py'].every((name) => digestAt(join(old, name)) === files[name]) &&
    (!manifest || digestAt(join(old, 'shot.json')) === manifest)
  )
}

/** A shot that has only been renamed or renumbered, or changed and changed back, gets its frames again. */
export function inheritFrames(shot: string, superseded: string[], moves: Moves) {
  const framesOf = (path: string) => join(path, FRAME_FILE.folder)
  const twin = superseded.find(
    (old) =>
      entryAt(old)?.isDirectory() &&
      namesIn(framesOf(old)).length > 0 &&
      hasSamePictures(old, shot),
  )
  if (!twin) return
  moves.discard(framesOf(shot))
  moves.move(framesOf(twin), framesOf(shot))
  if (RETIRED.test(basename(twin)) && !holdsWork(twin)) moves.discard(twin)
}
