import opentype from 'opentype.js'
import { cached } from './cached'
import { EM, type Face } from './fonts'
import type { Cluster } from './shaper'
import { type Row, visibleIn } from './type'

const hex = (number: number) => number.toString(16).padStart(4, '0')
const brief = (number: number) => Math.round(100 * number) / 100
const [ASCENT, DESCENT] = [900, -250]

function pathOf(outline: Cluster['outline']): opentype.Path {
  const path = new opentype.Path()
  for (const { type, values } of outline) {
    const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0] = values
    if (type === 'M') path.moveTo(a, b)
    else if (type === 'L') path.lineTo(a, b)
    else if (type === 'Q') path.quadraticCurveTo(a, b, c, d)
    else if (type === 'C') path.curveTo(a, b, c, d, e, f)
  }
  return path
}

/**
 * A font made for one document, with one glyph for each character of each cluster. The first holds
 * the cluster's ink and the rest are blank. So every reader finds the script's own characters, in
 * their order, however the shaping has joined or moved them. Few readers heed ActualText.
 */
class ClusterFont {
  readonly reference: PDFKit.PDFKitReference
  private readonly glyphs = [{ sign: '\uFFFD', width: 0, outline: [] as Cluster['outline'] }]
  private readonly codes = new Map<Cluster, { codes: string; width: number }>()

  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly name: string,
  ) {
    this.reference = pdf.ref({ Type: 'Font', Subtype: 'Type0', Encoding: 'Identity-H' })
  }

  encode(cluster: Cluster) {
    return cached(this.codes, cluster, () => {
      const signs = cluster.isRtl ? [...cluster.text].reverse() : [...cluster.text]
      const width = Math.round(cluster.width / signs.length)
      const codes = signs.map((sign, at) =>
        hex(this.glyphs.push({ sign, width, outline: at === 0 ? cluster.outline : [] }) - 1),
      )
      return { codes: codes.join(''), width: width * signs.length }
    })
  }

  private object(entries: object, stream?: Uint8Array) {
    const reference = this.pdf.ref(entries)
    reference.end(stream)
    return reference
  }

  private program(): Uint8Array {
    const glyphs = this.glyphs.map(
      ({ width, outline }, at) =>
        new opentype.Glyph({
          name: at === 0 ? '.notdef' : `g${at}`,
          advanceWidth: width,
          path: pathOf(outline),
        }),
    )
    const font = new opentype.Font({
      ...{ familyName: 'Apprentice', styleName: this.name, glyphs },
      ...{ unitsPerEm: EM, ascender: ASCENT, descender: DESCENT },
    })
    return new Uint8Array(font.toArrayBuffer())
  }

  private characterMap(): Uint8Array {
    const pairs = this.glyphs.map(
      ({ sign }, at) => `<${hex(at)}> <${Buffer.from(sign, 'utf16le').swap16().toString('hex')}>`,
    )
    // The format allows a hundred to a block.
    const blocks = Map.groupBy(pairs, (_, at) => Math.floor(at / 100)).values()
    const lines = [
      '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
      '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
      '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
      '1 begincodespacerange <0000> <ffff> endcodespacerange',
      ...blocks.flatMap((block) => [`${block.length} beginbfchar`, ...block, 'endbfchar']),
      'endcmap CMapName currentdict /CMap defineresource pop end end',
    ]
    return Buffer.from(lines.join('\n'))
  }

  embed() {
    const BaseFont = `Apprentice-${this.name}`
    const FontDescriptor = this.object({
      ...{ Type: 'FontDescriptor', FontName: BaseFont, Flags: 4, ItalicAngle: 0, StemV: 0 },
      ...{ Ascent: ASCENT, Descent: DESCENT, CapHeight: 730 },
      FontBBox: [-EM, -EM, 4 * EM, 2 * EM],
      FontFile3: this.object({ Subtype: 'OpenType' }, this.program()),
    })
    const descendant = this.object({
      ...{ Type: 'Font', Subtype: 'CIDFontType0', BaseFont, FontDescriptor },
      // PDFKit writes a plain string as a name.
      CIDSystemInfo: { Registry: Object('Adobe'), Ordering: Object('Identity'), Supplement: 0 },
      W: [0, this.glyphs.map(({ width }) => width)],
    })
    const ToUnicode = this.object({}, this.characterMap())
    Object.assign(this.reference.data, { BaseFont, DescendantFonts: [descendant], ToUnicode })
    this.reference.end(undefined)
  }
}

/** Writes shaped rows into a PDF. PDFKit's own text has no bidirectional order or font fallback. */
export class PdfText {
  private readonly fonts = new Map<Face, ClusterFont>()

  constructor(private readonly pdf: PDFKit.PDFDocument) {}

  /** `y` is the baseline. `ink` is for spans that have no colour. */
  write({ pieces }: Row, x: number, y: number, ink: string) {
    const { pdf } = this
    if (pieces.every(({ shaped }) => shaped.length === 0)) return
    let [style, shown] = ['', '']
    const flush = () => shown && pdf.addContent(`[<${shown}>] TJ`)
    pdf.addContent(`BT 1 0 0 -1 ${brief(x + pieces[0]!.x)} ${brief(y)} Tm`)
    for (const piece of pieces) {
      if (piece.shaped.length === 0) continue
      const { face, size, colour = ink } = piece.span
      const font = cached(this.fonts, face, () => new ClusterFont(pdf, face))
      if (style !== `${face} ${size} ${colour}`) {
        flush()
        ;[style, shown] = [`${face} ${size} ${colour}`, '']
        pdf.page.fonts[face] = font.reference
        pdf.fillColor(colour).addContent(`/${face} ${brief(size)} Tf`)
      }
      for (const { cluster, advance } of visibleIn(piece)) {
        const { codes, width } = font.encode(cluster)
        shown += width === advance ? codes : `${codes}>${width - advance}<`
      }
    }
    flush()
    pdf.addContent('ET')
    for (const [at, { span, x: along, width, isSpace }] of pieces.entries()) {
      const isBetween = pieces[at - 1]?.span.isUnderlined && pieces[at + 1]?.span.isUnderlined
      if (span.isUnderlined && width > 0 && (!isSpace || isBetween))
        pdf.rect(x + along, y + 0.14 * span.size, width, 0.05 * span.size).fill(span.colour ?? ink)
    }
  }

  finish() {
    for (const font of this.fonts.values()) font.embed()
  }
}
