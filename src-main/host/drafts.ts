import type { Request } from '#core/import/review/requests'
import type { Preview } from '#core/script/redraft/preview'
import { BadInput } from '#core/show/bad-input'
import type { Edit } from '#core/show/edit'
import type { Show } from '#core/show/show'
import type { Watch, Workers } from '../workers/pool'
import type { Input } from '../workers/read-input'
import type { Editor } from './editor'
import { composeAll, concerning } from './load'

const scriptOf = ({ cast, sets, scenes, strays, knowledge, review, manuscript }: Show): Edit => ({
  ...{ kind: 'replaceScript', cast, sets, scenes, strays, knowledge, review, manuscript },
})

/** Replaces the open show's script: with a new draft, once it has been previewed, or with a corrected reading. */
export class Drafts {
  private waiting: { over: Show; show: Show } | undefined

  constructor(private readonly workers: Workers) {}

  async preview({ show: over }: Editor, input: Input, watch: Watch): Promise<Preview> {
    const { show, preview } = await concerning(
      input.path,
      this.workers.run('redraft', { show: over, input }, watch),
    )
    this.waiting = { over, show }
    return preview
  }

  async take(editor: Editor) {
    if (this.waiting?.over !== editor.show)
      throw new BadInput('The show has changed since that preview. Choose the new draft again.')
    await editor.edit('Take a new draft', [scriptOf(this.waiting.show)])
    this.waiting = undefined
  }

  proof({ show: { manuscript, review, cast } }: Editor) {
    return this.workers.run('proof', { manuscript, review, cast })
  }

  async correct(editor: Editor, request: Request, watch: Watch) {
    const corrected = await this.workers.run('correct', { show: editor.show, request }, watch)
    const label = request.kind === 'withdraw' ? 'Withdraw a correction' : 'Correct the reading'
    await editor.edit(label, [scriptOf(await composeAll(this.workers, corrected, watch))])
  }
}
