import type { Manuscript, Role } from '../text/manuscript'
import {
  addParagraph,
  addRun,
  defined,
  type Features,
  numbered,
  type Unnumbered,
} from './paragraphs'
import { type Part, partOf, partsById, speakerIn } from './tei-cast'
import { joined, NOTE, ROW, settled, wordsIn } from './tei-words'
import { childOf, childrenOf, nameOf, within, type XmlElement } from './xml'

const SUNG = /^(song|air|aria|ballad|chant|hymn|lied|lyrics?|sung)$/i
const UNPRINTED = /^(teiHeader|standOff|facsimile|sourceDoc)$/
const DIRECTION = /^(stage|set|p|l|ab)$/
const MATTER = /^(head|castList|trailer)$/

interface Reading {
  paragraphs: Unnumbered[]
  parts: Map<string, Part>
  /** Every element that holds a speech. */
  holders: Set<XmlElement>
  /** Met within words, and held until those end. */
  notes: XmlElement[]
  speaker: { text: string; part: string }
}

interface Place {
  /** Titled divisions round it. */
  depth: number
  /** In the body, or in a division that has speeches. */
  isPlayed: boolean
  isSung: boolean
}

function add({ paragraphs }: Reading, text: string, features: Features) {
  const runs: Unnumbered['runs'] = []
  addRun(runs, text)
  addParagraph(paragraphs, runs, features)
}

function addNotes(reading: Reading) {
  // The list grows where a note has notes.
  for (const note of reading.notes) add(reading, wordsIn(note, reading.notes), { role: 'matter' })
  reading.notes = []
}

const isSong = (element: XmlElement) => SUNG.test(element.attributes.type ?? '')

/** A speech within another follows the whole of it. */
function readSpeech(reading: Reading, sp: XmlElement, isSung: boolean) {
  const [quoted, withName]: [XmlElement[], XmlElement[]] = [[], []]
  const [printed, part] = [speakerIn(sp, withName), partOf(sp, reading.parts)]
  if (part) reading.speaker = { text: printed || part, part }
  add(reading, reading.speaker.text, { role: 'name', part: reading.speaker.part })
  let words = ''
  const flush = (role: Role) => {
    const text = joined(words)
    const isLeftOver = /^[.,:]$/.test(text) && reading.paragraphs.at(-1)?.role === 'aside'
    if (!isLeftOver) add(reading, text, { role })
    words = ''
  }
  const take = (child: string | XmlElement, outer: Role) => {
    if (typeof child === 'string') return void (words += child)
    const name = nameOf(child)
    if (NOTE.test(name)) reading.notes.push(child)
    else if (name === 'sp') quoted.push(child)
    else if (name === 'stage') {
      flush(outer)
      add(reading, wordsIn(child, reading.notes).replace(/^, ?/, ''), { role: 'aside' })
    } else if (name !== 'speaker') {
      const role = isSong(child) ? 'lyric' : outer
      const isRow = ROW.test(name) || role !== outer
      if (isRow) flush(outer)
      for (const inner of settled(child)) take(inner, role)
      if (isRow) flush(role)
    }
  }
  const role = isSung || isSong(sp) ? 'lyric' : 'speech'
  for (const child of [...withName, ...settled(sp)]) take(child, role)
  flush(role)
  addNotes(reading)
  for (const inner of quoted) readSpeech(reading, inner, isSung)
}

function readDivision(reading: Reading, div: XmlElement, place: Place) {
  const { type = '', n } = div.attributes
  const hasSpeeches = reading.holders.has(div)
  const isCastList = !hasSpeeches && childOf(div, 'castList') && !childOf(div, 'stage')
  const isPlayed = hasSpeeches || (place.isPlayed && !isCastList)
  const head = isPlayed ? childOf(div, 'head') : undefined
  const isNumbered = isPlayed && /^(act|scene)$/.test(type) && n
  const title =
    (head && wordsIn(head, reading.notes).replace(/\.$/, '')) ||
    (isNumbered ? `${type[0]!.toUpperCase()}${type.slice(1)} ${n}` : '')
  const depth = place.depth + (title ? 1 : 0)
  add(reading, title, { role: 'heading', level: depth })
  addNotes(reading)
  const contents = settled(div).filter((child) => child !== head)
  readBlocks(reading, contents, { depth, isPlayed, isSung: place.isSung || isSong(div) })
}

function readBlocks(reading: Reading, contents: (string | XmlElement)[], place: Place) {
  let loose = ''
  const flush = () => {
    add(reading, joined(loose), { role: 'matter' })
    addNotes(reading)
    loose = ''
  }
  const take = (child: string | XmlElement, place: Place) => {
    if (typeof child === 'string') return void (loose += child)
    const name = nameOf(child)
    if (UNPRINTED.test(name)) return
    if (NOTE.test(name)) return void reading.notes.push(child)
    const isDivision = /^div\d?$/.test(name)
    const isBlock = isDivision || name === 'sp' || DIRECTION.test(name) || ROW.test(name)
    if (isBlock) flush()
    if (name === 'sp') readSpeech(reading, child, place.isSung)
    else if (isDivision) readDivision(reading, child, place)
    else if (DIRECTION.test(name) && place.isPlayed && !reading.holders.has(child))
      add(reading, wordsIn(child, reading.notes), { role: 'direction' })
    else {
      const isPlayed = name === 'body' || (place.isPlayed && !MATTER.test(name))
      const inside = { ...place, isPlayed, isSung: place.isSung || isSong(child) }
      for (const inner of settled(child)) take(inner, inside)
    }
    if (isBlock) flush()
  }
  for (const child of contents) take(child, place)
  flush()
}

/** Adds every speech to `speeches`, and every element that holds one to `holders`. */
function findSpeeches(element: XmlElement, speeches: XmlElement[], holders: Set<XmlElement>) {
  if (nameOf(element) === 'sp') speeches.push(element)
  const before = speeches.length
  for (const child of childrenOf(element)) findSpeeches(child, speeches, holders)
  if (speeches.length > before) holders.add(element)
}

/** The Text Encoding Initiative's drama module: one name for each `sp`. A note follows the speech that it is in. */
export function readTei(root: XmlElement): Manuscript {
  const [speeches, holders] = [new Array<XmlElement>(), new Set<XmlElement>()]
  findSpeeches(root, speeches, holders)
  const parts = partsById(root, speeches)
  const speaker = { text: 'VOICE', part: 'VOICE' }
  const reading: Reading = { paragraphs: [], parts, holders, notes: [], speaker }
  readBlocks(reading, [root], { depth: 0, isPlayed: false, isSung: false })
  const [title] = within(within(root, 'titleStmt')[0], 'title')
  return defined({
    title: (title && wordsIn(title)) || undefined,
    paragraphs: numbered(reading.paragraphs),
    cast: [...new Set(parts.values())],
  })
}
