import { unzipSync } from 'fflate'
import { BadInput } from '../../show/bad-input'
import { draftOfBlocks, typeOfStyle } from '../blocks'
import { readText } from '../read-draft'
import type { Read } from '../script'
import { screenplayIn } from './screenplay-layout'
import { childrenOf, nameOf, rootOf, within, type XmlElement } from './xml'

const LARGEST_UNZIPPED = 128 * 2 ** 20
const [DOCUMENT, STYLES] = ['word/document.xml', 'word/styles.xml']
const SIGNS: Record<string, string> = { tab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }

interface Style {
  name?: string
  isItalic?: boolean
  isCapitals?: boolean
  /** Points. */
  indent?: number
}

function partsIn(bytes: Uint8Array): Record<string, Uint8Array | undefined> {
  const tooLarge = new BadInput(
    `it unzips to more than ${LARGEST_UNZIPPED / 2 ** 20} MB, as no script does`,
  )
  let size = 0
  try {
    return unzipSync(bytes, {
      // No more is ever unzipped than an entry declares.
      filter({ name, originalSize }) {
        if (name !== DOCUMENT && name !== STYLES) return false
        if ((size += originalSize) > LARGEST_UNZIPPED) throw tooLarge
        return true
      },
    })
  } catch (error) {
    throw error === tooLarge
      ? error
      : new BadInput('it is damaged. Save it again from the program that made it.')
  }
}

const setting = (properties: XmlElement | undefined, name: string) =>
  childrenOf(properties, name)[0]?.attributes
const isOn = (properties: XmlElement | undefined, ...names: string[]) => {
  const found = names.map((name) => setting(properties, name)).find(Boolean)
  return found && !/^(0|false)$/.test(found['w:val'] ?? '')
}

/** What a style, a paragraph or a run says of itself, over what it inherits. */
function styleOf(element: XmlElement, inherited: Style = {}): Style {
  const [paragraph, run] = ['pPr', 'rPr'].map((name) => childrenOf(element, name)[0])
  const left = setting(paragraph, 'ind')?.['w:left'] ?? setting(paragraph, 'ind')?.['w:start']
  const isCentred = setting(paragraph, 'jc')?.['w:val'] === 'center'
  return {
    name: setting(element, 'name')?.['w:val'] ?? inherited.name,
    isItalic: isOn(run, 'i') ?? inherited.isItalic,
    isCapitals: isOn(run, 'caps', 'smallCaps') ?? inherited.isCapitals,
    indent: isCentred ? 200 : left ? Number(left) / 20 : inherited.indent,
  }
}

/** Deleted and moved-away words are left out, as if every tracked change had been accepted. */
const runsIn = (element: XmlElement): XmlElement[] =>
  childrenOf(element).flatMap((child) =>
    nameOf(child) === 'r'
      ? [child]
      : /^(del|moveFrom|pPr)$/.test(nameOf(child))
        ? []
        : runsIn(child),
  )

function paragraphOf(element: XmlElement, styles: Map<string | undefined, Style>) {
  const named = (owner: XmlElement, properties: string, field: string) =>
    styles.get(setting(childrenOf(owner, properties)[0], field)?.['w:val'] ?? '')
  const style = styleOf(element, named(element, 'pPr', 'pStyle'))
  const runs = runsIn(element).map((run) => {
    const own = named(run, 'rPr', 'rStyle')
    const { isItalic, isCapitals } = styleOf(run, {
      isItalic: own?.isItalic ?? style.isItalic,
      isCapitals: own?.isCapitals ?? style.isCapitals,
    })
    const text = childrenOf(run)
      .map((part) => (nameOf(part) === 't' ? part.text : (SIGNS[nameOf(part)] ?? '')))
      .join('')
    return { isItalic, text: isCapitals ? text.toUpperCase() : text }
  })
  const marked = runs
    .map(({ text, isItalic }) => (isItalic && text.trim() ? `_${text}_` : text))
    .join('')
  return { style, text: runs.map(({ text }) => text).join(''), marked: marked.replaceAll('__', '') }
}

type Paragraph = ReturnType<typeof paragraphOf>

/** A table's row of two cells is a name and its speech. */
function paragraphsIn(
  element: XmlElement | undefined,
  styles: Map<string | undefined, Style>,
): Paragraph[] {
  return childrenOf(element).flatMap((child) => {
    if (nameOf(child) === 'p') return paragraphOf(child, styles)
    const cells =
      nameOf(child) === 'tr'
        ? childrenOf(child, 'tc').map((cell) => paragraphsIn(cell, styles))
        : []
    const name =
      cells.length === 2 &&
      cells[0]!
        .map(({ text }) => text)
        .join(' ')
        .trim()
        .replace(/[.:]$/, '')
    if (!name || name.length > 50) return paragraphsIn(child, styles)
    const joined = (field: 'text' | 'marked') =>
      `${name}: ${cells[1]!.map((each) => each[field]).join('\n')}`
    return { style: {}, text: joined('text'), marked: joined('marked') }
  })
}

/** Word. Its script styles are trusted, then its indents, and failing both it is read as plain text. */
export function readDocx(bytes: Uint8Array): Read {
  const parts = partsIn(bytes)
  const [document, stylesheet] = [DOCUMENT, STYLES].map(
    (name) => parts[name] && rootOf(new TextDecoder().decode(parts[name])),
  )
  if (!document)
    throw new BadInput(
      'it is a zip archive, and no Word document. Save the script as .docx, PDF or plain text.',
    )
  const styles = new Map<string | undefined, Style>()
  for (const style of childrenOf(stylesheet, 'style'))
    styles.set(
      style.attributes['w:styleId'],
      styleOf(style, styles.get(setting(style, 'basedOn')?.['w:val'] ?? '')),
    )
  const paragraphs = paragraphsIn(within(document, 'body')[0], styles).filter(({ text }) =>
    text.trim(),
  )
  const blocks = paragraphs.map(({ style, text }) => ({
    type: typeOfStyle(style.name ?? ''),
    text,
  }))
  const text = paragraphs.map((each) => each.text).join('\n')
  if (blocks.some(({ type }) => type === 'cue') && blocks.some(({ type }) => type === 'dialogue'))
    return {
      text,
      draft: draftOfBlocks(blocks.map(({ type = 'action', text }) => ({ type, text }))),
    }
  const rows = paragraphs.map(({ style, text }) => ({
    text,
    x: 108 + (style.indent ?? 0),
    right: 0,
    isParted: !style.indent,
  }))
  const laidOut = screenplayIn(
    rows.map((row, at) => ({
      ...row,
      isParted: row.isParted && !(rows[at - 1] && rows[at - 1]!.x > 250),
    })),
  )
  return laidOut
    ? { text, draft: laidOut }
    : readText(paragraphs.map(({ marked }) => marked).join('\n\n'), false)
}
