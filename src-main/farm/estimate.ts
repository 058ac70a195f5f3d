// How large an export will be and how long it will take, from a few pieces of it that are made and thrown away.
import { existsSync, statfsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { bytesInWords, type Estimate, type Footage } from '#core/export/frames'
import { glbOf } from '#core/export/gltf'
import type { Reel } from '#core/export/reel'
import { usdOf } from '#core/export/usd'
import { BadInput } from '#core/show/bad-input'
import type { SceneFormat } from './scene-file'
import { SharedFolder } from './shared-folder'

const TRIALS = 16
/** Frames in each trial of one file. */
const STRETCH = 96
/** The share by which an estimate may be short. */
const MARGIN = 1.25

/** Evenly through some things. */
const trialsAmong = (count: number) => [
  ...new Set(Array.from({ length: TRIALS }, (_, at) => Math.floor(((at + 0.5) * count) / TRIALS))),
]

function timed(work: () => number): Estimate {
  const start = performance.now()
  return { bytes: work(), seconds: (performance.now() - start) / 1000 }
}

/** `reelOf` gives some of its `count` frames. A trial of one frame is what any costs besides its frames. */
export function estimateScene(
  format: SceneFormat,
  count: number,
  reelOf: (start: number, count: number) => Reel,
): Estimate {
  const shared = new SharedFolder('')
  const sizeOf = (reel: Reel) =>
    (format === 'usd' ? usdOf(reel, 0, { meshes: shared, pictures: shared }) : glbOf(reel, shared))
      .length
  const length = Math.min(STRETCH, count)
  const starts = trialsAmong(Math.ceil(count / length)).map((at) =>
    Math.min(at * length, count - length),
  )
  const [still, moving] = [
    { bytes: 0, seconds: 0 },
    { bytes: 0, seconds: 0 },
  ]
  for (const start of starts) {
    // The first makes the meshes, which are not to be timed.
    sizeOf(reelOf(start, 2))
    for (const [sum, frames] of [
      [still, 2],
      [moving, length],
    ] as const) {
      const { bytes, seconds } = timed(() => sizeOf(reelOf(start, frames)))
      sum.bytes += bytes / starts.length
      sum.seconds += seconds / starts.length
    }
  }
  const inAll = (key: keyof Estimate) =>
    still[key] + (Math.max(0, moving[key] - still[key]) * count) / length
  return {
    bytes: (shared.bytes + inAll('bytes')) * (format === 'gltf' ? 4 / 3 : 1),
    seconds: inAll('seconds'),
  }
}

/** `sizeOf` makes one shot's files. Half of a shot's cost is taken to go by its length. */
export function estimateShots(
  footage: Footage[],
  sizeOf: (each: Footage, shared: SharedFolder) => number,
): Estimate {
  if (footage.length === 0) return { bytes: 0, seconds: 0 }
  const shared = new SharedFolder('')
  const tried = trialsAmong(footage.length).map((at) => footage[at]!)
  const framesIn = (some: Footage[]) =>
    some.reduce((sum, { frames: [first, last] }) => sum + last + 1 - first, 0)
  const scale = (footage.length / tried.length + framesIn(footage) / framesIn(tried)) / 2
  sizeOf(tried[0]!, shared)
  const { bytes, seconds } = timed(() => tried.reduce((sum, each) => sum + sizeOf(each, shared), 0))
  return { bytes: shared.bytes + scale * bytes, seconds: scale * seconds }
}

/** `path` need not exist yet. */
export function refuseUnlessRoom(path: string, bytes: number) {
  let folder = resolve(path)
  while (!existsSync(folder)) folder = dirname(folder)
  const { bavail, bsize, blocks } = statfsSync(folder)
  // Some shares say that they have no size at all.
  if (blocks > 0 && bavail * bsize < MARGIN * bytes)
    throw new BadInput(
      `${path}: it needs about ${bytesInWords(MARGIN * bytes)}, and the disk has ${bytesInWords(bavail * bsize)} free. Nothing was written.`,
    )
}
