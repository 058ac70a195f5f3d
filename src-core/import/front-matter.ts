import { labelKey } from '../show/labels'
import type { Piece } from './label/pieces'
import type { Manuscript } from './text/manuscript'
import { LONGEST, titlePageFrom } from './text/title-page'

/** The matter that opens a file: from the title, or the top if that is not there, to the first heading or list. */
export function titlePageIn(pieces: Piece[], title = ''): Manuscript['titlePage'] {
  const front = pieces.slice(
    0,
    pieces.findIndex(({ role }) => role !== 'matter'),
  )
  const named = front.findIndex(({ rows }) => labelKey(rows[0]!.text) === labelKey(title))
  if (named < 0 && front.length > LONGEST.rows) return undefined
  const page = front
    .slice(Math.max(0, named))
    .filter(({ sign }) => sign !== 'note' && sign !== 'rule')
  const end = page.findIndex(
    ({ sign, heading, isCastList }, at) =>
      heading || (isCastList && at > 0) || (sign && sign !== 'imprint'),
  )
  return titlePageFrom(page.slice(0, end < 0 ? undefined : end).map(({ text }) => text))
}
