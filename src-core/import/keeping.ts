import { BadInput } from '../show/bad-input'
import type { Show } from '../show/show'
import { type Manuscript, manuscriptSchema } from './text/manuscript'
import { type Read, read } from './read'

/** As one string, which a show can be saved, checked and sent between threads with at no cost. */
export const kept = (manuscript: Manuscript) => JSON.stringify(manuscript)

export function manuscriptIn({ manuscript }: Pick<Show, 'manuscript'>): Manuscript {
  if (!manuscript)
    throw new BadInput(
      'This show does not keep its script’s file. Import that as a new draft to correct it here.',
    )
  try {
    return manuscriptSchema.parse(JSON.parse(manuscript))
  } catch {
    throw new BadInput(
      'The copy of its script’s file is damaged. Import that again as a new draft.',
    )
  }
}

/** A show's script as its file reads, before whatever the director has changed in it. */
export const reread = (show: Pick<Show, 'manuscript' | 'review' | 'cast'>): Read =>
  read(manuscriptIn(show), show.review?.corrections, show.cast)
