// The rule for every write that a user aims: replace or delete only what Apprentice made and nobody
// has altered. Anything else is set aside under another name, or the write is refused.
import { createHash } from 'node:crypto'
import { closeSync, fstatSync, lstatSync, openSync, readSync, type Stats, statSync } from 'node:fs'
import { join, parse } from 'node:path'
import { BadInput } from '#core/show/bad-input'
import { withFile } from './files'
import { Lock } from './lock'
import { APPLICATION_ID } from './migrations'

export interface Aim {
  /** The files that the output is made from. */
  inputs?: string[]
  /** The user has asked for whatever is there to be replaced. */
  force?: boolean
}

/** Where SQLite keeps the application's id. */
const ID_OFFSET = 68

export const digestOf = (content: string | Uint8Array) =>
  createHash('sha256').update(content).digest('hex')

/** What has the name, a link included. */
export const entryAt = (path: string) => lstatSync(path, { throwIfNoEntry: false })

/** In pieces, since a user's file may be of any size. Each is whole in base 64 too. */
export function* piecesOf(path: string) {
  const [file, piece] = [openSync(path, 'r'), Buffer.allocUnsafe(3 * 2 ** 18)]
  try {
    for (let size; (size = readSync(file, piece)) > 0;) yield piece.subarray(0, size)
  } finally {
    closeSync(file)
  }
}

/** Nothing unless it is a plain file that can be read. */
export function digestAt(path: string): string | undefined {
  try {
    if (!lstatSync(path).isFile()) return undefined
    const hash = createHash('sha256')
    for (const piece of piecesOf(path)) hash.update(piece)
    return hash.digest('hex')
  } catch {
    return undefined
  }
}

/** Whether nothing is lost with it: it is absent, or empty, or still has one of the digests that we wrote. */
export function isExpendable(path: string, ...ours: (string | undefined)[]): boolean {
  const entry = entryAt(path)
  if (!entry || (entry.isFile() && entry.size === 0)) return true
  const digest = ours.some(Boolean) ? digestAt(path) : undefined
  return digest !== undefined && ours.includes(digest)
}

/** The first of `stem`, `stem-2` and so on that nothing has. */
export function freePath(stem: string, extension = ''): string {
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy > 1 ? `-${copy}` : ''}${extension}`
    if (!entryAt(path)) return path
  }
}

/** Beside it, and with its extension, so that it still opens. */
export function placeAside(path: string): string {
  const { dir, name, ext } = parse(path)
  return freePath(join(dir, `${name}.kept`), ext)
}

export const asideInWords = (name: string, kept: string) =>
  `${name} may hold work of yours, so it is kept as ${kept}`

/** A show that is too damaged to open is still known by its name. */
export function isShow(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile() || stats.size === 0) return false
  if (/\.show$/i.test(path)) return true
  const [head] = stats.size < ID_OFFSET + 4 ? [] : piecesOf(path)
  return head?.readUInt32BE(ID_OFFSET) === APPLICATION_ID
}

/** Whether an Apprentice holds the lock on something that exists. */
export function isInUse(path: string): boolean {
  const lock = new Lock(path)
  const isFree = lock.take()
  lock.release()
  return !isFree
}

/** Each is a path, or an open file's number. */
export function isSameFile(...both: [string | number, string | number]): boolean {
  const [one, other] = both.map((file) =>
    typeof file === 'number'
      ? fstatSync(file, { bigint: true })
      : statSync(file, { bigint: true, throwIfNoEntry: false }),
  )
  return !!one && one.ino === other?.ino && one.dev === other.dev
}

function objectionTo(path: string, stats: Stats, { inputs = [], force }: Aim): string | undefined {
  const [another, orForce] = ['Choose another name', ', or add --force to replace it.']
  if (stats.isDirectory()) return 'it is a folder. Name a file.'
  if (!stats.isFile()) return `it is not a plain file. ${another}.`
  if (inputs.some((input) => isSameFile(input, path)))
    return `it is the input or a part of it, which is never replaced. ${another}.`
  if (isShow(path)) {
    if (isInUse(path)) return 'it is a show that is open in Apprentice. Close it first.'
    if (!force) return `it is a show. ${another}${orForce}`
  }
  if (!force && (stats.mode & 0o222) === 0) return `it is read-only. ${another}${orForce}`
}

/** Refuses to put a file where even setting aside what is there would be a surprise. */
export function checkPlace(path: string, aim: Aim) {
  withFile(path, () => {
    const stats = statSync(path, { throwIfNoEntry: false })
    const objection = stats && objectionTo(path, stats, aim)
    if (objection) throw new BadInput(objection)
  })
}
