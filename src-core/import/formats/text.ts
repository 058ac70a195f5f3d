import type { Manuscript, Paragraph, Run } from '../text/manuscript'
import { isPageNumber, withoutFurniture } from './page-furniture'
import { numberedPages } from './page-numbers'

interface Line {
  text: string
  row: number
}

const START = /^\*{3} ?START OF[^*]{0,300}\*{3}.*$|^\*END\*THE SMALL PRINT.*$/im
const END = /^[ *]*(?:the )?END OF (?:THE |THIS )?PROJECT GUTENBERG/im

export const withUnixLines = (text: string) =>
  text
    .replace(/^\uFEFF/, '')
    .replace(/\r+\n|[\r\v\u0085\u2028\u2029]/g, '\n')
    .toWellFormed()

const rowsBefore = (text: string, index: number) => text.slice(0, index).split('\n').length

/** The rows inside Project Gutenberg's wrapper, if there is one, and the title that it gives. */
function wrapperOf(text: string) {
  const start = START.exec(text)
  const from = start ? start.index + start[0].length : 0
  const end = END.exec(text.slice(from))
  const header = text.slice(0, start?.index ?? 0)
  const title = /^Title: *(.+)$/m.exec(header) ?? /Gutenberg Etext of (.+?),? by /i.exec(header)
  return {
    title: title?.[1]?.trim(),
    first: start ? rowsBefore(text, from) : 0,
    last: end ? rowsBefore(text, from + end.index) - 1 : Infinity,
  }
}

/** Rows. Numbers further apart than this, or very unevenly apart, may be scenes'. */
const LONGEST_PAGE = 130

/** Pages end at form feeds, or else at numbers that stand alone and count up. */
function pagesOf(lines: Line[]): Line[][] {
  const numberOn = (at?: number) =>
    Number(/(\d+)\D*(of \d+)?\D*$/.exec(lines[at!]?.text ?? '')?.[1])
  const fed = [...lines.keys()].filter((at) => lines[at]!.text.includes('\f'))
  const numbered = [...lines.keys()].filter((at) => isPageNumber(lines[at]!.text))
  const counting = numbered.filter((at, index) =>
    [-1, 1].some((step) => numberOn(numbered[index + step]) === numberOn(at) + step),
  )
  const lengths = counting.map((at, index) => at - (counting[index - 1] ?? 0)).sort((a, b) => a - b)
  const usual = lengths[lengths.length >> 1] ?? Infinity
  const isEven =
    lengths.filter((length) => Math.abs(length - usual) <= usual / 5).length > 0.7 * lengths.length
  // A page's number is at its foot, so none has much of the file after it.
  const isAtFoot = lines.length - counting.at(-1)! < usual / 2 || lengths.length > 4
  const isPaged = numberOn(counting[0]) > 1 || (usual < LONGEST_PAGE && isEven && isAtFoot)
  const starts = fed.length > 0 ? fed : isPaged ? counting.map((at) => at + 1) : []
  return [0, ...starts].map((start, index) => lines.slice(start, starts[index]))
}

/** Closes up each page with the next, but for a blank row where a sentence ends with the page. */
function unpaged(lines: Line[]): { kept: Line[]; dropped: Line[] } & Pick<Manuscript, 'pages'> {
  const pages = pagesOf(lines)
  if (pages.length === 1) return { kept: lines, dropped: [] }
  const isFilled = ({ text }: Line) => !!text.trim()
  const kept: Line[] = []
  withoutFurniture(pages).forEach((page, at) => {
    const own = page.slice(page.findIndex(isFilled), page.findLastIndex(isFilled) + 1)
    const hadMore = pages[at - 1]?.slice(-8).some(({ text }) => /^\s*\(MORE\)\s*$/i.test(text))
    const goesOn =
      hadMore ||
      /^\s*\p{Ll}/u.test(own[0]?.text ?? '') ||
      /[\p{Ll},;]$/u.test(kept.at(-1)?.text ?? '')
    if (!goesOn) kept.push({ text: '', row: 0 })
    for (const line of own) kept.push(line)
  })
  const isKept = new Set(kept)
  return {
    kept,
    dropped: lines.filter((line) => isFilled(line) && !isKept.has(line)),
    ...numberedPages(pages, isKept, ({ row }) => row),
  }
}

/** The runs of rows between blank ones. Where every row has a blank one after it, it takes more. */
function blocksOf(lines: Line[]): Line[][] {
  const filled = lines.flatMap((line, at) => (line.text.trim() ? { line, at } : []))
  const gaps = filled.map(({ at }, index) => (index === 0 ? Infinity : at - filled[index - 1]!.at))
  const wider = gaps.filter((gap) => gap > 2).length - 1
  const isDoubled = !gaps.includes(1) && gaps.includes(2) && wider > gaps.length / 4
  const blocks: Line[][] = []
  filled.forEach(({ line }, index) => {
    if (gaps[index]! > (isDoubled ? 2 : 1)) blocks.push([])
    blocks.at(-1)!.push(line)
  })
  return blocks
}

const EMPHASIS =
  /_{3,}|_|(?<![\p{L}\p{N}*=])(\*\*|\*|=)(?=[^\s*=])([^*=]{1,400}?)(?<=\S)\1(?![*=])/gu

/** Typed emphasis: _italics_, which Project Gutenberg does not always close, *italics*, **bold** and =bold=. */
function runsOf(text: string): Run[] {
  const runs: Run[] = []
  let [start, italic] = [0, false]
  const add = (words: string, face: Omit<Run, 'text'> = {}) =>
    words && runs.push({ text: words, ...(italic && { italic }), ...face })
  for (const { 0: whole, 1: mark, 2: inner, index } of text.matchAll(EMPHASIS)) {
    if (whole.startsWith('___')) continue
    add(text.slice(start, index))
    start = index + whole.length
    if (mark) add(inner!.replaceAll('_', ''), mark === '*' ? { italic: true } : { bold: true })
    else italic = !italic
  }
  add(text.slice(start))
  return runs
}

/** Plain text. */
export function readText(source: string): Manuscript {
  const text = withUnixLines(source)
  const { title, first, last } = wrapperOf(text)
  const lines = text.split('\n').flatMap((line, at) => {
    const row = at + 1
    if (!line.includes('\f')) return { text: line.trimEnd(), row }
    return line.split(/(?<=\S\s*)(?=\f)/).map((part) => ({ text: part.trimEnd() || '\f', row }))
  })
  const { kept, dropped, ...numbering } = unpaged(
    lines.filter(({ row }) => row > first && row <= last),
  )
  const paragraphOf = (block: Line[]): Paragraph => ({
    row: block[0]!.row,
    runs: runsOf(block.map((line) => line.text.replaceAll('\f', '')).join('\n')),
  })
  const wrapper = [lines.filter(({ row }) => row <= first), lines.filter(({ row }) => row > last)]
  const matter = [...wrapper.flatMap(blocksOf), ...dropped.map((line) => [line])].map(
    (block): Paragraph => ({ ...paragraphOf(block), role: 'matter' }),
  )
  const paragraphs = [...blocksOf(kept).map(paragraphOf), ...matter]
    .filter(({ runs }) => runs.length > 0)
    .sort((a, b) => a.row - b.row)
  return { title, paragraphs, wrapped: true, ...numbering }
}
