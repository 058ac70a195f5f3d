import { stagingOf } from '#core/show/show'
import { Workers } from '../workers/pool'
import type { Editor } from './editor'
import { everyScene } from './every-scene'

/** The calls about the company, each of which looks at the whole play. */
export class CompanyCalls {
  constructor(
    private readonly workers: Workers,
    private readonly editor: () => Editor,
  ) {}

  needs() {
    return everyScene(this.editor(), (show, scene) =>
      this.workers.run('needs', stagingOf(show, scene)),
    )
  }

  companyCopy(hasRemarks: boolean) {
    return everyScene(this.editor(), (show, scene) =>
      this.workers.run('copy', { staging: stagingOf(show, scene), hasRemarks }),
    )
  }

  async revisions(since: string) {
    await this.editor().backlog.finish()
    return this.workers.run('revisions', { show: this.editor().show, since })
  }
}
