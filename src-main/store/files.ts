import { randomUUID } from 'node:crypto'
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { BadInput, isBadInput } from '#core/show/bad-input'

const CAUSES: [code: RegExp, cause: string][] = [
  [/^(ENOENT|ENOTDIR)$/, 'there is no such file or folder'],
  [/^EISDIR$/, 'it is a folder'],
  [/^(EACCES|EPERM|SQLITE_PERM)$/, 'permission was refused'],
  [/^(EROFS|SQLITE_READONLY(_DIRECTORY)?)$/, 'it is read-only'],
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)$/, 'the disk is full'],
  [/^ENAMETOOLONG$/, 'the name is too long'],
  [/^SQLITE_READONLY_DBMOVED$/, 'it was moved or replaced while it was open'],
  [/^SQLITE_CANTOPEN/, 'it cannot be opened'],
  [/^SQLITE_NOTADB$/, 'it is not an Apprentice show'],
  [/^SQLITE_BUSY/, 'another program is using it'],
  [/^SQLITE_(CORRUPT|ERROR)/, 'it is damaged'],
  [/^(E[A-Z]+|SQLITE_.+)$/, 'it could not be read or written'],
]

/** An error about a file as one message that names it. A bug stays as it is. */
export function aboutFile(path: string, error: unknown): unknown {
  if (isBadInput(error))
    return error.message.startsWith(`${path}: `) ? error : new BadInput(`${path}: ${error.message}`)
  const code = String((error as { code?: unknown }).code)
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1]
  return cause ? new BadInput(`${path}: ${cause}`) : error
}

export function withFile<T>(path: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw aboutFile(path, error)
  }
}

/** A new name is on the disk only once its folder is. Windows, and some shares, cannot be asked. */
function syncFolder(path: string) {
  try {
    const folder = openSync(path, 'r')
    try {
      fsyncSync(folder)
    } finally {
      closeSync(folder)
    }
  } catch {
    // The file itself is whole either way.
  }
}

/** Makes a file beside its place and then moves it there, so that it is whole or absent. */
export function replaceFile(path: string, write: (draft: string) => void) {
  const draft = join(dirname(path), `.apprentice-${randomUUID()}`)
  withFile(path, () => {
    mkdirSync(dirname(path), { recursive: true })
    if (existsSync(path) && !statSync(path).isFile()) throw new BadInput('it is not a plain file')
    try {
      // Made here, since SQLite does not say why it cannot make a file.
      writeFileSync(draft, '')
      write(draft)
      renameSync(draft, path)
      syncFolder(dirname(path))
    } finally {
      rmSync(draft, { force: true })
    }
  })
}

export const writeWhole = (path: string, content: string | Uint8Array) =>
  replaceFile(path, (draft) => writeFileSync(draft, content, { flush: true }))
