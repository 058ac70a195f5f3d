import type { Interview } from '#core/mind/playing/interview'
import type { Edit } from '#core/show/edits/apply'
import type { Workers } from '../workers/pool'
import type { Editor } from './editor'

/** The calls that work something out from a scene. They change nothing, and so wait for no turn. */
export class Questions {
  constructor(
    private readonly workers: Workers,
    private readonly editor: () => Editor,
  ) {}

  view(scene: string, edits: Edit[]) {
    return this.workers.run('view', this.editor().tried(edits, scene))
  }

  async clip(scene: string, edits: Edit[], start: number, seconds: number) {
    const staging = await this.editor().stagingAfter(edits, scene)
    const clip = await this.workers.run('clip', { staging, start, seconds })
    return { ...clip, poses: Buffer.from(clip.poses.buffer).toString('base64') }
  }

  breakdown(scene: string, edits: Edit[]) {
    return this.workers.run('breakdown', this.editor().tried(edits, scene).staging)
  }

  async footprints(scene: string, edits: Edit[]) {
    return this.workers.run('footprints', await this.editor().stagingAfter(edits, scene))
  }

  async awareness(scene: string, edits: Edit[]) {
    return this.workers.run('awareness', await this.editor().stagingAfter(edits, scene))
  }

  business(scene: string, who: string) {
    return this.workers.run('business', { staging: this.editor().staging(scene), who })
  }

  chunk(scene: string, move: string) {
    return this.workers.run('chunk', { staging: this.editor().staging(scene), move })
  }

  effect(scene: string, name: string, text: string) {
    return this.workers.run('effect', { staging: this.editor().staging(scene), name, text })
  }

  ensemble(scene: string) {
    return this.workers.run('ensemble', this.editor().staging(scene))
  }

  deliberations(scene: string, who: string) {
    return this.workers.run('deliberations', { staging: this.editor().staging(scene), who })
  }

  interview(scene: string, asked: Interview) {
    return this.workers.run('interview', { staging: this.editor().staging(scene), asked })
  }

  async cut(scene: string, edits: Edit[]) {
    return this.workers.run('cut', { staging: await this.editor().stagingAfter(edits, scene) })
  }

  ask(scene: string, question: string, line: number) {
    return this.workers.run('ask', { staging: this.editor().staging(scene), question, line })
  }
}
