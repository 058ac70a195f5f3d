import { existsSync, readFileSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { isAbsolute, join, parse, resolve } from 'node:path'
import { BadInput } from '#core/show/bad-input'
import { Backups } from '../store/backups'
import { withFile } from '../store/files'
import { namesIn } from '../store/folders'
import { freePath } from '../store/free-path'
import { titleOf } from '../store/opening'
import type { Shelved } from './api'
import { homeFolder } from './home-folder'
import { Memory } from './memory'
import { RuleLibrary } from './rule-library'
import { UnfinishedTexts } from './unfinished-texts'

export function fileNameFor(title: string): string {
  const words = title.replace(/[^\p{L}\p{N}'’ _-]+/gu, ' ').replace(/\s+/g, ' ')
  return [...words].slice(0, 60).join('').trim() || 'Untitled'
}

const showsIn = (folder: string) =>
  namesIn(folder)
    .filter((name) => /^[^.].*\.show$/i.test(name))
    .map((name) => join(folder, name))

/** The folder where new shows are kept, which also knows of every show that has been opened from elsewhere. */
export class Shelf {
  readonly library: RuleLibrary
  readonly backups: Backups
  readonly unfinished: UnfinishedTexts
  readonly memory: Memory
  readonly bin: string

  constructor(readonly folder = homeFolder()) {
    this.memory = new Memory(join(folder, '.apprentice.json'))
    this.library = new RuleLibrary(join(folder, 'My rules.scl'))
    this.backups = new Backups(join(folder, 'Backups'))
    this.unfinished = new UnfinishedTexts(join(folder, '.unfinished'))
    this.bin = join(folder, 'Deleted')
  }

  /** A path that nothing has yet, from a title that may hold any character. */
  placeFor(title: string, folder = this.folder): string {
    return freePath((copy) => join(folder, `${fileNameFor(title)}${copy}.show`))
  }

  /** For a typed name, which is on the shelf unless it is a whole path. Nothing is ever overwritten. */
  placeCalled(typed: string): string {
    const name = typed
      .trim()
      .replace(/^~(?=[/\\])/, homedir)
      .replace(/\.show$/i, '')
    if (!isAbsolute(name)) return this.placeFor(name)
    const path = resolve(`${name}.show`)
    if (existsSync(path)) throw new BadInput(`${path}: it exists already`)
    return path
  }

  /** The last to be changed or opened comes first. */
  shows(): Shelved[] {
    const known = new Map(this.memory.read().recents.map((recent) => [recent.path, recent]))
    const deleted = new Set(showsIn(this.bin))
    const lastUse = ({ path, changed }: Shelved) => Math.max(changed, known.get(path)?.opened ?? 0)
    return [...new Set([...showsIn(this.folder), ...known.keys(), ...deleted])]
      .filter((path) => existsSync(path) && statSync(path).isFile())
      .map((path) => ({
        path,
        title: titleOf(path) ?? known.get(path)?.title ?? parse(path).name,
        changed: statSync(path).mtimeMs,
        isDeleted: deleted.has(path),
      }))
      .sort((a, b) => lastUse(b) - lastUse(a))
  }

  /** A window may name only a show that it has been told of. */
  showAt(path: string): Shelved {
    const show = this.shows().find((each) => each.path === path)
    if (!show) throw new BadInput(`${path}: there is no such file or folder`)
    return show
  }

  /** The show that a file is, where only its bytes are known. */
  holding(bytes: Uint8Array): string | undefined {
    return this.shows().find(
      ({ path, isDeleted }) =>
        !isDeleted &&
        withFile(
          path,
          () => statSync(path).size === bytes.length && readFileSync(path).equals(bytes),
        ),
    )?.path
  }

  remember(path: string, title: string) {
    this.memory.change(({ recents }) => ({
      recents: [
        { path, title, opened: Date.now() },
        ...recents.filter((each) => each.path !== path),
      ],
    }))
  }

  prefer(name: string, value: string) {
    this.memory.change(({ preferences }) => ({ preferences: { ...preferences, [name]: value } }))
  }
}
