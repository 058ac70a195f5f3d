import { Parser } from 'htmlparser2'
import { type Manuscript, type Paragraph, type Run, textOf } from '../text/manuscript'
import { tidy } from '../text/words'
import { OpenElements } from './html-elements'
import type { Attributes, Setting } from './html-setting'
import { addParagraph, addRun, countIn, defined, indentOf } from './paragraphs'

const EMPTY =
  /^(area|base|basefont|br|col|embed|frame|hr|img|input|link|meta|param|source|track|wbr)$/

/** A paragraph being read. */
interface Draft {
  runs: Run[]
  /** The setting and the line of its first words. */
  start?: { setting: Setting; row: number }
  hasLink?: boolean
  hasOtherWords?: boolean
  /** What the row so far holds: nothing, only its indent, or words. */
  holds: 'nothing' | 'indent' | 'words'
  /** A space that is written only if more words follow, and the setting that it was met in. */
  space?: Setting
}

class Reader {
  readonly paragraphs: Paragraph[] = []
  title = ''
  /** Letters within `<pre>`. */
  preformatted = 0
  private readonly elements = new OpenElements()
  private draft: Draft = { runs: [], holds: 'nothing' }
  /** The number of a list's item, until it is written. */
  private marker?: Draft['start'] & { text: string }
  private raw?: { name: string; text: string }

  open(name: string, attributes: Attributes, row: number) {
    if (name === 'br') return this.breakRow()
    if (EMPTY.test(name)) return name === 'hr' ? this.endParagraph() : undefined
    if (name === 'li') this.writeMarker()
    if (attributes.style?.includes('mso-tab-count')) this.write('\t', this.elements.setting, row)
    const isPageTitle = name === 'title' && !this.title && !this.elements.nearest(/^svg$/)
    if (name === 'style' || isPageTitle) this.raw = { name, text: '' }
    const { isBlock, setting } = this.elements.open(name, attributes)
    if (isBlock && !setting.isGone) this.endParagraph()
    const list = name === 'li' ? this.elements.nearest(/^[ou]l$/) : undefined
    if (list?.number === undefined || setting.isGone) return
    list.number = countIn(attributes.value, list.number)
    this.marker = { text: `${list.number++}. `, setting, row }
  }

  close(name: string) {
    if (name === 'br') return this.breakRow()
    if (name === this.raw?.name) {
      if (name === 'style') this.elements.sheets.add(this.raw.text)
      else this.title = tidy(this.raw.text)
      this.raw = undefined
    }
    if (/^(li|ol)$/.test(name)) this.writeMarker()
    const closed = this.elements.close(name)
    if (closed ? closed.isBlock && !closed.setting.isGone : name === 'p') this.endParagraph()
  }

  text(text: string, row: number) {
    const { setting } = this.elements
    if (this.raw) this.raw.text += text
    if (setting.isGone || setting.face.struck || setting.face.hidden) return
    if (setting.isPre) this.preformatted += text.length
    text.split('\n').forEach((line, at) => {
      if (setting.keepsSpaces) {
        if (at > 0) this.breakRow()
        return this.write(line, setting, row + at)
      }
      const words = line.replace(/[ \t\f]+/g, ' ')
      if (at > 0 || words.startsWith(' ')) this.draft.space ??= setting
      this.write(words.replace(/^ | $/g, ''), setting, row + at)
      if (words.endsWith(' ')) this.draft.space ??= setting
    })
  }

  endParagraph() {
    const { runs, start, hasLink, hasOtherWords } = this.draft
    this.draft = { runs: [], holds: 'nothing' }
    if (!start) return
    const { level, styles, left, first, centred, cell, isMatter } = start.setting
    // A heading often links back to the contents.
    const isContents = hasLink && !hasOtherWords && !level
    addParagraph(this.paragraphs, runs, {
      row: start.row,
      role: isMatter || isContents ? 'matter' : undefined,
      level,
      styles,
      indent: indentOf(left + first),
      centred: centred || undefined,
      cell,
    })
  }

  private writeMarker() {
    const { marker, draft } = this
    if (!marker) return
    this.marker = undefined
    draft.start ??= marker
    addRun(draft.runs, marker.text)
  }

  private write(text: string, setting: Setting, row: number) {
    if (!text) return
    const { draft } = this
    if (draft.space && draft.holds !== 'nothing') addRun(draft.runs, ' ', draft.space.face)
    draft.space = undefined
    if (/\S/.test(text)) {
      draft.start ??= { setting, row }
      draft.holds = 'words'
      this.writeMarker()
      if (setting.isPageLink) draft.hasLink = true
      else if (/\p{L}/u.test(text)) draft.hasOtherWords = true
    } else if (draft.holds === 'nothing') draft.holds = 'indent'
    addRun(draft.runs, text, setting.face)
  }

  /** A blank row parts paragraphs. */
  private breakRow() {
    const { draft } = this
    const { isGone, face } = this.elements.setting
    if (isGone) return
    if (draft.holds !== 'words') return this.endParagraph()
    addRun(draft.runs, '\n', { ...face, struck: false, hidden: false })
    draft.holds = 'nothing'
    draft.space = undefined
  }
}

/**
 * Gives tags as they stand. The parser's own stack takes quadratic time over unclosed tags, and nests each
 * paragraph in the last where one is left open within it, so every element is declared void to keep it empty.
 */
class TagParser extends Parser {
  onEndTag?: (start: number, end: number) => void

  protected override isVoidElement() {
    return true
  }

  override onclosetag(start: number, end: number) {
    this.onEndTag?.(start, end)
    this.startIndex = end + 1
  }
}

/** Gives the line of each place in a text, when they are asked for in order. */
function linesOf(text: string) {
  let [line, next] = [1, text.indexOf('\n')]
  return (place: number) => {
    for (; next >= 0 && next < place; line++) next = text.indexOf('\n', next + 1)
    return line
  }
}

/** A web page, as a browser would show it with only the styles that it holds itself. */
export function readHtml(page: string): Manuscript {
  const source = page.replace(/\r\n?/g, '\n')
  const [reader, lineAt] = [new Reader(), linesOf(source)]
  const parser: TagParser = new TagParser(
    {
      onopentag(name, attributes) {
        reader.open(name, attributes, lineAt(parser.startIndex))
        if (source[parser.endIndex - 1] === '/' && !EMPTY.test(name)) reader.close(name)
      },
      ontext: (text) => reader.text(text, lineAt(parser.startIndex)),
    },
    { recognizeSelfClosing: true },
  )
  parser.onEndTag = (start, end) => reader.close(source.slice(start, end).toLowerCase())
  parser.end(source)
  reader.endParagraph()
  const { title, paragraphs, preformatted } = reader
  const letters = paragraphs.reduce((sum, paragraph) => sum + textOf(paragraph).length, 0)
  return defined({
    title: title || undefined,
    paragraphs,
    wrapped: preformatted > letters / 2 || undefined,
  })
}
