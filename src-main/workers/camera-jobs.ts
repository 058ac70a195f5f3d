import { readModels } from '#core/body/model'
import { cutOf } from '#core/camera/cut'
import { viewAt } from '#core/camera/lens'
import { shotAt } from '#core/camera/shot-words'
import { FRAME_RATE } from '#core/export/bvh'
import { type Delivery, type Estimate, framesASecond } from '#core/export/frames'
import { Reel, studioOf, wholeRun } from '#core/export/reel'
import type { Report } from '#core/planner/key-positions'
import type { Shoot, Staging } from '#core/show/show'
import type { SceneTake, Shot } from '#core/take/take'
import { draftExport, type Order, shotsEstimate } from '../farm/draft-export'
import { estimateScene } from '../farm/estimate'
import { type SceneFormat, writeScene } from '../farm/scene-file'
import { embodied, playersCalled } from './body-jobs'

/** What to make of a scene. `who` is for a glTF of one character. */
export interface Export extends Shoot {
  format: SceneFormat | 'shots'
  delivery: Delivery
  who?: string
}

/** An export follows its estimate, and the two share a cut. */
const cuts = new WeakMap<SceneTake, { key: string; shots: Shot[] }>()

async function setUp({ staging, models, format, who }: Omit<Export, 'delivery'>) {
  const take = who === undefined ? embodied(staging).whole() : embodied(staging).take
  const studio = studioOf(take, playersCalled(staging, who), await readModels(models))
  if (format.startsWith('gl')) return { studio, shots: [] }
  const key = JSON.stringify([staging.idioms, staging.rig, staging.scene.shots])
  if (cuts.get(take)?.key !== key) cuts.set(take, { key, shots: cutOf(take, staging).shots })
  return { studio, shots: cuts.get(take)!.shots }
}

/** In USD, one camera makes every cut. */
async function wholeScene(job: Export) {
  const [{ studio, shots }, { rig }] = [await setUp(job), job.staging]
  const run = wholeRun(studio, job.format === 'usd' ? framesASecond(job.delivery.rate) : FRAME_RATE)
  const camera =
    shots.length > 0
      ? { rig, viewAt: (time: number) => viewAt(shotAt(shots, time)!, time, rig) }
      : undefined
  return { studio, run, camera }
}

export const CAMERA_JOBS = {
  cut: ({ staging, take }: { staging: Staging; take?: SceneTake }) =>
    cutOf(take ?? embodied(staging).whole(), staging),

  async estimate(job: Export): Promise<Estimate> {
    if (job.format === 'shots') {
      const { studio, shots } = await setUp(job)
      return shotsEstimate(studio, shots, job.staging.rig, job.delivery)
    }
    const { studio, run, camera } = await wholeScene(job)
    return estimateScene(
      job.format,
      run.count,
      (start, count) => new Reel(studio, { ...run, start, count }, camera),
    )
  },

  async draftScene(
    job: Export & { format: SceneFormat; draft: string; pictures?: string },
    report: Report,
  ) {
    const { studio, run, camera } = await wholeScene(job)
    return writeScene(new Reel(studio, run, camera, report), job.format, job.draft, job.pictures)
  },

  async draftShots({ order, ...job }: Shoot & { order: Order }, report: Report) {
    const { studio, shots } = await setUp({ ...job, format: 'shots' })
    return draftExport(order, studio, shots, job.staging, report)
  },
}
