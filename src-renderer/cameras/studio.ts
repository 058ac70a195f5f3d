import type { Clip } from '#core/body/company'
import { viewAt } from '#core/camera/lens'
import type { Point } from '#core/geometry/point'
import type { Rig } from '#core/show/shot'
import type { SceneTake, Shot } from '#core/take/take'
import { useEnsemble } from '../state/ensemble-store'
import { lookThrough } from '../house/models'
import { useOwnModels } from '../house/own-models'
import { StageModel } from '../house/stage-model'
import { Theatre } from '../house/theatre'
import { useShow } from '../state/show-store'

/** Draws shots out of sight, for thumbnails and video. */
export class Studio {
  readonly canvas = document.createElement('canvas')
  private readonly theatre = new Theatre(this.canvas)
  private readonly model = new StageModel(this.theatre)

  async setUp(take: SceneTake) {
    await useOwnModels().caughtUp()
    await this.model.build(
      await useEnsemble().whole(take),
      useShow().show?.cast ?? [],
      useOwnModels().models,
    )
  }

  /** The canvas holds the picture only until the script next waits. */
  shoot(shot: Shot, rig: Rig, clip: Clip, time: number, size: Point) {
    this.model.pose(clip, time)
    lookThrough(this.theatre.camera, viewAt(shot, time, rig), rig)
    this.theatre.draw(size, 1)
    return this.canvas
  }

  close() {
    this.model.clear()
    this.theatre.destroy()
  }
}
