import { isPageNumber, withoutFurniture } from '../formats/page-furniture'

/** Where every line has a blank one after it, and paragraphs have more. */
function singleSpaced(text: string): string {
  const gaps = Map.groupBy(text.trim().match(/\n+/g) ?? [], ({ length }) => Math.min(length, 3))
  const [single = 0, double = 0, wider = 0] = [1, 2, 3].map((length) => gaps.get(length)?.length)
  const isDoubled = single === 0 && double > 0 && wider > (double + wider) / 12
  return isDoubled ? text.replace(/\n+/g, ({ length }) => (length === 2 ? '\n' : '\n\n')) : text
}

/** Pages end at form feeds, or else at numbers that stand alone and count up. */
function pagesOf(text: string): string[][] {
  if (text.includes('\f')) return text.split('\f').map((page) => page.split('\n'))
  const rows = text.split('\n')
  const numberOn = (row: string) =>
    isPageNumber(row) ? Number(/(\d+)\D*(of \d+)?\D*$/.exec(row)![1]) : NaN
  const numbered = [...rows.keys()].filter((at) => isPageNumber(rows[at]!))
  const ends = numbered.filter((at, index) =>
    [-1, 1].some(
      (step) => numberOn(rows[numbered[index + step]!] ?? '') === numberOn(rows[at]!) + step,
    ),
  )
  return [-1, ...ends].map((start, index) =>
    rows.slice(start + 1, (ends[index] ?? rows.length) + 1),
  )
}

/** Without page numbers and running heads, and with what a page's end has parted joined again. */
export function unpaged(text: string): string {
  const pages = pagesOf(text).map((rows) => rows.map((row) => ({ text: row })))
  const bodies = (pages.length > 1 ? withoutFurniture(pages) : pages).map((rows) =>
    rows
      .map((row) => row.text)
      .join('\n')
      .replace(/^\s*\n/, '')
      .trimEnd(),
  )
  const hadMore = (page: number) =>
    pages[page]!.slice(-8).some(({ text }) => /^\s*\(MORE\)\s*$/i.test(text))
  return bodies
    .map((body, page) => {
      const goesOn =
        page > 0 &&
        (hadMore(page - 1) || /^\s*\p{Ll}/u.test(body) || /[\p{L},;]$/u.test(bodies[page - 1]!))
      return `${page === 0 ? '' : goesOn ? '\n' : '\n\n'}${body}`
    })
    .join('')
    .replace(/\n\s*\(MORE\)\s*\n[^\n\p{Ll}]{1,80}\((CONT['’]?D|cont['’]?d)\) *\n/gu, '\n')
}

/** With one way of spacing, whichever way it was typed. Two spaces are kept, since they can end a name. */
export const evenlySpaced = (text: string) =>
  singleSpaced(
    text
      .replace(/[\u200b\u00ad\ufeff]/g, '')
      .replace(/[^\S\n]+/g, (space) => (space.length > 1 || space === '\t' ? '  ' : ' '))
      .replace(/^ +| +$/gm, '')
      .replace(/（/g, '(')
      .replace(/）/g, ')'),
  )
