import type { Manuscript, Run } from '../text/manuscript'
import { tidy } from '../text/words'
import { faceIn, faceOfBoth, layoutIn, stylesIn, valueOf } from './docx-styles'
import {
  addParagraph,
  addRun,
  countIn,
  type Face,
  type Features,
  numbered,
  type Unnumbered,
} from './paragraphs'
import { featuresOf } from './styles'
import { attributeOf, childOf, childrenOf, nameOf, within, type XmlElement } from './xml'
import { noScript, openZip, relatedPart } from './zip'

const SIGNS = new Map(
  Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }),
)
/** Properties, bookmarks, words deleted or moved away, and a reading printed over a word. */
const UNPRINTED = /Pr$|Start$|End$|^(del|moveFrom|rt|proofErr)$/

/** What a paragraph has from where it stands. */
type Place = Pick<Features, 'role' | 'cell'>

interface Reading extends ReturnType<typeof stylesIn> {
  paragraphs: Unnumbered[]
  tables: number
}

/** A paragraph being read. */
interface Row {
  runs: Run[]
  boxes: XmlElement[]
  /** For each open field, whether its words are instructions, as they are until its result begins. */
  fields: boolean[]
}

const isDeleted = (properties: XmlElement | undefined) =>
  childOf(properties, 'del') ?? childOf(properties, 'moveFrom')

/** Of content given in several forms, only the first that has words. */
function contentOf(element: XmlElement): XmlElement[] {
  const children = childrenOf(element).filter((child) => !UNPRINTED.test(nameOf(child)))
  if (nameOf(element) !== 'AlternateContent') return children
  return childrenOf(children.find((form) => within(form, 't').length > 0))
}

/** Rows and cells may be wrapped in content controls. */
const partsOf = (element: XmlElement, name: string): XmlElement[] =>
  contentOf(element).flatMap((child) => (nameOf(child) === name ? child : partsOf(child, name)))

function readWords(reading: Reading, element: XmlElement, face: Face, row: Row) {
  for (const child of contentOf(element)) {
    const name = nameOf(child)
    const text = name === 't' ? child.text.replace(/[\r\n]+/g, ' ') : SIGNS.get(name)
    if (text !== undefined) {
      if (!row.fields.at(-1)) addRun(row.runs, text, face)
    } else if (name === 'txbxContent') row.boxes.push(child)
    else if (name === 'fldChar') {
      const type = attributeOf(child, 'fldCharType')
      if (type !== 'begin') row.fields.pop()
      if (type !== 'end') row.fields.push(type === 'begin' || !!row.fields.at(-1))
    } else if (name === 'r') {
      const properties = childOf(child, 'rPr')
      const styled = faceOfBoth(face, reading.styleOf(valueOf(properties, 'rStyle')).face)
      readWords(reading, child, { ...styled, ...faceIn(properties) }, row)
    } else readWords(reading, child, face, row)
  }
}

function readTable(reading: Reading, table: XmlElement, place: Place) {
  const number = reading.tables++
  const rows = partsOf(table, 'tr').filter((row) => !isDeleted(childOf(row, 'trPr')))
  rows.forEach((row, at) => {
    let column = countIn(valueOf(childOf(row, 'trPr'), 'gridBefore'), 0)
    for (const cell of partsOf(row, 'tc')) {
      const properties = childOf(cell, 'tcPr')
      if (childOf(properties, 'cellDel')) continue
      readBlocks(reading, cell, { ...place, cell: [number, at, column] })
      column += countIn(valueOf(properties, 'gridSpan'), 1)
    }
  })
}

const isContents = (element: XmlElement) =>
  valueOf(childOf(childOf(element, 'sdtPr'), 'docPartObj'), 'docPartGallery') ===
  'Table of Contents'

function readBlocks(reading: Reading, parent: XmlElement, place: Place) {
  const blocks = contentOf(parent)
  let row: Row = { runs: [], boxes: [], fields: [] }
  blocks.forEach((block, at) => {
    if (nameOf(block) === 'tbl') return readTable(reading, block, place)
    if (nameOf(block) !== 'p')
      return readBlocks(reading, block, isContents(block) ? { ...place, role: 'matter' } : place)
    const properties = childOf(block, 'pPr')
    const style = reading.styleOf(valueOf(properties, 'pStyle') ?? reading.usual)
    readWords(reading, block, style.face, row)
    const next = blocks[at + 1]
    if (isDeleted(childOf(properties, 'rPr')) && next && nameOf(next) === 'p') return
    addParagraph(reading.paragraphs, row.runs, {
      ...featuresOf(style, layoutIn(properties)),
      ...place,
    })
    for (const box of row.boxes) readBlocks(reading, box, place)
    row = { runs: [], boxes: [], fields: [] }
  })
}

/** Word, as if every tracked change had been accepted. A text box follows its paragraph, and notes come last. */
export function readDocx(bytes: Uint8Array): Manuscript {
  const zip = openZip(bytes)
  const named = relatedPart(zip, '', 'officeDocument')
  const document = zip.xml(named)
  const main = document ? named! : 'word/document.xml'
  const body = childOf(document ?? zip.xml(main), 'body')
  if (!body) throw noScript()
  const part = (type: string) =>
    zip.xml(relatedPart(zip, main, type)) ?? zip.xml(`word/${type}.xml`)
  const reading: Reading = { ...stylesIn(part('styles')), paragraphs: [], tables: 0 }
  readBlocks(reading, body, {})
  for (const notes of [part('footnotes'), part('endnotes')])
    if (notes) readBlocks(reading, notes, { role: 'matter' })
  const title = tidy(childOf(zip.xml('docProps/core.xml'), 'title')?.text ?? '')
  return { ...(title && { title }), paragraphs: numbered(reading.paragraphs) }
}
