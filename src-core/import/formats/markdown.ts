import MarkdownIt, { type Token } from 'markdown-it'
import { type Manuscript, type Paragraph, textOf } from '../text/manuscript'
import { tidy } from '../text/words'
import { readHtml } from './html'
import { BLOCK } from './html-setting'
import { DEEPEST, tooDeep } from './limits'
import { defined } from './paragraphs'

/** Its first key is in lower case, or is the title, so that a speech between two rules is not taken for it. */
const FRONT_MATTER = /^---[ \t]*\n((?:[a-z][\w-]*|Title|TITLE):[^]*?)\n(?:---|\.\.\.)[ \t]*(?=\n|$)/
const INLINE =
  /^(a|abbr|b|big|br|cite|code|del|em|font|i|iframe|img|ins|kbd|link|mark|meta|q|rp|rt|ruby|s|script|small|span|strike|strong|style|sub|sup|svg|title|tt|u|wbr|col|colgroup)$/
const ANCHOR = /\{#[^{}]*\}$/
const FOOTNOTE = /^\[\^[\w-]+\]:/
const FOOTNOTE_MARK = /\[\^[\w-]+\](?!:)/g
/** As Pandoc writes them. */
const SPAN = /\[([^[\]]*)\]\{\.(smallcaps|underline)\}/g

function newParser() {
  const parser = new MarkdownIt({ html: true, breaks: true, maxNesting: DEEPEST + 1 })
  // Or else `[Nell]: Yes.` would define a link, and `[Exit](left)` be one.
  parser.validateLink = (address) => /[/#]|^\w+:|\w\.[a-z]/i.test(address)
  // CommonMark refuses `**NELL:**text` and `**NELL: **text`, which is how people type names.
  parser.inline.State = class extends parser.inline.State {
    override scanDelims(start: number, canSplitWord: boolean) {
      const scanned = super.scanDelims(start, canSplitWord)
      if (this.src[start] !== '*') return scanned
      const { length } = scanned
      const isSolid = (at: number) => /\S/.test(this.src[at] ?? '')
      const isBold = length === 2 || length === 3
      return { length, can_open: isSolid(start + length), can_close: isSolid(start - 1) || isBold }
    }
  }
  const { rules } = parser.renderer
  rules.text = (tokens, at) =>
    parser.utils
      .escapeHtml(tokens[at]!.content)
      .replace(FOOTNOTE_MARK, '')
      .replace(SPAN, (_, words: string, kind: string) =>
        kind === 'underline' ? `<u>${words}</u>` : `<span class="smallcaps">${words}</span>`,
      )
  rules.html_inline = (tokens, at) => {
    const { content } = tokens[at]!
    return isMarkup(content) ? content : parser.utils.escapeHtml(content)
  }
  rules.html_block = (tokens, at) => {
    const { content } = tokens[at]!
    return isMarkup(content) ? content : `<p>${parser.renderInline(content.trim())}</p>\n`
  }
  return parser
}

/** As against a direction in angle brackets, such as `<Nell enters>` or `<A bell rings>`. */
function isMarkup(html: string) {
  const [, name, rest = ''] = /^\s*<\/?([a-z][\w-]*)([^>]*)/i.exec(html) ?? []
  if (!name || rest.includes('=')) return true
  const isKnown = BLOCK.test(name.toLowerCase()) || INLINE.test(name.toLowerCase())
  return isKnown && /^(hidden|open)? ?\/?$/.test(rest.trim())
}

/** Each item keeps the number that was typed, and a heading loses its anchor. */
function prepare(token: Token, before: Token | undefined) {
  if (token.level >= DEEPEST) throw tooDeep('Markdown')
  if (token.type === 'list_item_open' && token.info) token.attrSet('value', token.info)
  const last = before?.type === 'heading_open' ? token.children?.at(-1) : undefined
  if (last?.type === 'text') last.content = last.content.replace(ANCHOR, '')
}

/** The page, and for each of its lines the line of the source that it came from. */
function render(source: string) {
  const parser = newParser()
  const { renderer, options } = parser
  const tokens = parser.parse(source, {})
  const rows: number[] = []
  let [html, line] = ['', 0]
  tokens.forEach((token, at) => {
    prepare(token, tokens[at - 1])
    const piece = token.children
      ? renderer.renderInline(token.children, options, {})
      : (renderer.rules[token.type]?.(tokens, at, options, {}, renderer) ??
        renderer.renderToken(tokens, at, options))
    let row = token.map ? token.map[0] + (token.type === 'fence' ? 2 : 1) : (rows[line] ?? 1)
    rows[line] = row
    for (let breaks = piece.split('\n').length - 1; breaks > 0; breaks--)
      rows[++line] = token.nesting === 0 ? ++row : row
    html += piece
  })
  return { html, rows }
}

/** Markdown, with tables, struck words and HTML. */
export function readMarkdown(text: string): Manuscript {
  // A page would close up a tab, which may be all that parts a name from its speech.
  const source = text
    .replace(/\r\n?/g, '\n')
    .replace(/(?<=[\p{L})\]*])\t+(?=[^\s|])/gu, '\u00a0\u00a0')
  const [front = '', fields = ''] = FRONT_MATTER.exec(source) ?? []
  const { html, rows } = render(front.replace(/[^\n]+/g, '') + source.slice(front.length))
  const page = readHtml(html)
  const matter: Paragraph[] = fields ? [{ runs: [{ text: fields }], row: 2, role: 'matter' }] : []
  const title = tidy(/^title:(.*)/im.exec(fields)?.[1] ?? '').replace(/^(["'])(.*)\1$/, '$2')
  const paragraphs = page.paragraphs.map((paragraph): Paragraph => {
    const placed = { ...paragraph, row: rows[paragraph.row - 1] ?? paragraph.row }
    return FOOTNOTE.test(textOf(paragraph)) ? { ...placed, role: 'matter' } : placed
  })
  return defined({ ...page, title: title || page.title, paragraphs: [...matter, ...paragraphs] })
}
