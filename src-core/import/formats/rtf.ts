import type { Manuscript, Run } from '../text/manuscript'
import { tidy } from '../text/words'
import { damaged, DEEPEST, tooDeep } from './limits'
import { addParagraph, addRun, defined, numbered, type Unnumbered } from './paragraphs'
import { type Format, formatAfter, PLAIN, SIGNS } from './rtf-format'
import { CODE_PAGES, decode, type Token, tokensIn } from './rtf-tokens'
import { type Definition, featuresOf, stylesFrom } from './styles'

/** Groups whose words are no part of the script. So is any that is marked `\*`, unless it is `OPENED`. */
const UNPRINTED =
  /^((header|footer)[lrf]?|pict|nonshppict|objdata|NeXTGraphic|colortbl|filetbl|list(override)?table|revtbl|annotation|atn\w+|listtext|pntext|nonesttables|shprslt|sp|xe|tc|txe|a?ftn(sep|sepc|cn))$/
const OPENED = /^(footnote|fldinst|shpinst|nesttableprops|ud)$/
/** Groups whose words say something of the document. */
const APART = /^(fonttbl|stylesheet|info|title|fldinst|upr)$/

/** The body, a text box or a note: each has a paragraph of its own under way. */
interface Story {
  runs: Run[]
  paragraphs: Unnumbered[]
  /** Those of the text boxes in the paragraph under way. */
  boxed: Unnumbered[]
  /** Whether the paragraph under way has words of a note or a table of contents. */
  isMatter?: boolean
}

interface Group {
  format: Format
  story: Story
  /** The control word that sent its words elsewhere than to the story. */
  destination?: string
  isSkipped?: boolean
  isMatter?: boolean
}

class Reader {
  readonly body: Story = { runs: [], paragraphs: [], boxed: [] }
  readonly notes: Unnumbered[] = []
  title = ''
  private group: Group = { format: PLAIN, story: this.body }
  private readonly outer: Group[] = []
  private readonly pages = new Map<number | undefined, number>()
  private readonly definitions = new Map<string, Definition>()
  private readonly styleOf = stylesFrom(this.definitions)
  private definition: Definition = {}
  private page = 1252
  private usualFont?: number
  /** The table, row and column reached at each depth. */
  private readonly cells: [number, number, number][] = []
  private tables = 0
  /** Held until their end, since one letter may take several. */
  private bytes: number[] = []
  private standIns = 0
  private isStarred = false

  take(token: Token) {
    if (token.type === 'bytes') {
      if (this.group.isSkipped) return
      for (let at = 0; at < token.bytes.length; at++)
        if (this.standIns > 0) this.standIns--
        else this.bytes.push(token.bytes[at]!)
      return
    }
    this.flush()
    const isStarred = this.isStarred
    this.isStarred = token.type === 'word' && token.word === '*'
    this.standIns = 0
    if (token.type === 'open') this.open()
    else if (token.type !== 'word') this.close()
    else if (this.group.isSkipped || this.isStarred) return
    else if (isStarred ? !OPENED.test(token.word) : UNPRINTED.test(token.word))
      this.group.isSkipped = true
    else this.obey(token.word, token.amount)
  }

  end() {
    if (this.outer.length > 0) throw damaged()
    this.flush()
    this.endParagraph()
  }

  private open() {
    if (this.outer.push(this.group) > DEEPEST) throw tooDeep('rich text')
    this.group = { ...this.group }
    this.definition = {}
  }

  private close() {
    const outer = this.outer.pop()
    if (!outer) return
    if (outer.story !== this.group.story || this.outer.length === 0) this.endParagraph()
    this.group = outer
  }

  private flush() {
    if (this.bytes.length === 0) return
    const page = this.pages.get(this.group.format.font ?? this.usualFont) ?? this.page
    this.write(decode(this.bytes, page))
    this.bytes = []
  }

  private write(text: string) {
    const { destination, format, story } = this.group
    if (!destination && !format.isDeleted) {
      addRun(story.runs, text, format.face)
      story.isMatter ||= this.group.isMatter
    } else if (destination === 'title') this.title += text
    else if (destination === 'stylesheet' && text.trim()) {
      this.definition.name = (this.definition.name ?? '') + text.split(';')[0]
      this.definitions.set(String(format.style ?? 0), this.definition)
    } else if (destination === 'fldinst' && /^\s*TOC\b/.test(text)) {
      const field = this.outer.findLast((group) => !group.destination)
      if (field) field.isMatter = true
    }
  }

  private obey(word: string, amount?: number) {
    const { group } = this
    if (SIGNS.has(word)) this.write(SIGNS.get(word)!)
    else if (word === 'u') {
      this.write(String.fromCharCode(amount ?? 0))
      this.standIns = group.format.standIns
    } else if (APART.test(word)) group.destination = word
    else if (word === 'ud') group.destination = this.outer.at(-2)?.destination
    else if (word === 'footnote') {
      group.story = { runs: [], paragraphs: this.notes, boxed: [] }
      group.isMatter = true
    } else if (word === 'shptxt') {
      group.story = { runs: [], paragraphs: group.story.boxed, boxed: [] }
      group.format = PLAIN
    } else if (word === 'ansicpg' || word === 'mac') this.page = amount ?? 10000
    else if (word === 'deff') this.usualFont = amount
    else if (word === 'fcharset' || word === 'cpg') {
      const page = word === 'cpg' ? amount : CODE_PAGES[amount ?? 0]
      if (page) this.pages.set(group.format.font, page)
    } else if (word === 'sbasedon') this.definition.basedOn = String(amount)
    else if (/^(par|sect|page|(nest)?(cell|row))$/.test(word)) this.endBy(word)
    else group.format = formatAfter(group.format, word, amount)
  }

  private endBy(word: string) {
    const { destination, format } = this.group
    if (destination || (format.isDeleted && word === 'par')) return
    if (!/(cell|row)$/.test(word)) return this.endParagraph()
    const depth = word.startsWith('nest') ? Math.max(2, format.depth) : 1
    this.endParagraph(depth)
    if (this.group.story !== this.body) return
    const [table, row, column] = this.cells[depth - 1]!
    this.cells[depth - 1] = word.endsWith('row') ? [table, row + 1, 0] : [table, row, column + 1]
  }

  /** A table ends at the first paragraph that is outside it. */
  private cellAt(depth: number) {
    if (depth > DEEPEST) throw tooDeep('rich text')
    if (this.cells.length > depth) this.cells.length = depth
    while (this.cells.length < depth) this.cells.push([this.tables++, 0, 0])
    return this.cells.at(-1)
  }

  private endParagraph(depth = this.group.format.depth) {
    const { story, format } = this.group
    // A paragraph repeats all that its style sets, so only the names are looked up.
    addParagraph(story.paragraphs, story.runs, {
      ...featuresOf(this.styleOf(String(format.style ?? 0)), format.layout),
      ...(story.isMatter && { role: 'matter' as const }),
      cell: story === this.body ? this.cellAt(depth) : undefined,
    })
    for (const paragraph of story.boxed.splice(0)) story.paragraphs.push(paragraph)
    story.runs = []
    story.isMatter = false
  }
}

/** Rich text, as if every tracked change had been accepted. A text box follows its paragraph, and notes come last. */
export function readRtf(bytes: Uint8Array): Manuscript {
  const reader = new Reader()
  for (const token of tokensIn(bytes)) reader.take(token)
  reader.end()
  return defined({
    title: tidy(reader.title) || undefined,
    paragraphs: numbered([...reader.body.paragraphs, ...reader.notes]),
  })
}
