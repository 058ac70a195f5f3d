import { type Block, draftOfBlocks } from '../blocks'
import { isFountainHeading, isTransition } from '../fountain/read-fountain'
import { headingOf } from '../plain/headings'
import type { Draft } from '../script'

/** One printed line. Lengths are in points from the page's left edge. */
export interface Row {
  text: string
  x: number
  right: number
  /** Whether blank space lies above it. */
  isParted: boolean
}

/** Points by which one kind of paragraph is at least set in from another. */
const INDENT = 16
/** No action starts this far into a page, so a script with nothing farther left is all dialogue. */
const USUAL_MARGIN = 130
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。ー]/u

const opensBracket = ({ text }: Row) => /^[(（[]/.test(text)
const nameIn = ({ text }: Row) => text.replace(/[(（].*$/, '').trim()

function isCue(row: Row, next: Row | undefined, margin: number): boolean {
  const name = nameIn(row)
  const isName =
    /\p{L}/u.test(name) &&
    name === name.toUpperCase() &&
    name.length <= 40 &&
    !/[。、!?]/.test(name)
  if (!isName || !next || next.isParted || isFountainHeading(name) || headingOf(name)) return false
  return row.x > margin + INDENT && (row.x > next.x + INDENT || opensBracket(next))
}

/** A row that stops short of where the next one's first word would have fitted was broken on purpose. */
function joint(row: Row, next: Row, edge: number): string {
  const letter = (row.right - row.x) / row.text.length
  const word = UNSPACED.test(next.text[0]!) ? 2 : next.text.split(' ')[0]!.length
  if (row.right + letter * (word + 2) < edge || next.isParted || row.right === 0) return '\n'
  return UNSPACED.test(row.text.at(-1)!) || /\p{L}-$/u.test(row.text) ? '' : ' '
}

/** Every row as a screenplay has it, or a stage play with its names centred. */
export function blocksOfRows(rows: Row[]): Block[] {
  const margin = rows.reduce((least, { x }) => Math.min(least, x), USUAL_MARGIN)
  const types: Block['type'][] = []
  let [column, depth] = [undefined as number | undefined, 0]
  rows.forEach((row, at) => {
    const before = types[at - 1]
    const inSpeech = before === 'cue' || before === 'parenthetical' || before === 'dialogue'
    const goesOn =
      !row.isParted ||
      (column !== undefined && column > margin + INDENT && Math.abs(row.x - column) < 3)
    const found = !inSpeech || row.isParted ? headingOf(row.text) : undefined
    let type: Block['type'] = 'action'
    if (depth > 0 && !row.isParted) type = before!
    else if (isCue(row, rows[at + 1], margin)) [type, column] = ['cue', undefined]
    else if (isFountainHeading(row.text) && (row.isParted || !inSpeech)) type = 'heading'
    else if (found) type = found.scene ? 'heading' : 'act'
    else if (inSpeech && goesOn) type = opensBracket(row) ? 'parenthetical' : 'dialogue'
    else if (isTransition(row.text)) type = 'skip'
    if (type === 'dialogue') column ??= row.x
    depth = type === 'parenthetical' && !/[)）\]]\.?$/.test(row.text) ? 1 : 0
    types.push(type)
  })
  const edgeOf = (type: Block['type']) =>
    rows.reduce((most, { right }, at) => (types[at] === type ? Math.max(most, right) : most), 0)
  const edges = { dialogue: edgeOf('dialogue'), action: edgeOf('action'), parenthetical: 0 }
  const blocks: Block[] = []
  rows.forEach((row, at) => {
    const [type, last] = [types[at]!, blocks.at(-1)]
    const isOpen =
      type === 'dialogue' ||
      (!row.isParted && (type === 'action' || (type === 'parenthetical' && !opensBracket(row))))
    if (last?.type === type && isOpen)
      last.text += joint(rows[at - 1]!, row, edges[type as keyof typeof edges]) + row.text
    else blocks.push({ type, text: row.text })
  })
  return blocks
}

/** Nothing unless its speakers' names are set in above their speeches. */
export function screenplayIn(rows: Row[]): Draft | undefined {
  const blocks = blocksOfRows(rows)
  const count = (type: Block['type']) => blocks.filter((block) => block.type === type).length
  const slugs = blocks.filter(({ text }) => isFountainHeading(text)).length
  return slugs > 0 || 25 * count('cue') >= rows.length ? draftOfBlocks(blocks) : undefined
}
