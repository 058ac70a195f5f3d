import { buffer } from 'node:stream/consumers'
import PDFDocument from 'pdfkit'
import type { Drawing } from '#core/export/plan-drawing'
import type { Point } from '#core/geometry/point'
import type { Show } from '#core/show/show'
import { isolated } from './direction'
import { PdfText } from './pdf-text'
import { type Row, stacked, type Style, Typesetter } from './type'

export const MARGIN = 46
export const INK = '#111111'
export const GREY = '#666666'
const RULE = '#c8c8c8'
export const SMALL: Style = { face: 'plain', size: 8.5 }
export const HEADING: Style = { face: 'bold', size: 12 }

export const typesetterFor = ({ scenes }: Show) =>
  new Typesetter(scenes.flatMap(({ lines }) => lines.map(({ text }) => text)).join(' '))

export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** A PDF, in points from each page's top left. */
export class Sheets {
  readonly type: Typesetter
  readonly width: number
  readonly height: number
  /** Where a page's matter starts and must stop. */
  readonly top = MARGIN + 18
  readonly foot: number
  page = 0
  private readonly pdf: PDFKit.PDFDocument
  private readonly text: PdfText
  private readonly title: string
  private readonly bytes: Promise<Buffer>

  constructor(show: Show, size: 'a4' | 'letter', isWide = false) {
    this.title = show.title
    this.type = typesetterFor(show)
    const sides = size === 'a4' ? [595.28, 841.89] : [612, 792]
    ;[this.width, this.height] = (isWide ? sides.reverse() : sides) as Point
    this.foot = this.height - MARGIN
    this.pdf = new PDFDocument({
      autoFirstPage: false,
      // Its own fonts go unused, so none is loaded.
      font: '',
      pdfVersion: '1.6',
      info: { Title: show.title, Creator: 'Apprentice' },
      displayTitle: true,
    })
    this.text = new PdfText(this.pdf)
    this.bytes = buffer(this.pdf)
  }

  get measure(): number {
    return this.width - 2 * MARGIN
  }

  /** Gives where to start writing. */
  turn(head?: string, number = `${this.page + 1}`): number {
    this.pdf.addPage({ size: [this.width, this.height], margin: 0 })
    this.page++
    if (head === undefined) return this.top
    const style = { ...SMALL, size: 8, colour: GREY }
    const [row] = this.type.wrap(
      [
        {
          ...style,
          text: [this.title, head].filter(Boolean).map(isolated).join(' · ').replace(/\s+/g, ' '),
        },
      ],
      this.measure - 45,
      false,
    )
    this.row(row!, MARGIN, MARGIN)
    this.write(number, this.width - MARGIN - this.type.widthOf(number, style), MARGIN, style)
    this.line([MARGIN, MARGIN + 5], [this.width - MARGIN, MARGIN + 5])
    return this.top
  }

  bookmark(title: string) {
    this.pdf.outline.addItem(title)
  }

  /** `y` is the baseline. */
  write(text: string, x: number, y: number, style: Style) {
    this.row(this.type.set(text, style), x, y)
  }

  centred(text: string, x: number, y: number, style: Style) {
    const row = this.type.set(text, style)
    this.row(row, x - row.width / 2, y + 0.36 * style.size)
  }

  row(row: Row, x: number, y: number) {
    this.text.write(row, x, y, INK)
  }

  /** From its top, across pages if it must. Gives where it ended. */
  paragraph(text: string, y: number, style: Style, head = ''): number {
    let level = y
    const rows = this.type.paragraphs(text, style, this.measure)
    for (const { row, height } of stacked(rows, 1.4 * style.size)) {
      if (level + height > this.foot) level = this.turn(head)
      this.row(row, MARGIN, (level += height) - 0.3 * style.size)
    }
    return level
  }

  line(from: Point, to: Point, colour = RULE, width = 0.5) {
    this.pdf
      .moveTo(...from)
      .lineTo(...to)
      .lineWidth(width)
      .stroke(colour)
  }

  shade({ x, y, width, height }: Box, colour: string, radius = 0) {
    this.pdf.roundedRect(x, y, width, height, radius).fill(colour)
  }

  /** A move's number, as every paper has it. It runs from `start`, and gives its width. */
  badge(number: number, [start, y]: Point, colour: string, isRtl = false): number {
    const style: Style = { face: 'bold', size: 7, colour: '#ffffff' }
    const width = this.type.widthOf(`${number}`, style) + 5
    const x = isRtl ? start - width : start
    this.shade({ x, y: y - 4.5, width, height: 9 }, colour, 4.5)
    this.centred(`${number}`, x + width / 2, y, style)
    return width
  }

  plan({ frame, marks }: Drawing, box: Box) {
    const { pdf } = this
    const scale = Math.min(box.width / frame.width, box.height / frame.height)
    const left = box.x + (box.width - scale * frame.width) / 2
    const place = ([x, y]: Point): Point => [
      left + scale * (x - frame.left),
      box.y + scale * (frame.top - y),
    ]
    pdf.save().lineJoin('round').lineCap('round')
    for (const mark of marks) {
      if ('text' in mark) {
        const style: Style = {
          face: mark.isBold ? 'bold' : 'plain',
          size: scale * mark.size,
          colour: mark.fill,
        }
        const [[x, y], width] = [place(mark.at), this.type.widthOf(mark.text, style)]
        if (mark.halo) {
          pdf.fillOpacity(0.75)
          this.shade(
            { x: x - width / 2, y: y - 0.5 * style.size, width, height: style.size },
            mark.halo,
          )
          pdf.fillOpacity(1)
        }
        this.centred(mark.text, x, y, style)
        continue
      }
      mark.points
        .map(place)
        .forEach((point, at) => (at ? pdf.lineTo(...point) : pdf.moveTo(...point)))
      if (mark.isClosed) pdf.closePath()
      pdf.lineWidth(scale * (mark.width ?? 0))
      if (mark.dash) pdf.dash(scale * mark.dash, {})
      if (mark.fill && mark.stroke) pdf.fillAndStroke(mark.fill, mark.stroke)
      else if (mark.fill) pdf.fill(mark.fill)
      else pdf.stroke(mark.stroke)
      if (mark.dash) pdf.undash()
    }
    pdf.restore()
  }

  finish(): Promise<Buffer> {
    this.text.finish()
    this.pdf.end()
    return this.bytes
  }
}
