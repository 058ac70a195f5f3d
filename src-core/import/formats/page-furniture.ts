const NUMBER = /^[-–—[( ]*(page )?(\d{1,4}|([IVX]+|\d)-(\d+-)?\d+)( of \d+)?\.?[-–—\]) ]*$/i
const CONTINUED = /^(\w{1,4} +)?\(?CONTINUED\)?:?( \(\d+\))?( +\w{1,4})?$/
const MORE = /^\(MORE\)$/i
const CONTD = /^[^a-z]{1,60}\((CONT['’]?D|CONTINUED|cont['’]?d)\.?\)\s*$/
/** Rows at the top and at the foot of a page among which its furniture is looked for. */
const BORDER = 2

export const isPageNumber = (text: string) => NUMBER.test(text.trim())

const patternOf = (text: string) => text.replace(/\d+/g, '').replace(/\s+/g, ' ').trim()

/**
 * Drops page numbers and running heads, and closes up a speech that (MORE) and (CONT'D) carry over a page.
 * A running head is a row that recurs at pages' edges and seldom anywhere else, as a speaker's name does.
 */
export function withoutFurniture<T extends { text: string }>(pages: T[][]): T[][] {
  const filled = pages.map((rows) => rows.filter(({ text }) => text.trim()))
  const edgesOf = (rows: T[]) => new Set([...rows.slice(0, BORDER), ...rows.slice(-BORDER)])
  const tally = (rows: T[]) => Map.groupBy(rows, ({ text }) => patternOf(text))
  const [atEdges, anywhere] = [
    tally(filled.flatMap((rows) => [...edgesOf(rows)])),
    tally(filled.flat()),
  ]
  const offsetOf = ({ text }: T, page: number) => Number(/\d+/.exec(text)?.[0]) - page
  const numbers = filled.flatMap((rows, page) =>
    [...edgesOf(rows)].flatMap((row) =>
      isPageNumber(row.text)
        ? { row, offset: offsetOf(row, page), isFoot: row === rows.at(-1), page }
        : [],
    ),
  )
  const isAmidPage = filled.some((rows) =>
    rows.slice(BORDER, -BORDER).some(({ text }) => /^\s*1\.?\s*$/.test(text)),
  )
  const offsets = Map.groupBy(numbers, ({ offset }) => offset)
  // A number that does not keep step with the pages may be a scene's, as it is if the first is in mid-page.
  const strays = new Set(
    numbers.flatMap(({ row, offset, isFoot, page }) =>
      /^\s*\d+\.?\s*$/.test(row.text) &&
      offsets.get(offset)!.length === 1 &&
      !isFoot &&
      (page === 0 || offset > 1 || offset < 0 || isAmidPage)
        ? row
        : [],
    ),
  )
  const isFurniture = (row: T) => {
    const { text } = row
    if (strays.has(row)) return false
    const [often, all] = [atEdges, anywhere].map((rows) => rows.get(patternOf(text))!.length) as [
      number,
      number,
    ]
    const isHead =
      (often >= 3 || (often === 2 && pages.length <= 3 && /\d/.test(text))) &&
      often >= 0.85 * all - 1
    return (
      isPageNumber(text) ||
      CONTINUED.test(text.trim()) ||
      (isHead &&
        often >= Math.min(pages.length / 8, 6) &&
        !MORE.test(text.trim()) &&
        !CONTD.test(text.trim()) &&
        !/^(ACT|SCENE|INT|EXT)\b[^|]{0,9}$|^[[(]/i.test(text.trim()))
    )
  }
  const dropped = new Set<T>()
  let hasMore = false
  for (const rows of filled) {
    const from = (order: T[]) => order.findIndex((row, at) => at >= BORDER || !isFurniture(row))
    const [first, last] = [from(rows), from(rows.toReversed())]
    const kept = first < 0 ? [] : rows.slice(first, rows.length - last)
    if (hasMore && CONTD.test(kept[0]?.text.trim() ?? '')) kept.shift()
    if (kept.length > 0) hasMore = MORE.test(kept.at(-1)!.text.trim())
    if (hasMore) kept.pop()
    for (const row of new Set(rows).difference(new Set(kept))) dropped.add(row)
  }
  return pages.map((rows) => rows.filter((row) => !dropped.has(row)))
}
