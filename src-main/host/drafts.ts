import type { Preview } from '#core/script/redraft/preview'
import { BadInput } from '#core/show/bad-input'
import type { Show } from '#core/show/show'
import type { Watch, Workers } from '../workers/pool'
import type { Input } from '../workers/read-input'
import type { Editor } from './editor'
import { concerning } from './load'

/** A new draft, between its preview and the director's word on it. */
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
    const { cast, sets, scenes, strays, knowledge, review } = this.waiting.show
    await editor.edit('Take a new draft', [
      { kind: 'replaceScript', cast, sets, scenes, strays, knowledge, review },
    ])
    this.waiting = undefined
  }
}
