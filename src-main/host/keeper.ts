import { statSync } from 'node:fs'
import { isBadInput } from '#core/show/bad-input'
import type { Show } from '#core/show/show'
import type { Backups } from '../store/backups'
import type { ShowFile } from '../store/show-file'
import type { Trouble } from './api'

/** Milliseconds between looks at the file, and between backups of a show that is changing. */
const LOOK = 2000
const BACK_UP = 5 * 60_000

function messageOf(work: () => void): string | undefined {
  try {
    return void work()
  } catch (error) {
    if (!isBadInput(error)) throw error
    return error.message
  }
}

/** Looks after an open file: saves to it, backs it up, and says as soon as either cannot be done. */
export class Keeper {
  trouble: Trouble | undefined
  private readonly timer = setInterval(() => this.look(), LOOK).unref()
  private backedUp: Show | undefined
  private triedAt = -Infinity
  private failedSave: string | undefined
  private failedBackup: string | undefined

  constructor(
    readonly file: ShowFile,
    private readonly backups: Backups,
    private readonly tell: (trouble?: Trouble) => void,
  ) {
    const [latest = 0] = backups.timesOf(file.path)
    if (latest > (statSync(file.path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity))
      this.backedUp = file.show
    this.trouble = this.troubleNow()
  }

  save(show: Show) {
    // A full disk shows only when it is written to, so that stands until a save succeeds.
    this.failedSave = undefined
    try {
      this.file.save(show)
    } catch (error) {
      if (isBadInput(error) && !messageOf(() => this.file.check())) this.failedSave = error.message
      throw error
    } finally {
      this.report()
    }
  }

  look() {
    const isNewTrouble = !this.trouble && this.troubleNow()
    if (isNewTrouble || Date.now() - this.triedAt >= BACK_UP) this.backUp()
    this.report()
  }

  close() {
    clearInterval(this.timer)
    this.backUp()
    this.file.close()
  }

  /** From memory, so it is sound whatever has befallen the file. */
  private backUp() {
    const { path, show } = this.file
    if (show === this.backedUp) return
    this.triedAt = Date.now()
    this.failedBackup = messageOf(() => this.backups.keep(path, show, this.triedAt))
    if (!this.failedBackup) this.backedUp = show
  }

  private troubleNow(): Trouble | undefined {
    const cause = messageOf(() => this.file.check()) ?? this.failedSave
    return cause
      ? { with: 'saving', cause }
      : this.failedBackup
        ? { with: 'backups', cause: this.failedBackup }
        : undefined
  }

  private report() {
    const before = this.trouble
    this.trouble = this.troubleNow()
    if (before?.cause !== this.trouble?.cause) this.tell(this.trouble)
  }
}
