import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { FARMS } from './farms'
import { type ExportedShot, framesOf, isWholePicture, pictureOf, shotsIn } from './shot-folder'

export interface RenderOptions {
  farm: keyof typeof FARMS
  blender?: string
  /** Only these. */
  shots?: string[]
}

export interface ShotProgress {
  slug: string
  title: string
  done: number
  total: number
  /** The last frame that is finished. */
  latest?: number
  /** Tells its pictures from those of an earlier export. */
  picture: string
}

export type FrameCount = Pick<ShotProgress, 'done' | 'total'>

export const framesInAll = (shots: FrameCount[]): FrameCount => ({
  done: shots.reduce((sum, { done }) => sum + done, 0),
  total: shots.reduce((sum, { total }) => sum + total, 0),
})

const LOOK_EVERY = 700

/** The frames that a shot has on the disk, which is the only word that is taken for it. */
class Tally {
  private readonly whole = new Set<number>()

  constructor(readonly shot: ExportedShot) {}

  get missing(): number[] {
    const { shot, whole } = this
    const folder = dirname(pictureOf(shot, 0))
    const isFolder = existsSync(folder) && statSync(folder).isDirectory()
    const names = new Set(isFolder ? readdirSync(folder) : [])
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
    return { slug, title, picture, done: this.whole.size, total, latest }
  }
}

export const progressIn = (folder: string) =>
  shotsIn(folder).map((shot) => new Tally(shot).progress)

/** Such as "1001-1004, 1009". */
function runsOf(frames: number[]): string {
  const has = new Set(frames)
  const lasts = frames.filter((frame) => !has.has(frame + 1))
  return frames
    .filter((frame) => !has.has(frame - 1))
    .map((first, at) => [...new Set([first, lasts[at]])].join('-'))
    .join(', ')
}

function causeIn(output: string, slug: string): string {
  const lastOf = (pattern: RegExp) => [...output.matchAll(pattern)].at(-1)?.[1]?.trim()
  const missing = lastOf(/line \d+: (.*): (?:command not found|No such file or directory)/g)
  return (
    lastOf(new RegExp(`^FAILED ${slug} \\d+: (.*)`, 'gm')) ??
    (/No space left/.test(output) ? 'the disk is full' : undefined) ??
    (missing && `Blender was not found on the nodes as ${missing}`) ??
    lastOf(/^(sbatch: .*|slurmstepd.*)/gm) ??
    lastOf(/^(\w+Error: .*)/gm) ??
    lastOf(/^Error: (.*)/gm) ??
    'Blender ended without writing them'
  )
}

/** Renders whatever is not finished. Gives a sentence for each shot that still lacks frames. */
export async function render(
  folder: string,
  { farm, blender, shots: names }: RenderOptions,
  signal: AbortSignal,
  report: (progress: ShotProgress[]) => void,
): Promise<string[]> {
  const tallies = shotsIn(resolve(folder), names).map((shot) => new Tally(shot))
  const unfinished = () =>
    tallies
      .map(({ shot, missing }) => ({ shot, missing }))
      .filter(({ missing }) => missing.length > 0)
  const look = () => report(tallies.map(({ progress }) => progress))
  const shots = unfinished()
  // A picture that was cut short would look finished to a farm's own check.
  for (const path of shots.flatMap(({ shot, missing }) =>
    missing.map((frame) => pictureOf(shot, frame)),
  ))
    if (existsSync(path) && statSync(path).isFile()) rmSync(path)
  look()
  if (shots.length === 0) return []
  const timer = setInterval(look, LOOK_EVERY)
  try {
    const saidOf = await FARMS[farm]({ folder, shots, blender, signal })
    look()
    signal.throwIfAborted()
    return unfinished().map(({ shot: { slug }, missing }) => {
      const frames = `${missing.length > 1 ? 'frames' : 'frame'} ${runsOf(missing)}`
      return `${slug}: ${frames} failed: ${causeIn(saidOf(slug), slug)}`
    })
  } finally {
    clearInterval(timer)
  }
}
