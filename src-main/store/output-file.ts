import {
  appendFileSync,
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import envPaths from 'env-paths'
import { BadInput } from '#core/show/bad-input'
import type { Show } from '#core/show/show'
import { replaceFile, withFile } from './files'
import {
  type Aim,
  asideInWords,
  checkPlace,
  digestAt,
  digestOf,
  entryAt,
  isExpendable,
  isShow,
  placeAside,
} from './overwriting'
import { writeShow } from './show-file'

/** When there are more, the older half are forgotten. */
const MOST_RECORDS = 2000

/** A file for each output, which holds its digest. They are kept apart from the user's own folders. */
const recordsFolder = () =>
  join(process.env.APPRENTICE_STATE || envPaths('apprentice', { suffix: '' }).data, 'written')
const recordOf = (path: string) => join(recordsFolder(), digestOf(realpathSync(path)))

function recalled(path: string): string | undefined {
  try {
    return readFileSync(recordOf(path), 'utf8')
  } catch {
    return undefined
  }
}

function remember(path: string, digest: string) {
  try {
    const folder = recordsFolder()
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    writeFileSync(recordOf(path), digest)
    const names = readdirSync(folder)
    if (names.length <= MOST_RECORDS) return
    const newestFirst = names
      .map((name) => ({ name, time: statSync(join(folder, name)).mtimeMs }))
      .sort((a, b) => b.time - a.time)
    for (const { name } of newestFirst.slice(MOST_RECORDS / 2)) rmSync(join(folder, name))
  } catch {
    // An output that has no record is set aside the next time, so nothing is lost.
  }
}

/** A link stays a link, and what it leads to is written, whether or not that exists yet. */
const behindLinks = (path: string): string =>
  entryAt(path)?.isSymbolicLink()
    ? behindLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)))
    : path

/** Writes an export. Says so if it set a file aside. */
export const writeOutput = (named: string, content: string | Uint8Array, aim: Aim) =>
  putOutput(
    named,
    digestOf(content),
    (draft) => writeFileSync(draft, content, { flush: true }),
    aim,
  )

/** The same for one that has been written in the folder that `folderOf` gives. */
export function moveOutput(named: string, written: string, aim: Aim) {
  const fill = (draft: string) => {
    chmodSync(written, statSync(draft).mode)
    appendFileSync(written, '', { flush: true })
    renameSync(written, draft)
  }
  return putOutput(named, digestAt(written)!, fill, aim)
}

export const folderOf = (named: string) => dirname(withFile(named, () => behindLinks(named)))

function putOutput(named: string, digest: string, fill: (draft: string) => void, aim: Aim) {
  checkPlace(named, aim)
  const path = withFile(named, () => behindLinks(named))
  let kept: string | undefined
  replaceFile(path, (draft) => {
    // What was private, as mktemp's files are, stays so.
    const old = entryAt(path)
    if (old) chmodSync(draft, (old.mode & 0o777) | 0o600)
    fill(draft)
    if (aim.force || isExpendable(path, digest, recalled(path))) return
    kept = placeAside(path)
    renameSync(path, kept)
  })
  remember(path, digest)
  return kept && asideInWords(named, kept)
}

/** A show is never taken for spent output, so only force replaces a file. A show may then take its own place. */
export function checkPlaceForShow(path: string, { inputs = [], force }: Aim) {
  const spared = withFile(path, () => isShow(path)) ? [] : inputs
  checkPlace(path, { inputs: spared, force: true })
  if (!force && entryAt(path))
    throw new BadInput(`${path}: it exists already. Add --force to replace it.`)
}

export function writeShowOutput(named: string, show: Show, aim: Aim) {
  checkPlaceForShow(named, aim)
  writeShow(
    withFile(named, () => behindLinks(named)),
    show,
  )
}
