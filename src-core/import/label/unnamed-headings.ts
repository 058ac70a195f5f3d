import { labelKey } from '../../show/labels'
import { endsSentence, isCapitals, tidy } from '../text/words'
import { opensBracket } from './brackets'
import { lookOf } from './looks'
import { bareNumberIn } from './numbers'
import type { Piece } from './pieces'
import { BOLD, shareIn, UNDERLINED } from './rows'
import { type Ear, talkIn } from './sound'

const isSpeech = (piece: Piece | undefined) => (piece?.named?.odds ?? 0) > 2.5

function entitle(piece: Piece, scene = tidy(piece.text)) {
  piece.heading = { scene, isFrame: false, end: piece.text.length }
}

/** The format's own headings, less the play's name and those that are speakers. */
function outlinedScenes(pieces: Piece[]): Piece[] {
  const levelOf = ({ rows }: Piece) => rows[0]!.paragraph.level
  const worded = pieces.filter(({ heading }) => heading)
  const outermost = Math.min(...new Set(worded.map((piece) => levelOf(piece) ?? Infinity)))
  const outlined = pieces.filter(
    (piece) =>
      levelOf(piece) &&
      piece.rows[0]!.opens &&
      !piece.heading &&
      !piece.sign &&
      (piece.named?.odds ?? 0) < 3,
  )
  const counts = Map.groupBy(outlined, levelOf)
  const top = Math.min(...([...counts.keys()] as number[]))
  return outlined.filter((piece) =>
    worded.length > 0
      ? levelOf(piece)! >= outermost
      : levelOf(piece) !== top || counts.get(top)!.length > 1,
  )
}

/** Numbers that count up from 1, with dialogue between each and the next. */
function numberedScenes(pieces: Piece[]): Piece[] {
  let found: Piece[] = []
  let speeches = 0
  for (const piece of pieces) {
    const isBare = piece.rows.length === 1 && !piece.rows[0]!.paragraph.cell
    const number = isBare ? bareNumberIn(piece.text) : undefined
    // A list of contents has a 1 of its own, with no dialogue after it.
    const mayStart = speeches < ([4, 2][found.length] ?? 1)
    if (number === 1 && mayStart) [found, speeches] = [[piece], 0]
    else if (found.length > 0 && number === found.length + 1 && speeches > 1) {
      found.push(piece)
      speeches = 0
    } else if ((piece.named?.odds ?? 0) > 2) speeches++
  }
  return found.length > 1 ? found : []
}

/** Whether a piece is a short row by itself that is neither said nor done. */
function mayBeTitle(pieces: Piece[], at: number, ear: Ear): boolean {
  const [before, piece, next] = [pieces[at - 1], pieces[at]!, pieces[at + 1]]
  const { text, rows, sign } = piece
  const [row] = rows as [Piece['rows'][0]]
  if (rows.length > 1 || text.length >= 60 || !row.opens || !next?.rows[0]!.opens) return false
  if (sign || row.paragraph.cell || isSpeech(piece)) return false
  if (isSpeech(before) && before!.named!.opening.isAlone) return false
  const hasSpaceAbove = !!before && row.number - before.rows.at(-1)!.number > 3
  const isSetApart =
    isCapitals(text) ||
    shareIn(piece, BOLD | UNDERLINED) > 0.9 ||
    row.paragraph.centred ||
    hasSpaceAbove ||
    !endsSentence(text)
  return (
    isSetApart &&
    /^[\p{Lu}\p{Lo}\d]/u.test(text) &&
    !opensBracket(text) &&
    talkIn(text) === 0 &&
    ear.told(text) < 2
  )
}

/** Short rows that are all set apart in one way, the first of them before the dialogue, and each with dialogue under it. */
function titledScenes(pieces: Piece[], ear: Ear, title: string): Piece[] {
  const isKnown = (piece: Piece) => isSpeech(piece) && piece.named!.times > 1
  const opening = pieces.findIndex(isSpeech)
  const titles = [...pieces.keys()].filter(
    (at) => mayBeTitle(pieces, at, ear) && labelKey(pieces[at]!.text) !== labelKey(title),
  )
  const sets = [...Map.groupBy(titles, (at) => lookOf(pieces[at]!)).values()].map((alike) => {
    const own = alike.filter(
      (at, index) => pieces.slice(at, alike[index + 1]).filter(isKnown).length > 1,
    )
    // What is set like a name but followed by a direction is more likely a title.
    const described = own.filter(
      (at) => isSpeech(pieces[at + 1]) || talkIn(pieces[at + 1]!.text) === 0,
    )
    const isOutline =
      own.length > 1 &&
      own[0]! < opening &&
      described.length >= 0.8 * own.length &&
      own.length >= 0.7 * alike.filter((at) => at > opening).length
    return isOutline ? own : []
  })
  return sets.reduce((a, b) => (b.length > a.length ? b : a), []).map((at) => pieces[at]!)
}

/** Marks the headings that only their place in the file shows: by the format's outline, by counting up, or by being set alike. */
export function markUnnamedHeadings(all: Piece[], ear: Ear, title: string) {
  const pieces = all.filter(({ rows }) => !rows[0]!.paragraph.role)
  for (const piece of outlinedScenes(pieces)) entitle(piece)
  if (pieces.some(({ heading }) => heading?.scene)) return
  const numbered = numberedScenes(pieces)
  const hasActs = pieces.some(({ heading }) => heading && !heading.isFrame)
  const titled = numbered.length > 0 || hasActs ? [] : titledScenes(pieces, ear, title)
  for (const piece of numbered)
    entitle(piece, /^\w+\W?$/.test(piece.text) ? `Scene ${bareNumberIn(piece.text)}` : undefined)
  // As acts, so that they do not stand under a prologue.
  for (const piece of titled)
    piece.heading ??= {
      act: tidy(piece.text).replace(/(?<!\.)\.$/, ''),
      isFrame: false,
      end: piece.text.length,
    }
  for (const piece of [...numbered, ...titled]) piece.named = undefined
}
