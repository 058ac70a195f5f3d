import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Request } from '#core/import/review/requests'
import type { Scope } from '#core/planner/compose'
import type { TypedMove } from '#core/planner/direct'
import { BadInput } from '#core/show/bad-input'
import { type Edit } from '#core/show/edits/apply'
import { emptyShow } from '#core/show/stock'
import type { ShowFile } from '../store/show-file'
import { Workers, workersIn } from '../workers/pool'
import type { Input } from '../workers/read-input'
import type { HostEvent, MenuItem, Offer } from './api'
import { callers } from './caller'
import type { Serving } from './calls'
import { CompanyCalls } from './company-calls'
import { Drafts } from './drafts'
import { Editor } from './editor'
import { Exports } from './exports'
import { isShowFile } from './load'
import { Opener } from './opener'
import { Questions } from './questions'
import { Renders } from './renders'
import { Samples } from './samples'
import { Shelf } from './shelf'
import { ShelfCalls } from './shelf-calls'
import { TheatreCalls } from './theatre-calls'
import { Turns } from './turns'

/** What only a desktop face has. A dialog gives nothing if it is dismissed. */
export interface Desktop {
  chooseFile(): Promise<string | undefined>
  choosePlace(suggested: string): Promise<string | undefined>
  chooseFolder(suggested: string): Promise<string | undefined>
  showMenus(items: MenuItem[], choose: (command: string) => void): void
}

export interface HostOptions {
  /** The built product's folder, which holds `main` and `renderer`. */
  built: URL
  shelf?: Shelf
  desktop?: Desktop
}

/** Owns the open show, its file and the workers. Every face goes through it. */
export class Host {
  readonly questions: Questions
  readonly exports: Exports
  readonly shelfCalls: ShelfCalls
  readonly theatreCalls: TheatreCalls
  readonly companyCalls: CompanyCalls
  private readonly workers: Workers
  private readonly shelf: Shelf
  private readonly sampleShows: Samples
  private readonly listeners = new Set<(event: HostEvent) => void>()
  private editor: Editor | undefined
  private offer: Offer | undefined
  private readonly turns = new Turns(
    (event) => this.tell(event),
    () => this.editor?.backlog.finish(),
  )
  private readonly opener: Opener
  private readonly drafts: Drafts
  private readonly renders = new Renders((event) => this.tell(event))

  constructor(private readonly options: HostOptions) {
    this.workers = workersIn(options.built)
    this.shelf = options.shelf ?? new Shelf()
    this.questions = new Questions(this.workers, () => this.editing)
    this.exports = new Exports(this.workers, () => this.editing, this.turns, this.renders)
    this.shelfCalls = new ShelfCalls(
      this.shelf,
      this.turns,
      {
        editor: () => this.editor,
        close: () => this.adopt(undefined),
      },
      (event) => this.tell(event),
    )
    this.theatreCalls = new TheatreCalls(this.workers, () => this.editing, this.shelf)
    this.companyCalls = new CompanyCalls(this.workers, () => this.editing)
    this.drafts = new Drafts(this.workers)
    this.opener = new Opener(this.workers, this.shelf)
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
      open: this.editor?.open,
      offer: this.offer,
      progress: this.turns.progress,
      isDesktop: !!this.options.desktop,
      preferences: this.shelf.memory.read().preferences,
      unfinished: this.shelf.unfinished.all(),
    }
  }

  setMenus(items: MenuItem[]) {
    this.options.desktop?.showMenus(items, (command) => this.tell({ kind: 'command', command }))
  }

  newShow(title: string) {
    return this.turns.inTurn(async () =>
      this.adopt(this.opener.shelved(this.shelf.library.taught(emptyShow(title)))),
    )
  }

  async saveAs(name: string | null) {
    const chosen =
      name === null ? await this.options.desktop?.choosePlace(this.editing.file.path) : undefined
    if (name === null && !chosen) return
    await this.turns.inTurn(async () => {
      const editor = this.editing
      const before = editor.file.path
      // The system has asked about overwriting, but not if it left the extension off.
      editor.saveAs(chosen?.endsWith('.show') ? chosen : this.shelf.placeCalled(chosen ?? name!))
      this.shelf.remember(editor.file.path, editor.show.title)
      this.shelf.unfinished.follow(before, editor.file.path)
    })
  }

  samples() {
    return this.sampleShows.names
  }

  sample(name: string) {
    return this.sampleShows.called(name)
  }

  restore(path: string, time: number) {
    return this.turns.inTurn(async () => this.adopt(this.opener.restored(path, time)))
  }

  openSample(name: string) {
    return this.openFile({ path: this.sampleShows.pathOf(name) })
  }

  openShelved(path: string) {
    return this.openFile({ path: this.shelf.showAt(path).path })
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
    return this.turns.watched(`Blocking ${basename(input.path)}`, async (watch) => {
      try {
        this.adopt(await this.opener.open(input, byHand, watch), !isShowFile(input))
      } catch (error) {
        this.offer = this.opener.offerFor(input, error)
        if (this.offer) this.tell({ kind: 'offer', offer: this.offer })
        throw error
      }
    })
  }

  close() {
    return this.turns.inTurn(async () => this.adopt(undefined))
  }

  cancel() {
    this.turns.cancel()
  }

  edit(label: string, edits: Edit[]) {
    return this.turns.inTurn(() => this.editing.edit(label, edits))
  }

  undo() {
    return this.turns.inTurn(async () => this.editing.undo())
  }

  redo() {
    return this.turns.inTurn(async () => this.editing.redo())
  }

  compose(scene: string, scope: Scope) {
    return this.turns.watched('Blocking', async (watch) => {
      const moves = await this.workers.run(
        'compose',
        { staging: this.editing.staging(scene), scope },
        watch,
      )
      await this.editing.edit('Block', [{ kind: 'setMoves', scene, moves }])
    })
  }

  alternatives(scene: string, scope: Scope) {
    return this.turns.watched('Trying other ways', (watch) =>
      this.workers.run('alternatives', { staging: this.editing.staging(scene), scope }, watch),
    )
  }

  direct(scene: string, typed: TypedMove) {
    return this.turns.inTurn(async () => {
      const { edits, ids } = await this.questions.tryMove(scene, typed)
      await this.editing.edit('Type a move', edits)
      return ids
    })
  }

  async chooseFolder(suggested: string) {
    return (await this.options.desktop?.chooseFolder(suggested)) ?? null
  }

  previewDraft(name: string, base64: string) {
    const input = { path: basename(name), bytes: Buffer.from(base64, 'base64') }
    return this.turns.watched(`Comparing ${input.path}`, (watch) =>
      this.drafts.preview(this.editing, input, watch),
    )
  }

  settleDraft(keepsMine: boolean[]) {
    return this.turns.watched('Comparing', (watch) =>
      this.drafts.settle(this.editing, keepsMine, watch),
    )
  }

  takeDraft() {
    return this.turns.inTurn(() => this.drafts.take(this.editing))
  }

  proof() {
    return this.drafts.proof(this.editing)
  }

  correct(request: Request) {
    return this.turns.watched('Reading it again', (watch) =>
      this.drafts.correct(this.editing, request, watch),
    )
  }

  rendering: Serving['rendering'] = (folder) => this.renders.survey(folder)
  render: Serving['render'] = (folder, options) => this.renders.start(folder, options)
  cancelRender = () => this.renders.cancel()
  picture: Serving['picture'] = (...place) => this.renders.picture(...place)

  async stop() {
    this.cancel()
    this.shelf.unfinished.flush()
    await this.close()
    await this.renders.leave()
    await this.workers.stop()
  }

  private get editing(): Editor {
    if (!this.editor) throw new BadInput('No show is open.')
    const caller = callers.getStore()
    if (caller && caller.basis?.opening !== this.editor.opening)
      throw new BadInput('That was meant for a show that is no longer open, and was not done.')
    return this.editor
  }

  private tell(event: HostEvent) {
    for (const listener of this.listeners) listener(event)
  }

  private adopt(file: ShowFile | undefined, isImported = false) {
    this.editor?.close()
    this.offer = undefined
    this.editor =
      file &&
      new Editor(file, this.workers, this.shelf.backups, (event) => this.tell(event), isImported)
    if (file) this.shelf.remember(file.path, file.show.title)
    this.tell({ kind: 'opened', open: this.editor?.open, unfinished: this.shelf.unfinished.all() })
  }
}
