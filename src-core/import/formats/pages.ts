import type { Manuscript, Paragraph, Run } from '../text/manuscript'
import { endsSentence, tidy } from '../text/words'
import { withoutFurniture } from './page-furniture'
import { inOneColumn, type Line, linesOn, type Scrap } from './page-lines'
import { numberedPages } from './page-numbers'

/** Marks the lines that have more space above them than the type's own leading. */
function markParted(pages: Line[][]) {
  const steps = pages
    .flatMap((lines) => lines.slice(1).map(({ y, size }, at) => (y - lines[at]!.y) / size))
    .filter((step) => step > 0.8)
    .sort((a, b) => a - b)
  const leading = Math.min(1.7, steps[Math.floor(steps.length / 10)] ?? 1)
  const usual = steps.every((step) => step > 1.9) ? 1 : leading
  for (const lines of pages)
    lines.forEach(
      (line, at) =>
        (line.isParted = at > 0 && line.y - lines[at - 1]!.y > 1.25 * usual * line.size),
    )
}

/** A word that a line's end has broken is made whole, and keeps its hyphen only if it has one elsewhere. */
function mendBrokenWords(lines: Line[]) {
  const hyphenated = new Set(
    lines.flatMap(({ text }) => text.toLowerCase().match(/\p{L}+-\p{L}+/gu) ?? []),
  )
  const isTypeset = lines.filter(({ text }) => /\p{Ll}-$/u.test(text)).length > 2
  lines.forEach((line, at) => {
    const [head, next] = [/(\p{L}+)-$/u.exec(line.text.slice(-40))?.[1], lines[at + 1]]
    const [last, first] = [line.runs.at(-1), next?.runs[0]]
    const tail = head && last && first && /^(\p{Ll}+)\S*/u.exec(first.text)
    if (!tail || !next) return
    const keepsHyphen = !isTypeset || hyphenated.has(`${head}-${tail[1]}`.toLowerCase())
    last.text = last.text.slice(0, keepsHyphen ? undefined : -1) + tail[0]
    first.text = first.text.slice(tail[0].length).trimStart()
    if (next.runs.length > 1 && !first.text) next.runs[1]!.text = next.runs[1]!.text.trimStart()
    next.isParted = false
  })
}

/** The first words of a short first page that starts far down. */
function titleOn(pages: Line[][]): string | undefined {
  const [first = []] = pages
  const isCover = pages.length > 1 && first.length < 20 && first[0] && first[0].y > 130
  return isCover && !/^(INT|EXT|ACT|SCENE)\b/i.test(first[0]!.text)
    ? tidy(first[0]!.text)
    : undefined
}

const middleOf = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1]

/** A script from the type on its pages, as a PDF gives it. */
export function readPages(scraps: Scrap[][]): Manuscript {
  const printed = scraps.map((page) => linesOn(page)).filter(({ length }) => length > 0)
  markParted(printed)
  const all = printed.map(inOneColumn)
  const pages = withoutFurniture(all)
  pages.forEach(([first], page) => {
    const last = pages[page - 1]?.at(-1)
    if (!first || !last) return
    const hadMore = all[page - 1]!.slice(-3).some(({ text }) => /^\(MORE\)$/i.test(text))
    const isShifted = Math.abs(first.x - last.x) > 3 && first.text === first.text.toUpperCase()
    first.isParted =
      !hadMore && (isShifted || endsSentence(last.text) || pages[page - 1]!.length < 20)
  })
  const kept = new Set(pages.flat())
  mendBrokenWords([...kept])
  const margin = [...kept].reduce((least, { x }) => Math.min(least, x), Infinity)
  const letter =
    middleOf([...kept].map(({ cells: [cell] }) => (cell!.right - cell!.x) / cell!.text.length)) || 6
  const paragraphs: Paragraph[] = []
  let open: Paragraph | undefined
  all.flat().forEach((line, at) => {
    const indent: Run = {
      text: ' '.repeat(Math.max(0, Math.min(200, Math.round((line.x - margin) / letter)))),
    }
    if (!kept.has(line)) paragraphs.push({ runs: line.runs, row: at + 1, role: 'matter' })
    else if (open && !line.isParted) open.runs.push({ text: '\n' }, indent, ...line.runs)
    else paragraphs.push((open = { runs: [indent, ...line.runs], row: at + 1 }))
  })
  const rows = new Map(all.flat().map((line, at) => [line, at + 1]))
  return {
    title: titleOn(all),
    paragraphs,
    wrapped: true,
    ...numberedPages(all, kept, (line) => rows.get(line)!),
  }
}
