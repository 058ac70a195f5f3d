import { breaksIn } from './breaks'
import { inVisualOrder, levelsOf, runsRightToLeft } from './direction'
import { EM, type Face } from './fonts'
import { type HanForms, hanFormsOf } from './han-forms'
import { type Around, type Shaped, Shaper } from './shaper'

export interface Style {
  face: Face
  size: number
  colour?: string
  isUnderlined?: boolean
}

/** Words in one style. `tag` is handed back with the place where they start. */
export interface Span extends Style {
  text: string
  tag?: unknown
}

/** As much of a word as has one style and one direction, or the space after it. */
interface Piece {
  span: Span
  shaped: Shaped
  level: number
  width: number
  isSpace: boolean
}

/** Distances are in points, and each `x` is from the left of the room that the row was given. */
export interface Row {
  /** From left to right. */
  pieces: (Piece & { x: number })[]
  /** Where each tagged span starts: at its right, in a right-to-left row. */
  tags: { tag: unknown; x: number; followsInk: boolean }[]
  left: number
  width: number
  isRtl: boolean
  /** How far its ink reaches above and below the baseline. */
  rise: number
  drop: number
}

const widthOfAll = (pieces: Piece[]) => pieces.reduce((sum, { width }) => sum + width, 0)

function pieceOf(span: Span, shaped: Shaped, level: number, isSpace = false): Piece {
  const units = shaped.reduce((sum, { advance }) => sum + advance, 0)
  return { span, shaped, level, isSpace, width: (units * span.size) / EM }
}

/** Spaces at the end of a row take no room, but may still carry a tag. */
function trimmed(pieces: Piece[]): Piece[] {
  const end = pieces.findLastIndex(({ isSpace, shaped }) => !isSpace && shaped.length > 0) + 1
  return pieces.map((piece, at) => (at < end ? piece : { ...piece, shaped: [], width: 0 }))
}

/** A word that is wider than a row is broken between its clusters. */
const broken = (word: Piece[]): Piece[][] =>
  word.flatMap((piece) =>
    piece.isSpace || piece.shaped.length === 0
      ? [[piece]]
      : piece.shaped.map((each) => [pieceOf(piece.span, [each], piece.level)]),
  )

/** An Arabic letter joins its neighbours even where the emphasis changes between them. */
const lettersAround = (text: string, from: number, to: number): Around => [
  /\S*$/.exec(text.slice(Math.max(0, from - 3), from))![0],
  /^\S*/.exec(text.slice(to, to + 3))![0],
]

/** `told` holds the spans whose tags an earlier row has. */
function rowOf(logical: Piece[], room: number, isRtl: boolean, told: Set<Span>): Row {
  const visual = inVisualOrder(trimmed(logical))
  const width = widthOfAll(visual)
  const left = isRtl && room < Infinity ? room - width : 0
  let [x, rise, drop] = [left, 0, 0]
  const pieces = visual.map((piece) => {
    for (const { cluster } of piece.shaped) {
      rise = Math.max(rise, (cluster.rise * piece.span.size) / EM)
      drop = Math.max(drop, (cluster.drop * piece.span.size) / EM)
    }
    const { span, shaped, level, isSpace } = piece
    return { span, shaped, level, isSpace, width: piece.width, x: (x += piece.width) - piece.width }
  })
  const tags: Row['tags'] = []
  const inOrder = isRtl ? pieces.toReversed() : pieces
  for (const piece of inOrder) {
    const { span } = piece
    if (!span.tag || told.has(span)) continue
    told.add(span)
    const first = inOrder.find((each) => each.span === span && !each.isSpace) ?? piece
    const before = inOrder[inOrder.indexOf(first) - 1]
    const followsInk = !!before && !before.isSpace && before.width > 0 && first.width > 0
    tags.push({ tag: span.tag, x: first.x + (isRtl ? first.width : 0), followsInk })
  }
  return { pieces, tags, left, width, isRtl, rise, drop }
}

/** Shapes, orders and breaks text in any alphabet. */
export class Typesetter {
  private readonly shaper = new Shaper()
  private readonly usualHan?: HanForms
  /** The letters that no font has. */
  readonly missing = this.shaper.missing

  /** `script` tells whether a name in Han characters alone is Chinese or Japanese. */
  constructor(script = '') {
    this.usualHan = hanFormsOf(script)
  }

  /** On one row, however long. */
  set(text: string, style: Style, isRtl?: boolean): Row {
    return this.wrap([{ ...style, text: text.replace(/\s/g, ' ') }], Infinity, isRtl)[0]!
  }

  widthOf(text: string, style: Style): number {
    return this.set(text, style).width
  }

  /** Each runs the way of its own words. */
  paragraphs(text: string, style: Style, room: number): Row[] {
    return text
      .trim()
      .split(/\r\n?|\n/)
      .flatMap((paragraph) => this.wrap([{ ...style, text: paragraph }], room))
  }

  /** Right-to-left rows are flush right. The words decide the direction, unless it is given. */
  wrap(spans: Span[], room: number, direction?: boolean): Row[] {
    const text = spans
      .map((span) => span.text)
      .join('')
      .replace(/[\u2028\u2029]/g, '\n')
      .replace(/(?!\n)\p{Cc}/gu, ' ')
    const isRtl = direction ?? runsRightToLeft(text) ?? false
    const rows: Piece[][] = [[]]
    let used = 0
    const words = this.wordsIn(text, spans, isRtl)
    for (const { pieces, endsRow } of words) {
      const inkOf = (word: Piece[]) => widthOfAll(word.filter(({ isSpace }) => !isSpace))
      for (const word of inkOf(pieces) > room ? broken(pieces) : [pieces]) {
        const ink = inkOf(word)
        if (used > 0 && ink > 0 && used + ink > room) {
          rows.push([])
          used = 0
        }
        rows.at(-1)!.push(...word)
        used += widthOfAll(word)
      }
      if (!endsRow || pieces === words.at(-1)!.pieces) continue
      rows.push([])
      used = 0
    }
    const told = new Set<Span>()
    return rows.map((pieces) => rowOf(pieces, room, isRtl, told))
  }

  /** Each is what lies between two places where a row may end. */
  private wordsIn(text: string, spans: Span[], isRtl: boolean) {
    const [levels, han] = [levelsOf(text, isRtl), hanFormsOf(text, this.usualHan)]
    const isSpace = (at: number) => text[at] === ' ' || text[at] === '\n'
    const breaks = breaksIn(text)
    const words = breaks.map((end) => ({ pieces: [] as Piece[], endsRow: text[end - 1] === '\n' }))
    let [at, word] = [0, 0]
    for (const span of spans) {
      const end = at + span.text.length
      do {
        if (at === breaks[word] && word < breaks.length - 1) word++
        const [start, stop] = [at, Math.min(end, breaks[word]!)]
        while (at < stop && levels[at] === levels[start] && isSpace(at) === isSpace(start)) at++
        const level = at > start ? levels[start]! : Number(isRtl)
        const own = text.slice(start, at).replace('\n', '')
        const around = level % 2 === 1 ? lettersAround(text, start, at) : undefined
        const shaped = this.shaper.shape(own, span.face, level % 2 === 1, han, around)
        words[word]!.pieces.push(pieceOf(span, shaped, level, at > start && isSpace(start)))
      } while (at < end)
    }
    return words
  }
}

/** A piece's clusters from left to right. */
export const visibleIn = ({ shaped, level }: Piece): Shaped =>
  level % 2 ? shaped.toReversed() : shaped

/** What tall letters need between two rows, beyond a leading that suits Latin. */
export const extraLeading = (above: Row | undefined, row: Row, leading: number): number =>
  Math.max(0, (above?.drop ?? 0) + row.rise + 1 - leading)

/** `height` is from the baseline above. */
export interface Stacked {
  row: Row
  height: number
}

export const stacked = (rows: Row[], leading: number): Stacked[] =>
  rows.map((row, at) => ({ row, height: leading + extraLeading(rows[at - 1], row, leading) }))

export const heightOf = (rows: { height: number }[]) =>
  rows.reduce((sum, { height }) => sum + height, 0)
