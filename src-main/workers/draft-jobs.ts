import { basename } from 'node:path'
import { reread } from '#core/import/keeping'
import { read } from '#core/import/read'
import { proofOf } from '#core/import/review/proof'
import type { Request } from '#core/import/review/requests'
import { correct } from '#core/planner/correct'
import type { Report } from '#core/planner/key-positions'
import { redraft } from '#core/planner/redraft'
import { BadInput } from '#core/show/bad-input'
import type { Show } from '#core/show/show'
import { contentsOf, type Input } from './read-input'

interface DraftOrder {
  show: Show
  input: Input
  /** The director's answer to each of the preview's choices, or one for all. */
  keepsMine?: boolean[] | boolean
}

export const DRAFT_JOBS = {
  async redraft({ show, input, keepsMine = [] }: DraftOrder, report: Report) {
    const contents = await contentsOf(input)
    if (!('paragraphs' in contents))
      throw new BadInput('it is a whole show, and a new draft must be a script')
    const reading = read(contents, show.review?.corrections, show.cast)
    return redraft(show, reading, {
      file: basename(input.path),
      keepsMine: (index) => (Array.isArray(keepsMine) ? keepsMine[index] : keepsMine),
      report,
    })
  },
  proof: (show: Pick<Show, 'manuscript' | 'review' | 'cast'>) => proofOf(reread(show)),
  correct: ({ show, request }: { show: Show; request: Request }) => correct(show, request),
}
