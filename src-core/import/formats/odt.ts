import { BadInput } from '../../show/bad-input'
import type { Manuscript, Run } from '../text/manuscript'
import { tidy } from '../text/words'
import { damaged } from './limits'
import {
  addParagraph,
  addRun,
  countIn,
  defined,
  type Face,
  type Features,
  numbered,
  pointsIn,
  type Unnumbered,
} from './paragraphs'
import { type Definition, featuresOf, stylesFrom } from './styles'
import { attributeOf, childOf, childrenOf, nameOf, within, XmlElement, XmlText } from './xml'
import { noScript, openZip } from './zip'

/** Comments, deleted words, a list's own numbers, and what describes a picture or an index. */
const UNPRINTED =
  /^(annotation|tracked-changes|number|ruby-text|title|desc|image|object|object-ole|forms|hidden-text)$|-(source|decls)$/
const INDEX = /^(table-of-content|bibliography)$|-index$/
const MOST_SPACES = 200

/** What a paragraph has from where it stands. */
interface Place extends Pick<Features, 'role' | 'cell'> {
  listed?: boolean
}

interface Reading {
  styleOf: ReturnType<typeof stylesFrom>
  paragraphs: Unnumbered[]
  notes: XmlElement[]
  tables: number
}

/** A paragraph being read. */
interface Row {
  runs: Run[]
  boxes: XmlElement[]
  /** Whether white space in the XML would now count for nothing. */
  isSpaced: boolean
}

/** Ids are distinct only within a family. */
const idOf = (family: string | undefined, name: string | undefined) => `${family} ${name}`

function definitionOf(style: XmlElement, isNamed: boolean): Definition {
  const [text, paragraph] = ['text', 'paragraph'].map((of) => childOf(style, `${of}-properties`))
  const is = (properties: XmlElement | undefined, name: string, pattern: RegExp) => {
    const value = attributeOf(properties, name)
    return value === undefined ? undefined : pattern.test(value)
  }
  const name = attributeOf(style, 'display-name') ?? attributeOf(style, 'name')
  const level = attributeOf(style, 'default-outline-level')
  return {
    name: isNamed ? name?.replaceAll('_20_', ' ') : undefined,
    basedOn: idOf(attributeOf(style, 'family'), attributeOf(style, 'parent-style-name')),
    face: {
      bold: is(text, 'font-weight', /^(bold|[6-9]00)$/),
      italic: is(text, 'font-style', /^(italic|oblique)$/),
      underlined: is(text, 'text-underline-style', /^(?!none)/),
      capitals: is(text, 'text-transform', /^uppercase$/),
      smallCapitals: is(text, 'font-variant', /^small-caps$/),
      struck: is(text, 'text-line-through-style', /^(?!none)/),
      hidden: is(text, 'display', /^none$/),
    },
    layout: {
      left: pointsIn(attributeOf(paragraph, 'margin-left')),
      first: pointsIn(attributeOf(paragraph, 'text-indent')),
      centred: is(paragraph, 'text-align', /^center$/),
      level: level === undefined ? undefined : countIn(level, 0),
    },
  }
}

/** Automatic styles hold what was set by hand, and their names mean nothing. */
function stylesIn(named: XmlElement | undefined, automatic: XmlElement | undefined) {
  const definitions = new Map<string, Definition>()
  for (const sheet of [named, automatic])
    for (const style of childrenOf(sheet, 'style'))
      definitions.set(
        idOf(attributeOf(style, 'family'), attributeOf(style, 'name')),
        definitionOf(style, sheet === named),
      )
  return stylesFrom(definitions)
}

function signOf(element: XmlElement): string | undefined {
  const name = nameOf(element)
  if (name === 's') return ' '.repeat(Math.min(MOST_SPACES, countIn(attributeOf(element, 'c'), 1)))
  return name === 'tab' ? '\t' : name === 'line-break' ? '\n' : undefined
}

function readWords(reading: Reading, element: XmlElement, face: Face, row: Row) {
  for (const child of element.children) {
    if (child instanceof XmlText) {
      const text = child.text.replace(/[ \t\r\n]+/g, ' ')
      addRun(row.runs, row.isSpaced ? text.replace(/^ /, '') : text, face)
      row.isSpaced = text.endsWith(' ')
    }
    if (!(child instanceof XmlElement) || UNPRINTED.test(nameOf(child))) continue
    const sign = signOf(child)
    if (sign !== undefined) {
      addRun(row.runs, sign, face)
      row.isSpaced = false
    } else if (nameOf(child) === 'note') reading.notes.push(child)
    else if (nameOf(child) === 'frame' || attributeOf(child, 'anchor-type')) row.boxes.push(child)
    else {
      const style = reading.styleOf(idOf('text', attributeOf(child, 'style-name')))
      readWords(reading, child, { ...face, ...style.face }, row)
    }
  }
}

function readParagraph(reading: Reading, element: XmlElement, { listed, ...place }: Place) {
  const style = reading.styleOf(idOf('paragraph', attributeOf(element, 'style-name')))
  const row: Row = { runs: [], boxes: [], isSpaced: true }
  readWords(reading, element, style.face, row)
  const level =
    nameOf(element) === 'h'
      ? countIn(attributeOf(element, 'outline-level'), style.layout.level || 1)
      : undefined
  addParagraph(reading.paragraphs, row.runs, { ...featuresOf(style, { level, listed }), ...place })
  for (const box of row.boxes) readBlocks(reading, box, place)
}

/** A merged cell is followed by one covered cell for each further column, so spans need no counting. */
function readTable(reading: Reading, table: XmlElement, place: Place) {
  const number = reading.tables++
  within(table, 'table-row').forEach((row, at) => {
    let column = 0
    for (const cell of childrenOf(row)) {
      if (nameOf(cell) === 'table-cell')
        readBlocks(reading, cell, { ...place, cell: [number, at, column] })
      if (nameOf(cell).endsWith('table-cell'))
        column += countIn(attributeOf(cell, 'number-columns-repeated'), 1)
    }
  })
}

function readBlocks(reading: Reading, parent: XmlElement, place: Place) {
  for (const block of childrenOf(parent)) {
    const name = nameOf(block)
    if (UNPRINTED.test(name) || attributeOf(block, 'display') === 'none') continue
    if (name === 'p' || name === 'h') readParagraph(reading, block, place)
    else if (name === 'table') readTable(reading, block, place)
    else if (INDEX.test(name)) readBlocks(reading, block, { ...place, role: 'matter' })
    else if (/^(list-item|numbered-paragraph)$/.test(name))
      readBlocks(reading, block, { ...place, listed: true })
    else readBlocks(reading, block, place)
  }
}

function manuscriptOf(content: XmlElement, styles?: XmlElement, meta?: XmlElement): Manuscript {
  const text = childOf(childOf(content, 'body'), 'text')
  if (!text) throw noScript('an OpenDocument file of another kind than text')
  const styleOf = stylesIn(childOf(styles, 'styles'), childOf(content, 'automatic-styles'))
  const reading: Reading = { styleOf, paragraphs: [], notes: [], tables: 0 }
  readBlocks(reading, text, {})
  for (const note of reading.notes) readBlocks(reading, note, { role: 'matter' })
  const title = tidy(childOf(childOf(meta, 'meta'), 'title')?.text ?? '') || undefined
  return defined({ title, paragraphs: numbered(reading.paragraphs) })
}

/** OpenDocument text, as if every tracked change had been accepted. A text box follows its paragraph, and notes come last. */
export function readOdt(bytes: Uint8Array): Manuscript {
  const zip = openZip(bytes)
  if (zip.text('META-INF/manifest.xml')?.includes('encryption-data'))
    throw new BadInput('it is locked with a password. Save it without one.')
  const content = zip.xml('content.xml')
  if (!content) throw damaged()
  return manuscriptOf(content, zip.xml('styles.xml'), zip.xml('meta.xml'))
}

/** The same as one XML file (.fodt), whose root is `office:document`. */
export const readFlatOdt = (root: XmlElement): Manuscript => manuscriptOf(root, root, root)
