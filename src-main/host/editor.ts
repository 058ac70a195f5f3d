import { randomUUID } from 'node:crypto'
import { upsetIn } from '#core/planner/edit-effects'
import { BadInput } from '#core/show/bad-input'
import { applyEdits, type Change, type Edit, joined, patched } from '#core/show/edits/apply'
import type { Move } from '#core/show/move'
import { type Scene, sceneCalled, shootOf, type Show, stagingOf } from '#core/show/show'
import type { Backups } from '../store/backups'
import { ShowFile, writeShow } from '../store/show-file'
import type { Workers } from '../workers/pool'
import type { History, HostEvent, OpenShow } from './api'
import { Backlog } from './backlog'
import { callers } from './caller'
import { Keeper } from './keeper'

interface Step extends Change {
  label: string
}

const MOST_STEPS = 500
/** The author of a scene's first blocking, which overtakes nobody. */
const PLANNER = {}
/** These touch nothing but their own scene's blocking and marginalia. */
const WITHIN_A_SCENE =
  /^(putMove|removeMoves|setMoves|putRemark|removeRemark|setPause|putTie|removeTie|setTimes|setFocus|putRuling|removeRuling)$/

/** What some edits did to a scene that the planner may have to follow. */
function effectsOf(edits: Edit[], before: Show, after: Show, scene: Scene) {
  // A new draft comes with its own blocking, and a mirror takes the old with it.
  if (edits.some(({ kind }) => kind === 'replaceScript' || kind === 'mirrorSet')) return undefined
  const put = edits.flatMap((edit) =>
    edit.kind === 'putMove' && edit.scene === scene.id ? [edit.move.id] : [],
  )
  return upsetIn(before, after, scene, put)
}

/** The one write path to an open show: edit, repair, save, and only then tell. */
export class Editor {
  private readonly done: Step[] = []
  private undone: Step[] = []
  readonly opening = randomUUID()
  /** The window that made each revision, from the first. */
  private readonly authors: (object | undefined)[] = []
  private keeper: Keeper
  readonly backlog: Backlog
  /** The edit that is waiting for its repairs. */
  private underWay: Promise<unknown> | undefined

  constructor(
    file: ShowFile,
    private readonly workers: Workers,
    private readonly backups: Backups,
    private readonly tell: (event: HostEvent) => void,
    private readonly isImported = false,
  ) {
    this.keeper = this.keeperOf(file)
    this.backlog = new Backlog(file.show, workers, (scene, moves) => this.fill(scene, moves))
  }

  get file(): ShowFile {
    return this.keeper.file
  }

  get open(): OpenShow {
    return {
      path: this.file.path,
      show: this.show,
      trouble: this.keeper.trouble,
      isImported: this.isImported,
      ...this.history,
    }
  }

  get show(): Show {
    return this.file.show
  }

  private get history(): History {
    return {
      opening: this.opening,
      revision: this.authors.length,
      undo: this.done.at(-1)?.label,
      redo: this.undone.at(-1)?.label,
    }
  }

  async edit(label: string, edits: Edit[]) {
    for (const edit of edits)
      await (WITHIN_A_SCENE.test(edit.kind) && 'scene' in edit
        ? this.backlog.hurry(edit.scene as string)
        : this.backlog.finish())
    const work = this.change(label, edits)
    this.underWay = work.catch(() => {}).then(() => (this.underWay = undefined))
    await work
  }

  /** A scene's first blocking. It is no step of the history. */
  private async fill(scene: string, moves: Move[]) {
    while (this.underWay) await this.underWay
    const { show, patches } = applyEdits(this.show, [{ kind: 'setMoves', scene, moves }])
    this.keeper.save(show)
    this.announce(patches, PLANNER)
  }

  private async change(label: string, edits: Edit[]) {
    this.refuseIfOvertaken()
    const edited = applyEdits(this.show, edits)
    if (edited.patches.length === 0) return
    const repaired = applyEdits(edited.show, await this.repairsFor(edits, edited.show))
    const change = joined(edited, repaired)
    this.keeper.save(repaired.show)
    this.done.push({ ...change, label })
    if (this.done.length > MOST_STEPS) this.done.shift()
    this.undone = []
    this.announce(change.patches)
  }

  staging(scene: string) {
    return stagingOf(this.show, sceneCalled(this.show, scene))
  }

  shoot(scene: string) {
    return shootOf(this.show, sceneCalled(this.show, scene))
  }

  /** A scene as some edits would leave it, and what the planner would then have to follow. They are not made. */
  tried(edits: Edit[], id: string) {
    const { show } = applyEdits(this.show, edits)
    const scene = sceneCalled(show, id)
    return { staging: stagingOf(show, scene), effects: effectsOf(edits, this.show, show, scene) }
  }

  /** The same, once the planner has followed. */
  async stagingAfter(edits: Edit[], id: string) {
    await this.backlog.hurry(id)
    const { staging, effects } = this.tried(edits, id)
    if (effects) staging.scene.moves = await this.workers.run('repair', { staging, effects })
    return staging
  }

  /** Carries on in a copy of the show, with the same history. */
  saveAs(path: string) {
    if (path === this.file.path && this.keeper.trouble?.with !== 'saving') return
    if (this.file.isOpenElsewhere(path))
      throw new BadInput(`${path}: it is open in another Apprentice`)
    writeShow(path, this.show)
    const copy = ShowFile.open(path)
    this.keeper.close()
    this.keeper = this.keeperOf(copy)
    this.tell({ kind: 'moved', path, trouble: this.keeper.trouble })
  }

  close() {
    this.backlog.stop()
    this.keeper.close()
  }

  undo() {
    this.step(this.done, this.undone, 'inverse')
  }

  redo() {
    this.step(this.undone, this.done, 'patches')
  }

  /** A window may run ahead of its own changes, but not of another's, which it has not seen. */
  private refuseIfOvertaken() {
    const { window, basis } = callers.getStore() ?? {}
    if (basis?.opening !== this.opening) return
    if (
      this.authors.slice(basis.revision).some((author) => author !== window && author !== PLANNER)
    )
      throw new BadInput(
        'Another window changed the show just then, so this was not done. Look, and do it again.',
      )
  }

  private keeperOf(file: ShowFile): Keeper {
    return new Keeper(file, this.backups, (trouble) =>
      this.tell({ kind: 'moved', path: file.path, trouble }),
    )
  }

  private step(from: Step[], to: Step[], way: keyof Change) {
    this.refuseIfOvertaken()
    const patches = from.at(-1)?.[way]
    if (!patches) return
    this.keeper.save(patched(this.show, patches))
    to.push(from.pop()!)
    this.announce(patches)
  }

  private announce(patches: Change['patches'], author = callers.getStore()?.window) {
    this.authors.push(author)
    this.tell({ kind: 'changed', patches, ...this.history })
  }

  private async repairsFor(edits: Edit[], after: Show): Promise<Edit[]> {
    // Trying the rules here refuses any that cannot be followed, before they are saved.
    if (after.knowledge !== this.show.knowledge)
      await this.workers.run('tryRules', stagingOf(after, after.scenes[0]!))
    const repairs = after.scenes.map(async (scene): Promise<Edit[]> => {
      const effects = effectsOf(edits, this.show, after, scene)
      if (!effects) return []
      const moves = await this.workers.run('repair', { staging: stagingOf(after, scene), effects })
      return [{ kind: 'setMoves', scene: scene.id, moves }]
    })
    return (await Promise.all(repairs)).flat()
  }
}
