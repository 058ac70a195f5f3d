import { type Manuscript, type Paragraph, type Run, textOf } from '../text/manuscript'
import { endsSentence } from '../text/words'
import { clearClutter } from './clutter'
import { spareCells } from './tables'

/** Some text, with a digit in `faces` for each of its letters: the sum of the faces below. */
export interface Styled {
  text: string
  faces: string
}

export const [ITALIC, BOLD, UNDERLINED] = [1, 2, 4]

/** One line of a paragraph, or the whole of one whose role is stated. Any wide space in it is a tab. */
export interface Row extends Styled {
  paragraph: Paragraph
  /** Its line in the source. */
  number: number
  indent: number
  opens: boolean
  /** Whether it ends only for want of room. */
  isFull: boolean
}

export const faceAt = ({ faces }: Styled, at: number) => Number(faces[at] ?? 0)

export const sliceOf = ({ text, faces }: Styled, from: number, to?: number): Styled => ({
  text: text.slice(from, to),
  faces: faces.slice(from, to),
})

/** The share of its letters that are in a face. */
export function shareIn({ text, faces }: Styled, face: number): number {
  if (!/[^0]/.test(faces)) return 0
  let [letters, marked] = [0, 0]
  for (let at = 0; at < text.length; at++)
    if (text[at]! >= 'A') {
      letters++
      if (Number(faces[at]) & face) marked++
    }
  return marked / (letters || 1)
}

const faceOf = ({ italic, bold, underlined }: Run) =>
  String((italic ? ITALIC : 0) + (bold ? BOLD : 0) + (underlined ? UNDERLINED : 0))

export const runsIn = ({ text, faces }: Styled): Run[] =>
  [...faces.matchAll(/0+|1+|2+|3+|4+|5+|6+|7+/g)].map(({ 0: same, index }) => {
    const face = Number(same[0])
    return {
      text: text.slice(index, index + same.length),
      ...(face & ITALIC && { italic: true }),
      ...(face & BOLD && { bold: true }),
      ...(face & UNDERLINED && { underlined: true }),
    }
  })

const cleaned = (text: string) =>
  /[^\n -~\u2010-\u2027]/.test(text)
    ? text
        .replace(/[\u200b\u00ad\ufeff\u200e\u200f]/g, '')
        .replace(/[^\S\n\t]/g, ' ')
        // Only where there is a combining mark, since normalising would also change some Japanese names.
        .replace(/\p{L}\p{M}+/gu, (letter) => letter.normalize())
    : text

const TAB = 8
/** A verse's number, or a revision's star, in the right margin. */
const MARGINAL = /\t(?:\d{1,3}[05]|5|\*)$/

function rowsIn(paragraph: Paragraph, isText: boolean): Row[] {
  const common = { paragraph, number: paragraph.row, opens: true, isFull: false }
  if (paragraph.role) {
    const text = textOf(paragraph)
    const faces = paragraph.runs.map((run) => faceOf(run).repeat(run.text.length)).join('')
    return [{ ...common, text, faces, indent: paragraph.indent ?? 0 }]
  }
  let [text, faces] = ['', '']
  for (const run of paragraph.runs) {
    const own = cleaned(run.text)
    text += own
    faces += faceOf(run).repeat(own.length)
  }
  const rows: Row[] = []
  let start = 0
  text.split('\n').forEach((line, index) => {
    const row = { ...common, text: '', faces: '', indent: paragraph.indent ?? 0 }
    for (const { 0: words, index: at } of line.matchAll(/[^ \t]+(?: [^ \t]+)*/g)) {
      if (row.text) [row.text, row.faces] = [`${row.text}\t`, `${row.faces}0`]
      else row.indent += line.slice(0, at).replaceAll('\t', ' '.repeat(TAB)).length
      row.text += words
      row.faces += faces.slice(start + at, start + at + words.length)
    }
    start += line.length + 1
    if (isText) row.number += index
    row.opens = rows.length === 0
    const margin = MARGINAL.exec(row.text.slice(-6))?.[0].length
    if (margin && !/^\d/.test(row.text)) Object.assign(row, sliceOf(row, 0, -margin))
    if (row.text) rows.push(row)
  })
  return rows
}

/** A row is full if the next one's first word would not have fitted, going by the rows that break in mid-sentence. */
function markFull(rows: Row[]) {
  const runsOn = (row: Row, next?: Row) =>
    next?.opens === false && /^[\p{Ll}\p{Lo}]/u.test(next.text) && !endsSentence(row.text)
  const broken = rows.filter((row, at) => runsOn(row, rows[at + 1]))
  const edgeOf = (some: Row[]) =>
    some.map(({ text, indent }) => indent + text.length).sort((a, b) => a - b)[
      Math.floor(0.7 * some.length)
    ] ?? Infinity
  const usual = edgeOf(broken)
  const edges = new Map(
    [...Map.groupBy(broken, ({ indent }) => indent)].map(([indent, own]) => [indent, edgeOf(own)]),
  )
  rows.forEach((row, at) => {
    const next = rows[at + 1]
    if (next?.opens !== false) return
    const word = /^\p{Lo}/u.test(next.text) ? 1 : next.text.search(/\s|$/)
    const edge = Math.min(usual, edges.get(next.indent) ?? usual)
    row.isFull = edge > 14 && row.indent + row.text.length + word + 1 >= 0.92 * edge
  })
}

export function rowsOf({ paragraphs, wrapped }: Manuscript): Row[] {
  const spare = spareCells(paragraphs)
  const rows = paragraphs.flatMap((paragraph) =>
    rowsIn(spare.has(paragraph) ? { ...paragraph, role: 'matter' } : paragraph, !!wrapped),
  )
  clearClutter(rows)
  if (wrapped) markFull(rows)
  return rows
}
