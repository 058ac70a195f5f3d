import { renameSync, rmSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import type { FarmSettings } from '#core/export/farm-settings'
import { withFile } from '../store/files'
import { asideInWords, entryAt, isExpendable, placeAside } from '../store/overwriting'
import { setQuality } from './quality'
import {
  type ExportedShot,
  framesOf,
  isWholePicture,
  namesIn,
  pictureOf,
  shotsIn,
} from './shot-folder'

export interface ShotProgress {
  slug: string
  title: string
  done: number
  total: number
  /** The last frame that is finished. */
  latest?: number
  /** Tells its pictures from those of an earlier export. */
  picture: string
  /** The Slurm job that has it, and whether that was running before this render began. */
  job?: { title: string; isPickedUp: boolean }
  /** What the director should know, short of a failure. */
  notes: string[]
}

export type FrameCount = Pick<ShotProgress, 'done' | 'total'>

export const framesInAll = (shots: FrameCount[]): FrameCount => ({
  done: shots.reduce((sum, { done }) => sum + done, 0),
  total: shots.reduce((sum, { total }) => sum + total, 0),
})

/** The frames that a shot has on the disk, which is the only word that is taken for it. */
export class Tally {
  job: ShotProgress['job']
  readonly notes: string[] = []
  private readonly whole = new Set<number>()

  constructor(readonly shot: ExportedShot) {}

  get missing(): number[] {
    const { shot, whole } = this
    const names = new Set(namesIn(dirname(pictureOf(shot, 0))))
    return framesOf(shot).filter((frame) => {
      const isThere =
        !whole.has(frame) && names.size > 0 && names.has(basename(pictureOf(shot, frame)))
      if (isThere && isWholePicture(pictureOf(shot, frame))) whole.add(frame)
      return !whole.has(frame)
    })
  }

  get progress(): ShotProgress {
    const { slug, title, picture } = this.shot
    const total = this.missing.length + this.whole.size
    const latest = framesOf(this.shot).findLast((frame) => this.whole.has(frame))
    const [done, job, notes] = [this.whole.size, this.job, [...this.notes]]
    return { slug, title, picture, done, total, latest, job, notes }
  }

  useQuality(settings: FarmSettings) {
    const note = withFile(this.shot.path, () => setQuality(this.shot, settings))
    if (note) this.notes.push(note)
    this.whole.clear()
  }

  /** Whatever has a frame's name would look finished to a farm. A render leaves only whole pictures, so the rest are not ours. */
  clearWay() {
    const names = new Set(namesIn(dirname(pictureOf(this.shot, 0))))
    for (const path of this.missing.map((frame) => pictureOf(this.shot, frame)))
      withFile(path, () => {
        if (!names.has(basename(path)) || entryAt(path)?.isDirectory()) return
        if (isExpendable(path)) return rmSync(path, { force: true })
        const kept = placeAside(path)
        renameSync(path, kept)
        this.notes.push(asideInWords(basename(path), basename(kept)))
      })
  }
}

export const progressIn = (folder: string) =>
  shotsIn(folder).map((shot) => new Tally(shot).progress)
