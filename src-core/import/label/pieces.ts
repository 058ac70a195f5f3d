import { labelKey } from '../../show/labels'
import type { Role } from '../text/manuscript'
import { endsSentence, isCapitals } from '../text/words'
import { imbalance, opensBracket } from './brackets'
import { type Heading, headingIn } from './headings'
import type { Named, Names } from './names'
import { ITALIC, type Row, shareIn, sliceOf, type Styled } from './rows'
import { type Sign, signOf } from './signs'
import { type Ear, isEntrance } from './sound'

/** What is labelled: a paragraph, or the part of one from where something else may begin. */
export interface Piece extends Styled {
  rows: Row[]
  named?: Named
  heading?: Heading
  sign?: Sign
  /** Whether it lies within a bracket that an earlier paragraph opened, or opens one for later ones. */
  isBracketed?: boolean
  role: Role
  /** Whether it is matter that lists the characters. */
  isCastList?: boolean
  /** Who says it, where that is not a name that it opens with. */
  speaker?: string
  /** Whether its label is the director's. */
  isCorrected?: boolean
}

/** Whether a speech's first words are its label. The director may give a paragraph to someone whom it does not name. */
export const opensWithLabel = ({ named, speaker }: Piece) =>
  !!named && (named.odds > 0 || !speaker || labelKey(speaker) === named.opening.key)

/** Rows, or paragraphs, that one bracket may run over. */
const [LONGEST_BRACKET, LONGEST_SETTING] = [14, 10]
const SET_IN = 4

const escaped = (name: string) => name.replace(/[^\p{L}\p{M}\p{N} ]/gu, '.?')

/** Finds a known name after the end of a sentence. */
function midRowPattern({ conventions: { recurring } }: Names): RegExp | undefined {
  const names = [...recurring.values()].slice(0, 300).sort((a, b) => b.length - a.length)
  if (names.length === 0) return undefined
  return new RegExp(
    String.raw`(?:[.?!…—–)\]-]["”’]?\s|[。？！])(?=[{【]?(?:${names.map(escaped).join('|')})(?:\s?[.:：([}】]|$))`,
    'gi',
  )
}

/** A row, and the name that opens it. A row in which a second speaker starts gives two. */
interface Start {
  row: Row
  named?: Named
  isCut?: boolean
}

function startsIn(rows: Row[], names: Names, cuts: Map<Row, number[]>): Start[] {
  const pattern = midRowPattern(names)
  const starts: Start[] = []
  let depth = 0
  rows.forEach((row, index) => {
    const named = names.atRow(index)
    if (row.opens || (named?.odds ?? 0) > 3) depth = 0
    const places = new Map<number, Named | undefined>(
      cuts.get(row)?.map((at) => [at, names.within(sliceOf(row, at), row)]),
    )
    let [read, nameEnd] = [0, named && named.odds > 0 ? named.opening.end : 0]
    for (const match of (!row.paragraph.role && pattern && row.text.matchAll(pattern)) || []) {
      const at = match.index + match[0].length
      depth += imbalance(row.text.slice(read, at))
      read = at
      if (depth > 0 || at <= nameEnd || !endsSentence(row.text.slice(0, at).trimEnd())) continue
      const second = names.within(sliceOf(row, at, at + 400), row)
      const endsParagraph = names.conventions.standAlone && rows[index + 1]?.opens !== false
      if (!second || !standsOut(second, row, at, endsParagraph)) continue
      places.set(at, { ...second, odds: Math.max(2, second.odds) })
      nameEnd = at + second.opening.end
    }
    depth = Math.max(0, depth + imbalance(row.text.slice(read)))
    if (places.size === 0) return void starts.push({ row, named })
    const isCut = places.delete(0)
    const ends = [...places.keys()].sort((a, b) => a - b)
    ;[0, ...ends].forEach((from, part) => {
      const text = row.text.slice(from, ends[part]).trimEnd()
      const own = {
        ...row,
        ...sliceOf(row, from, from + text.length),
        opens: row.opens && from === 0,
      }
      starts.push(
        from === 0
          ? { row: own, named, isCut }
          : { row: own, named: places.get(from), isCut: true },
      )
    })
  })
  return starts
}

/** In mid-row a name must be set as speech never is: "Anna." may be called, but not "ANNA:" or "anna (rising)". */
function standsOut(
  { opening, odds }: Named,
  row: Row,
  at: number,
  endsParagraph: boolean,
): boolean {
  if (opening.runsOn || (opening.isAlone && opening.mark === '.' && opening.case !== 'capitals'))
    return false
  // Small capitals come out of a scan in any case, and on the end of the speech before.
  const isScanned =
    (opening.case === 'lower' && opening.mark === '(') || (endsParagraph && opening.isAlone)
  if (isScanned) return /[.?!]\s$/.test(row.text.slice(0, at))
  return odds > 2 && (opening.case === 'capitals' || opening.mark === ':' || opening.dress !== '0')
}

/** Whether something other than a speech may begin at a row within a paragraph. */
function mayBegin(row: Row, piece: Piece, isDense: boolean, ear: Ear): boolean {
  const [first, before] = [piece.rows[0]!, piece.rows.at(-1)!]
  const isEnded = endsSentence(before.text) || !before.isFull
  if (piece.heading && piece.rows.length === 1)
    return piece.heading.end >= first.text.length || !before.isFull
  const changesFace = shareIn(row, ITALIC) > 0.9 !== shareIn(before, ITALIC) > 0.9
  if (isDense && changesFace && endsSentence(before.text)) return true
  if (!isEnded || /^\p{Ll}/u.test(row.text)) return false
  if (isEntrance(row.text) && endsSentence(before.text) && !before.isFull) return true
  if (/^[△▲▽◇]/.test(row.text) || headingIn(row.text)) return !before.isFull || isDense
  const isWhole = isDense && endsSentence(before.text) && endsSentence(row.text) && !row.isFull
  if (before.isFull) return isWhole && (ear.told(row.text) >= 2 || shareIn(row, ITALIC) > 0.9)
  const sign = signOf(row.text, '', true)
  if (sign && sign !== 'matter heading' && (isDense || sign === 'curtain' || sign === 'rule'))
    return true
  if (piece.rows.length === 1 && signOf(first.text, '', true)?.match(/cast list|rule|curtain/))
    return true
  const isShifted = Math.abs(row.indent - before.indent) >= SET_IN
  const isApart = isDense && (opensBracket(row.text) || isCapitals(before.text))
  return isApart || (endsSentence(before.text) && (isDense || isShifted || changesFace))
}

function finish(piece: Piece) {
  const { rows } = piece
  piece.text = rows.map(({ text }) => text).join('\n')
  piece.faces = rows.map(({ faces }) => faces).join('0')
  // "PEOPLE" may head the cast list, or be a crowd that often speaks.
  if (!rows[0]!.paragraph.role && (piece.named?.odds ?? 0) < 6.2)
    piece.sign = signOf(rows[0]!.text, piece.text, rows.length === 1)
}

/** Marks the paragraphs of a direction whose bracket closes several paragraphs on. */
function markBracketed(pieces: Piece[]) {
  pieces.forEach((piece, at) => {
    if (!opensBracket(piece.text) || imbalance(piece.text) <= 0 || piece.rows[0]!.paragraph.role)
      return
    const following = pieces.slice(at + 1, at + 1 + LONGEST_SETTING)
    const last = following.findIndex(
      ({ text, named, heading }) => heading || (named?.odds ?? 0) > 2 || imbalance(text) !== 0,
    )
    if (last < 0 || imbalance(following[last]!.text) >= 0) return
    for (const each of [piece, ...following.slice(0, last + 1)]) {
      each.isBracketed = true
      if (piece.sign === 'note') each.sign = 'note'
    }
  })
}

/** Cuts the rows wherever a speech, a heading or a direction may begin. `cuts` are places where the director has. */
export function piecesOf(rows: Row[], names: Names, ear: Ear, cuts: Map<Row, number[]>): Piece[] {
  const starts = startsIn(rows, names, cuts)
  const { isDense } = names.conventions
  const pieces: Piece[] = []
  let depth = 0
  /** Whether the last piece is so far only a name, and any directions after it. */
  let awaits = false
  const closesSoon = (from: number) => {
    let open = depth
    for (const { row, named } of starts.slice(from, from + LONGEST_BRACKET)) {
      if (row.opens || (named && named.odds > 3 && row !== starts[from]!.row)) return false
      if ((open += imbalance(row.text)) <= 0) return true
    }
    return false
  }
  starts.forEach(({ row, named: found, isCut }, index) => {
    const piece = pieces.at(-1)
    const isInside = depth > 0 && !row.opens && closesSoon(index)
    // What stands straight over a heading is a title.
    const isHeaded = awaits && piece!.named?.times === 1 && !!headingIn(row.text)
    const followsName =
      awaits && !row.opens && !isCut && !isHeaded && !piece!.rows[0]!.text.includes('}')
    const named =
      found && followsName
        ? { ...found, odds: found.odds - (found.opening.isAlone ? 9 : 4) }
        : found
    const isNamed = !!named && named.odds > 0
    // A page's end, or a blank line after every row, may part a sentence.
    const isParted =
      row.opens &&
      !!piece &&
      !isNamed &&
      !awaits &&
      !piece.heading &&
      !row.paragraph.role &&
      !row.paragraph.cell &&
      !piece.rows[0]!.paragraph.role &&
      /^\p{Ll}/u.test(row.text) &&
      /[\p{L},;]$/u.test(piece.rows.at(-1)!.text) &&
      piece.rows.at(-1)!.text.length > 25
    const begins =
      !piece ||
      isCut ||
      (row.opens
        ? !isParted
        : !isInside && (isNamed || (awaits ? depth <= 0 : mayBegin(row, piece, isDense, ear))))
    if (begins) {
      const heading = row.paragraph.role || followsName ? undefined : headingIn(row.text)
      const isStillAwaited: boolean =
        followsName && !isNamed && /^[[(（][^\])）]*([\])）]\W*)?$/.test(row.text)
      pieces.push({ text: '', faces: '', rows: [row], named, heading, role: 'matter' })
      awaits = isNamed ? named.opening.isAlone : isStillAwaited
      depth = 0
    } else {
      piece.rows.push(row)
      // A direction after a name may run over rows, and the speech start on its last.
      if (awaits && depth + imbalance(row.text) <= 0) awaits = /[\])）]\W*$/.test(row.text)
    }
    depth += imbalance(row.text)
  })
  pieces.forEach(finish)
  markBracketed(pieces)
  return pieces
}
