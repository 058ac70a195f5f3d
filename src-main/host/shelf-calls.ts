import { existsSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs'
import { dirname, parse } from 'node:path'
import { BadInput } from '#core/show/bad-input'
import { withFile, writeWhole } from '../store/files'
import { isLocked } from '../store/lock'
import { readShow } from '../store/opening'
import { ShowFile, writeShow } from '../store/show-file'
import type { HostEvent, Unfinished } from './api'
import type { Editor } from './editor'
import type { Shelf } from './shelf'
import type { Turns } from './turns'

/** Past this, a file cannot cross to a window as one string. */
const LARGEST_HANDED = 256 * 2 ** 20

/** By a copy, since the two places may be on different disks. */
function moveShow(from: string, to: string) {
  withFile(from, () => {
    // What a crash left in its journal has to be rolled into it first.
    if (existsSync(`${from}-journal`)) readShow(from)
    const { atime, mtime } = statSync(from)
    writeWhole(to, readFileSync(from))
    try {
      utimesSync(to, atime, mtime)
      rmSync(from)
    } catch (error) {
      rmSync(to)
      throw error
    }
  })
}

/** The calls that concern the shelf, and any show on it, open or not. */
export class ShelfCalls {
  constructor(
    private readonly home: Shelf,
    private readonly turns: Turns,
    private readonly open: { editor(): Editor | undefined; close(): void },
    private readonly tell: (event: HostEvent) => void,
  ) {}

  shelf = () => this.home.shows()
  backups = () => this.home.backups.all()
  prefer = (name: string, value: string) => this.home.prefer(name, value)
  library = () => this.home.library.text
  shelveRule = (name: string, text: string | null) => this.home.library.put(name, text ?? undefined)
  keepUnfinished = (typed: Unfinished) => this.home.unfinished.keep(typed)

  dropUnfinished(id: string) {
    this.home.unfinished.drop(id)
    this.tell({ kind: 'finished', id })
  }

  /** The file keeps its name, which backups and other programs know it by. */
  renameShow(path: string, title: string) {
    return this.withShow(path, async (editor) => {
      if (editor) return editor.edit('Rename the show', [{ kind: 'setShow', title }])
      const file = ShowFile.open(path)
      try {
        file.save({ ...file.show, title })
      } finally {
        file.close()
      }
    })
  }

  duplicateShow(path: string) {
    return this.withShow(path, (editor) => {
      const show = editor?.show ?? readShow(path)
      const place = this.home.placeFor(`${show.title.slice(0, 50)} copy`)
      const [suffix] = / copy( \d+)?$/.exec(parse(place).name) ?? [' copy']
      writeShow(place, { ...show, title: show.title + suffix })
    })
  }

  deleteShow(path: string) {
    return this.withShow(path, (editor) => {
      if (editor ? editor.file.isOpenElsewhere(path) : isLocked(path))
        throw new BadInput(`${path}: it is open in another Apprentice. Close it there first.`)
      if (editor) this.open.close()
      const place = this.home.placeFor(parse(path).name, this.home.bin)
      moveShow(path, place)
      this.home.unfinished.follow(path, place)
      this.home.memory.change(({ origins }) => ({ origins: { ...origins, [place]: path } }))
    })
  }

  putBack(path: string) {
    return this.withShow(path, (editor) => {
      if (editor) this.open.close()
      const { [path]: origin, ...origins } = this.home.memory.read().origins
      const isFree = origin && !existsSync(origin) && existsSync(dirname(origin))
      const place = isFree ? origin : this.home.placeFor(parse(path).name)
      const { title } = this.home.showAt(path)
      moveShow(path, place)
      this.home.unfinished.follow(path, place)
      this.home.memory.change(() => ({ origins }))
      this.home.remember(place, title)
    })
  }

  handOver(path: string) {
    return this.withShow(path, (editor) => {
      // Neither a damaged file nor one that is no longer the open show is handed over.
      if (editor) editor.file.check()
      else readShow(path)
      if (statSync(path).size > LARGEST_HANDED)
        throw new BadInput(`${path}: it is too large to pass through the window. Copy that file.`)
      return withFile(path, () => readFileSync(path, 'base64'))
    })
  }

  /** `work` is given the editor if it is the open show. */
  private withShow<T>(path: string, work: (editor: Editor | undefined) => T | Promise<T>) {
    return this.turns.inTurn(async () => {
      this.home.showAt(path)
      const editor = this.open.editor()
      return work(editor?.file.path === path ? editor : undefined)
    })
  }
}
