import { readModels } from '#core/body/model'
import { cutOf } from '#core/camera/cut'
import { viewAt } from '#core/camera/lens'
import { shotAt } from '#core/camera/shot-words'
import { FIRST_FRAME, framesASecond, type Rate } from '#core/export/frames'
import { studioOf, wholeReel } from '#core/export/reel'
import { usdOf } from '#core/export/usd'
import type { Report } from '#core/planner/key-positions'
import { BadInput } from '#core/show/bad-input'
import type { Shoot, Staging } from '#core/show/show'
import type { SceneTake } from '#core/take/take'
import { draftExport, type Order } from '../farm/draft-export'
import { embodied } from './body-jobs'

/** Figures times frames. The text of more would be too long for one string. */
const MOST_POSES = 450_000
/** An extra's text, as a share of a figure's. */
const EXTRAS_WEIGHT = 0.2

async function setUp({ staging, models }: Shoot) {
  const { whole, players } = embodied(staging)
  const take = whole()
  return { studio: studioOf(take, players, await readModels(models)), ...cutOf(take, staging) }
}

export const CAMERA_JOBS = {
  cut: ({ staging, take }: { staging: Staging; take?: SceneTake }) =>
    cutOf(take ?? embodied(staging).whole(), staging),

  /** The whole scene, with one camera that makes every cut. */
  async usd({ rate, ...shoot }: Shoot & { rate: Rate }) {
    const [{ studio, shots }, { rig }] = [await setUp(shoot), shoot.staging]
    const seconds = studio.take.appearances.reduce(
      (sum, { keys }) => sum + keys.at(-1)![0] - keys[0]![0],
      0,
    )
    const extras =
      (studio.take.ensemble?.members.length ?? 0) * studio.take.duration * EXTRAS_WEIGHT
    if ((seconds + extras) * framesASecond(rate) > MOST_POSES)
      throw new BadInput(
        'the scene is too long for one USD file. Export it as shots, which have one each.',
      )
    const camera = { rig, viewAt: (time: number) => viewAt(shotAt(shots, time)!, time, rig) }
    const reel = wholeReel(studio, framesASecond(rate), shots.length > 0 ? camera : undefined)
    return new TextEncoder().encode(usdOf(reel, FIRST_FRAME))
  },

  async draftShots({ order, ...shoot }: Shoot & { order: Order }, report: Report) {
    const { studio, shots } = await setUp(shoot)
    return draftExport(order, studio, shots, shoot.staging, report)
  },
}
