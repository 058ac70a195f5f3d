import { rmSync, writeFileSync } from 'node:fs'
import { basename, parse, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Scope } from '#core/planner/compose'
import type { TypedMove } from '#core/planner/direct'
import { BadInput } from '#core/show/bad-input'
import { applyEdits, type Edit } from '#core/show/edit'
import { sceneCalled, type Show, stagingOf } from '#core/show/show'
import { emptyShow } from '#core/show/stock'
import { replaceFile } from '../store/files'
import { ShowFile, writeShow } from '../store/show-file'
import { type Watch, Workers } from '../workers/pool'
import type { Input } from '../workers/read-input'
import type { HostEvent, MenuItem, OpenShow, Progress } from './api'
import type { Serving } from './calls'
import { Editor, upsetBy } from './editor'
import { composeAll, concerning, isShowFile, loadShow } from './load'
import { Samples } from './samples'
import { Shelf } from './shelf'

/** What only a desktop face has. A dialog gives nothing if it is dismissed. */
export interface Desktop {
  chooseFile(): Promise<string | undefined>
  choosePlace(suggested: string): Promise<string | undefined>
  showMenus(items: MenuItem[], choose: (command: string) => void): void
}

export interface HostOptions {
  /** The built product's folder, which holds `main` and `renderer`. */
  built: URL
  shelf?: Shelf
  desktop?: Desktop
}

export const workersIn = (built: URL) => new Workers(new URL('main/worker.js', built))

/** Owns the open show, its file and the workers. Every face goes through it. */
export class Host implements Serving {
  private readonly workers: Workers
  private readonly shelf: Shelf
  private readonly sampleShows: Samples
  private readonly listeners = new Set<(event: HostEvent) => void>()
  private editor: Editor | undefined
  private job: { progress: Progress; stopper: AbortController } | undefined
  private lastChange: Promise<unknown> = Promise.resolve()

  constructor(private readonly options: HostOptions) {
    this.workers = workersIn(options.built)
    this.shelf = options.shelf ?? new Shelf()
    this.sampleShows = new Samples(
      fileURLToPath(new URL('../projects', options.built)),
      this.workers,
    )
  }

  /** Gives a way to stop listening. */
  listen(listener: (event: HostEvent) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  state() {
    return {
      open: this.open,
      progress: this.job?.progress,
      isDesktop: !!this.options.desktop,
      preferences: this.shelf.preferences(),
    }
  }

  prefer(name: string, value: string) {
    this.shelf.prefer(name, value)
  }

  setMenus(items: MenuItem[]) {
    this.options.desktop?.showMenus(items, (command) => this.tell({ kind: 'command', command }))
  }

  newShow(title: string) {
    return this.inTurn(async () => this.adopt(this.shelved(emptyShow(title))))
  }

  async saveAs(name: string | null) {
    const chosen =
      name === null ? await this.options.desktop?.choosePlace(this.editing.file.path) : undefined
    if (name === null && !chosen) return
    await this.inTurn(async () => {
      const editor = this.editing
      const path = chosen ?? this.shelf.placeFor(name!)
      if (path === editor.file.path) return
      writeShow(path, editor.show)
      editor.moveTo(ShowFile.open(path))
      this.shelf.remember({ path, title: editor.show.title })
      this.tell({ kind: 'moved', path })
    })
  }

  source() {
    return this.workers.run('source', this.editing.show)
  }

  samples() {
    return this.sampleShows.all()
  }

  recents() {
    return this.shelf.recents()
  }

  openSample(name: string) {
    return this.openFile({ path: this.sampleShows.pathOf(name) })
  }

  openRecent(path: string) {
    if (!this.recents().some((recent) => recent.path === path))
      throw new BadInput(`${path}: there is no such file or folder`)
    return this.openFile({ path })
  }

  openUpload(name: string, base64: string, byHand: boolean) {
    return this.openFile({ path: basename(name), bytes: Buffer.from(base64, 'base64') }, byHand)
  }

  async openChosen(byHand: boolean) {
    const path = await this.options.desktop?.chooseFile()
    if (path) await this.openFile({ path }, byHand)
  }

  /** Opens a show where it is. Anything else is blocked and kept as a new show on the shelf. */
  openFile(input: Input, byHand = false): Promise<void> {
    return this.watched(`Blocking ${basename(input.path)}`, async (watch) => {
      const file = isShowFile(input)
        ? this.showFileFor(input)
        : await this.imported(input, byHand, watch)
      try {
        const composed = await concerning(input.path, composeAll(this.workers, file.show, watch))
        if (composed !== file.show) file.save(composed)
      } catch (error) {
        file.close()
        throw error
      }
      this.adopt(file)
    })
  }

  close() {
    return this.inTurn(async () => this.adopt(undefined))
  }

  cancel() {
    this.job?.stopper.abort()
  }

  edit(label: string, edits: Edit[]) {
    return this.inTurn(() => this.editing.edit(label, edits))
  }

  undo() {
    return this.inTurn(async () => this.editing.undo())
  }

  redo() {
    return this.inTurn(async () => this.editing.redo())
  }

  compose(scene: string, scope: Scope) {
    return this.watched('Blocking', async (watch) => {
      const moves = await this.workers.run(
        'compose',
        { staging: this.staging(scene), scope },
        watch,
      )
      await this.editing.edit('Block', [{ kind: 'setMoves', scene, moves }])
    })
  }

  alternatives(scene: string, scope: Scope) {
    return this.watched('Trying other ways', (watch) =>
      this.workers.run('alternatives', { staging: this.staging(scene), scope }, watch),
    )
  }

  view(scene: string, edits: Edit[]) {
    const { show } = applyEdits(this.editing.show, edits)
    const edited = sceneCalled(show, scene)
    const upset = upsetBy(edits, this.editing.show, show, edited)
    return this.workers.run('view', { staging: stagingOf(show, edited), upset })
  }

  direct(scene: string, typed: TypedMove) {
    return this.inTurn(async () => {
      const { replaced, added } = await this.workers.run('direct', {
        staging: this.staging(scene),
        typed,
      })
      const puts = added.map((move): Edit => ({ kind: 'putMove', scene, move }))
      await this.editing.edit('Type a move', [
        { kind: 'removeMoves', scene, ids: replaced },
        ...puts,
      ])
      return added.map(({ id }) => id)
    })
  }

  ask(scene: string, question: string, line: number) {
    return this.workers.run('ask', { staging: this.staging(scene), question, line })
  }

  async stop() {
    this.cancel()
    await this.close()
    await this.workers.stop()
  }

  private get editing(): Editor {
    if (!this.editor) throw new BadInput('No show is open.')
    return this.editor
  }

  private get open(): OpenShow | undefined {
    return (
      this.editor && { path: this.editor.file.path, show: this.editor.show, ...this.editor.history }
    )
  }

  private staging(scene: string) {
    const { show } = this.editing
    return stagingOf(show, sceneCalled(show, scene))
  }

  private tell(event: HostEvent) {
    for (const listener of this.listeners) listener(event)
  }

  private adopt(file: ShowFile | undefined) {
    this.editor?.file.close()
    this.editor = file && new Editor(file, this.workers, (event) => this.tell(event))
    if (file) this.shelf.remember({ path: file.path, title: file.show.title })
    this.tell({ kind: 'opened', open: this.open })
  }

  private async imported(input: Input, byHand: boolean, watch: Watch): Promise<ShowFile> {
    const read = await loadShow(this.workers, input, watch)
    if (!byHand)
      return this.shelved(await concerning(input.path, composeAll(this.workers, read, watch)))
    return this.shelved({
      ...read,
      scenes: read.scenes.map((scene) => ({ ...scene, composed: true, byHand })),
    })
  }

  private shelved(show: Show): ShowFile {
    const path = this.shelf.placeFor(show.title)
    writeShow(path, show)
    return ShowFile.open(path)
  }

  /** A browser hands over a show's bytes and not its place, so a copy goes on the shelf. */
  private showFileFor({ path, bytes }: Input): ShowFile {
    if (!bytes) return ShowFile.open(resolve(path))
    const copy = this.shelf.placeFor(parse(path).name)
    replaceFile(copy, (draft) => writeFileSync(draft, bytes))
    try {
      return ShowFile.open(copy)
    } catch (error) {
      rmSync(copy)
      throw error instanceof BadInput
        ? new BadInput(error.message.replace(copy, () => path))
        : error
    }
  }

  /** Changes are made one after another, so none is ever worked out for a show that has moved on. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.lastChange.then(work)
    this.lastChange = result.catch(() => {})
    return result
  }

  /** Runs a long job in its turn, with its progress showing and a way to cancel it. */
  private watched<T>(label: string, work: (watch: Watch) => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      const job = (this.job = { progress: { label, share: 0 }, stopper: new AbortController() })
      const report = (share: number) => {
        if (this.job !== job || share < job.progress.share + 0.01) return
        job.progress = { label, share }
        this.tell({ kind: 'progress', progress: job.progress })
      }
      this.tell({ kind: 'progress', progress: job.progress })
      try {
        return await work({ signal: job.stopper.signal, report })
      } finally {
        // If one part failed, the other parts are not wanted.
        job.stopper.abort()
        this.job = undefined
        this.tell({ kind: 'progress' })
      }
    })
  }
}
