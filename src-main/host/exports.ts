import { join, parse } from 'node:path'
import type { Delivery } from '#core/export/frames'
import type { PaperOrder } from '#core/export/paperwork'
import { sceneCalled } from '#core/show/show'
import type { SceneFormat } from '../farm/scene-file'
import type { Export } from '../workers/camera-jobs'
import type { Workers } from '../workers/pool'
import type { Editor } from './editor'
import { exportSceneFile, exportShots } from './export-scene'
import { type Renders, wholePath } from './renders'
import { fileNameFor } from './shelf'
import type { Turns } from './turns'

const base64Of = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64')

/** The calls that write the open show in another form. */
export class Exports {
  constructor(
    private readonly workers: Workers,
    private readonly editor: () => Editor,
    private readonly turns: Turns,
    private readonly renders: Renders,
  ) {}

  async source() {
    await this.editor().backlog.finish()
    return this.workers.run('source', this.editor().show)
  }

  bvh(scene: string, who: string) {
    return this.turns.watched('Exporting', async (watch) =>
      base64Of(await this.workers.run('bvh', { ...this.editor().shoot(scene), who }, watch)),
    )
  }

  async estimate(scene: string, format: Export['format'], delivery: Delivery) {
    await this.editor().backlog.hurry(scene)
    return this.workers.run('estimate', { ...this.editor().shoot(scene), format, delivery })
  }

  exportScene(scene: string, format: SceneFormat, path: string, delivery: Delivery) {
    return this.turns.watched('Exporting', async (watch) => {
      const [job, aim] = [
        { ...this.editor().shoot(scene), format, delivery },
        { inputs: [this.editor().file.path] },
      ]
      const setAside = await exportSceneFile(this.workers, job, wholePath(path), watch, aim)
      return `Exported ${path}${setAside ? `. ${setAside}` : ''}`
    })
  }

  shotFolder(scene: string) {
    const { file, show } = this.editor()
    const { dir, name } = parse(file.path)
    return join(dir, `${name} shots`, fileNameFor(`${scene} ${sceneCalled(show, scene).title}`))
  }

  exportShots(scene: string, folder: string, delivery: Delivery) {
    this.renders.refuseIfBusyWith(folder)
    return this.turns.watched('Exporting shots', (watch) => {
      const [shoot, aim] = [this.editor().shoot(scene), { inputs: [this.editor().file.path] }]
      return exportShots(this.workers, shoot, wholePath(folder), delivery, watch, aim)
    })
  }

  paper(order: PaperOrder) {
    return this.turns.watched('Printing', async (watch) => {
      const { bytes, warning } = await this.workers.run(
        'paper',
        { show: this.editor().show, order },
        watch,
      )
      return { base64: base64Of(bytes), warning }
    })
  }
}
