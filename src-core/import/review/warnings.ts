import type { Review } from '../../show/review'
import type { Piece } from '../label/pieces'
import { talkIn } from '../label/sound'
import type { Read } from '../read'
import { sumOf } from '../text/words'

/** The share of the words between the first speech and the last that may be skipped without a warning. */
const MOST_SKIPPED = 1 / 5
/** Speeches in skipped matter that make it look like part of the play. */
const LOST_SPEECHES = 12
/** What is left of an accent or a curly quote when two encodings meet in one file. */
const GARBLED = /\ufffd|â€|Ã[\u00a0-\u00bf]|[ÐÑ][\u00a0-\u00bf][ÐÑ]/

export const rowOf = ({ rows }: Piece) => rows[0]!.number
const lastRowOf = ({ rows }: Piece) => rows.at(-1)!.number

/** The runs of pieces that were left out. */
export function skippedIn(pieces: Piece[]): Piece[][] {
  const runs: Piece[][] = []
  pieces.forEach((piece, at) => {
    if (piece.role !== 'matter') return
    if (pieces[at - 1]?.role !== 'matter') runs.push([])
    runs.at(-1)!.push(piece)
  })
  return runs
}

/** What the director is told at once. `counts` are each piece's words. */
export function warningsOn({ pieces, ambiguities, unplaced }: Read, counts: Map<Piece, number>) {
  const wordsIn = (some: Piece[]) => sumOf(some, (piece) => counts.get(piece)!)
  const isSpeech = ({ role }: Piece) => role === 'name'
  const [first, last] = [pieces.findIndex(isSpeech), pieces.findLastIndex(isSpeech)]
  const within = pieces.slice(first, last + 1)
  const gaps = skippedIn(within).sort((a, b) => wordsIn(b) - wordsIn(a))
  const share = wordsIn(gaps.flat()) / (wordsIn(within) || 1)
  const place = (run: Piece[]) =>
    lastRowOf(run.at(-1)!) > rowOf(run[0]!)
      ? `${rowOf(run[0]!)} to ${lastRowOf(run.at(-1)!)}`
      : `${rowOf(run[0]!)}`
  const warnings: Omit<Review['warnings'][0], 'id'>[] = []
  if (first < 0) warnings.push({ text: 'No speech was found in this file.' })
  else if (share > MOST_SKIPPED)
    warnings.push({
      text: `${Math.round(100 * share)}% of the words between the first speech and the last were skipped, the most at lines ${gaps.slice(0, 3).map(place).join(', ')}.`,
      row: rowOf(gaps[0]![0]!),
    })
  for (const run of skippedIn(pieces)) {
    const lost = run.filter(({ named, text }) => (named?.odds ?? 0) > 2 && talkIn(text) > 0)
    if (lost.length >= LOST_SPEECHES && !run.some(({ isCorrected }) => isCorrected))
      warnings.push({
        text: `Lines ${place(run)} were skipped, though there seem to be speeches in them.`,
        row: rowOf(lost[0]!),
      })
  }
  const garbled = pieces.find(({ text }) => GARBLED.test(text))
  if (garbled)
    warnings.push({
      text: `Some letters are garbled, the first at line ${rowOf(garbled)}, because the file mixes two encodings. Save it again as UTF-8.`,
      row: rowOf(garbled),
    })
  return [
    ...warnings,
    ...ambiguities,
    ...unplaced.map(({ says }) => ({
      text: `Your correction was not made, since its words are not in this draft: ${says}`,
    })),
  ]
}
