import { labelKey } from '../../show/labels'
import type { Correction, Review } from '../../show/review'
import type { Manuscript } from '../text/manuscript'
import { Brackets, roundBracketsIn } from './brackets'
import { unmarkedBreaks } from './breaks'
import { Corrector } from './corrections'
import { dropEchoes } from './echoes'
import { Weigher } from './evidence'
import { markLyrics } from './lyrics'
import { Names } from './names'
import { type Piece, piecesOf } from './pieces'
import { rowsOf, sliceOf } from './rows'
import { likeliestLabels } from './search'
import { nameSoliloquies } from './soliloquies'
import { Ear } from './sound'
import { keepTransitions } from './transitions'
import { isNamed } from './turns'
import { markUnnamedHeadings } from './unnamed-headings'
import { usageIn } from './usage'

/** A file with every piece of it labelled. */
export interface Labelled {
  pieces: Piece[]
  /** The pieces that open a scene without being its heading, each with any title that it has been given. */
  breaks: Map<Piece, string>
  brackets: Brackets
  /** For each piece, what it shares with those that are like it. */
  likeness(piece: Piece): string
  /** What could as well have been read another way, in sentences. */
  ambiguities: Omit<Review['warnings'][0], 'id'>[]
  /** The corrections whose words are not in this draft. */
  unplaced: Correction[]
}

/** Decides, over the whole file at once, which pieces are heading, name, speech, direction, lyric or other matter. */
export function label(manuscript: Manuscript, corrections: Correction[] = []): Labelled {
  const { title = '' } = manuscript
  const rows = rowsOf(manuscript)
  const corrector = new Corrector(rows, corrections)
  const names = new Names(rows, usageIn(rows, title))
  const parts = [...names.conventions.recurring.values()].flatMap((name) => [
    name,
    ...name.split(' '),
  ])
  const ear = new Ear(new Set(parts.map(labelKey).filter((key) => key.length > 1 && key !== 'THE')))
  const pieces = piecesOf(rows, names, ear, corrector.cuts)
  const { round, isClose } = roundBracketsIn(
    pieces.flatMap((piece, at) =>
      isNamed(piece)
        ? sliceOf(piece, piece.named!.opening.end)
        : at > 0 && isNamed(pieces[at - 1]!) && !piece.rows[0]!.paragraph.role
          ? piece
          : [],
    ),
  )
  const brackets = new Brackets(corrector.round ?? round, ear)
  markUnnamedHeadings(pieces, ear, title)

  const weigher = new Weigher(pieces, ear, brackets, title)
  const evidence = new Map(pieces.map((piece, at) => [piece, weigher.weigh(at)]))
  likeliestLabels([...evidence.values()]).forEach((found, at) => {
    const piece = pieces[at]!
    piece.isCastList = found === 'listed'
    piece.role = piece.rows[0]!.paragraph.role ?? (found === 'listed' ? 'matter' : found)
    // "Fine!" ends a play in Italian, but here it was said.
    if (found === 'speech' || found === 'name') piece.sign = undefined
  })
  nameSoliloquies(pieces)
  dropEchoes(pieces, (piece) => !!evidence.get(piece)!.isPassedOver)
  markLyrics(pieces)
  const breaks = new Map(unmarkedBreaks(pieces).map((piece) => [piece, '']))
  const likeness = corrector.apply(pieces, evidence, breaks)
  keepTransitions(pieces)

  const ambiguities: Labelled['ambiguities'] = []
  if (names.conventions.rivals) {
    const [taken, other] = names.conventions.rivals
    const text = `It is ambiguous who speaks: “${taken.name}” at line ${taken.row} was taken for a speaker’s name, but “${other.name}” at line ${other.row} is set another way that is about as likely.`
    ambiguities.push({ text, row: other.row })
  }
  if (isClose && !corrector.round)
    ambiguities.push({
      text: 'It is ambiguous whether words in round brackets are directions or are spoken.',
      about: 'brackets',
    })
  return { pieces, breaks, brackets, likeness, ambiguities, unplaced: corrector.unplaced }
}
