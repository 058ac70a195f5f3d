import type { Request } from '#core/import/review/requests'
import type { Preview } from '#core/script/redraft/preview'
import { BadInput } from '#core/show/bad-input'
import type { Edit } from '#core/show/edits/apply'
import type { Show } from '#core/show/show'
import type { Watch, Workers } from '../workers/pool'
import type { Input } from '../workers/read-input'
import type { Editor } from './editor'
import { composeAll, concerning } from './load'

function scriptOf(show: Show): Edit {
  const { cast, sets, scenes, strays, knowledge, review, manuscript, asWritten, titlePage } = show
  return {
    kind: 'replaceScript',
    cast,
    groups: show.groups,
    sets,
    scenes,
    strays,
    knowledge,
    review,
    manuscript,
    asWritten,
    titlePage,
  }
}

/** Replaces the open show's script: with a new draft, once it has been previewed, or with a corrected reading. */
export class Drafts {
  private waiting: { over: Show; input: Input; show: Show } | undefined

  constructor(private readonly workers: Workers) {}

  async preview(
    { show: over }: Editor,
    input: Input,
    watch: Watch,
    keepsMine: boolean[] = [],
  ): Promise<Preview> {
    const { show, preview } = await concerning(
      input.path,
      this.workers.run('redraft', { show: over, input, keepsMine }, watch),
    )
    this.waiting = { over, input, show }
    return preview
  }

  /** The same draft, with the director's answers to its choices. */
  settle(editor: Editor, keepsMine: boolean[], watch: Watch) {
    return this.preview(editor, this.waitingFor(editor).input, watch, keepsMine)
  }

  async take(editor: Editor) {
    await editor.edit('Take a new draft', [scriptOf(this.waitingFor(editor).show)])
    this.waiting = undefined
  }

  private waitingFor({ show }: Editor) {
    if (this.waiting?.over === show) return this.waiting
    throw new BadInput('The show has changed since that preview. Choose the new draft again.')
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
