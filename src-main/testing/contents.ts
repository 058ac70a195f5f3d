import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { join, relative } from 'node:path'

/** Everything under a folder, by its path: a file's digest, a link's target, or else its kind. */
export function contentsOf(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name)
    const content = entry.isFile()
      ? `file ${createHash('sha256').update(readFileSync(path)).digest('hex')}`
      : entry.isSymbolicLink()
        ? `link ${readlinkSync(path)}`
        : 'other'
    return [relative(folder, path), content]
  })
  return Object.fromEntries(entries)
}

/** The paths of those files and links whose contents are now nowhere in a folder. */
export function lostFrom(folder, before) {
  const now = new Set(Object.values(contentsOf(folder)))
  return Object.keys(before).filter((path) => before[path] !== 'other' && !now.has(before[path]))
}
