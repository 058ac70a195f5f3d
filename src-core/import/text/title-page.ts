import type { Manuscript } from './manuscript'
import { tidy } from './words'

const CREDIT = /^(?:(?:\p{L}+ ){0,6}by|von|par|de|di)[:.]?$/iu
const BY_LINE = /^(?:(?:\p{L}+ ){0,6}by|von|par) \S/iu
const DRAFT = /\b(?:draft|revision|revised)\b/i
export const LONGEST = { rows: 16, letters: 200 }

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
