import { join, parse } from 'node:path'
import type { Delivery, Rate } from '#core/export/frames'
import type { PaperOrder } from '#core/export/paperwork'
import { sceneCalled } from '#core/show/show'
import type { Workers } from '../workers/pool'
import type { Editor } from './editor'
import { exportShots } from './export-shots'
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

  motion(scene: string, format: 'bvh' | 'glb', who: string | null) {
    return this.turns.watched('Exporting', async (watch) => {
      const job = { ...this.editor().shoot(scene), format, who: who ?? undefined }
      return base64Of(await this.workers.run('motion', job, watch))
    })
  }

  usd(scene: string, rate: Rate) {
    return this.turns.watched('Exporting', async (watch) =>
      base64Of(await this.workers.run('usd', { ...this.editor().shoot(scene), rate }, watch)),
    )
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
