import { labelKey } from '../show/labels'
import type { Piece } from './label/pieces'
import type { Manuscript } from './manuscript'
import { tidy } from './words'

const CREDIT = /^(?:(?:\p{L}+ ){0,6}by|von|par|de|di)[:.]?$/iu
const BY_LINE = /^(?:(?:\p{L}+ ){0,6}by|von|par) \S/iu
const DRAFT = /\b(?:draft|revision|revised)\b/i
const LONGEST = { rows: 16, letters: 200 }

/** Gives the rows of a title page the keys that Fountain has for them. The first is the title. */
export function titlePageFrom(paragraphs: string[]): Manuscript['titlePage'] {
  const rows = paragraphs
    .flatMap((text) => text.split('\n'))
    .map(tidy)
    .filter(Boolean)
  const end = rows.findIndex(({ length }, at) => at >= LONGEST.rows || length > LONGEST.letters)
  const keyOf = (text: string, at: number) => {
    if (at === 0) return 'Title'
    if (CREDIT.test(text)) return 'Credit'
    if (CREDIT.test(rows[at - 1]!) || BY_LINE.test(text)) return 'Author'
    if (/©|^copyright\b/i.test(text)) return 'Copyright'
    return DRAFT.test(text) ? 'Draft date' : 'Notes'
  }
  return rows
    .slice(0, end < 0 ? undefined : end)
    .map((text, at) => ({ key: keyOf(text, at), text }))
}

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
