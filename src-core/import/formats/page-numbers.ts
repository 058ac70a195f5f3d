import { least } from '../../geometry/least'
import { isPageNumber } from './page-furniture'

const LABEL = /(?:[IVX]+|\d)-(?:\d+-)?\d+|\d{1,4}/
const IN_A_HEAD = /^\d{1,4}(?=\s)|(?<=\s)\d{1,4}(?=\.?$)/

/** What each page is called, from the furniture that was taken off it. One with no number keeps step with the nearest that has. */
function pageLabels(furniture: string[][]): (string | undefined)[] {
  const bare = furniture.map((rows) => LABEL.exec(rows.find(isPageNumber) ?? '')?.[0])
  const headed = furniture.map((rows) =>
    rows.flatMap((text) => IN_A_HEAD.exec(text.trim())?.[0] ?? []),
  )
  // A head's number may be a year, or an act's.
  const counts = (label: string, page: number) =>
    [-2, -1, 1, 2].some((step) => headed[page + step]?.includes(String(Number(label) + step)))
  const printed = bare.map(
    (label, page) => label ?? headed[page]!.find((each) => counts(each, page)),
  )
  const plain = [...printed.keys()].filter((page) => /^\d+$/.test(printed[page] ?? ''))
  return printed.map((label, page) => {
    const nearest = label ? undefined : least(plain, (other) => Math.abs(other - page))
    const number = nearest === undefined ? 0 : Number(printed[nearest]) + page - nearest
    return label ?? (number > 0 ? String(number) : undefined)
  })
}

/** For a manuscript. Nothing where no page has a number. */
export function numberedPages<T extends { text: string }>(
  pages: T[][],
  isKept: Set<T>,
  rowOf: (line: T) => number,
) {
  const labels = pageLabels(
    pages.map((lines) => lines.filter((line) => !isKept.has(line)).map(({ text }) => text)),
  )
  const numbered = labels.flatMap((label, at) =>
    label && pages[at]![0] ? { row: rowOf(pages[at]![0]), label } : [],
  )
  return numbered.length > 0 ? { pages: numbered } : undefined
}
