import { isCapitals, tally } from '../text/words'
import { opensBracket } from './brackets'
import type { Piece } from './pieces'
import { BOLD, ITALIC, type Row, shareIn } from './rows'

/** Where a row is set: its style, its column and its indent. */
function placingOf({ paragraph: { styles, cell, centred }, indent }: Row): string {
  const margin = centred ? 'centred' : indent > 24 ? 'far' : Math.round(indent / 2)
  return `${styles?.[0] ?? ''} ${cell?.[2] ?? ''} ${margin}`
}

/** How a piece looks from too far off to read it. Pieces that look alike tend to be alike. */
export function lookOf(piece: Piece): string {
  const { text, rows } = piece
  const lead = opensBracket(text) || /^[^\p{L}\p{N}"“‘'«.…¿¡—-]/u.test(text) ? text[0] : ''
  const face = shareIn(piece, ITALIC) > 0.6 ? 'italic' : shareIn(piece, BOLD) > 0.9 ? 'bold' : ''
  return `${placingOf(rows[0]!)}|${lead}|${face}|${isCapitals(text) ? 'capitals' : ''}`
}

/** Short rows that each open with a capital. */
export const isVerse = ({ rows }: Piece) =>
  rows.length > 1 &&
  rows.every(({ text }) => !/^\p{Ll}/u.test(text)) &&
  rows.slice(0, -1).filter(({ isFull }) => !isFull).length >= rows.length / 2

/** What each look has turned out to be in this file, going by the pieces whose words leave no doubt. */
export class Looks {
  private readonly votes = new Map<string, [told: number, said: number]>()
  private readonly spoken: Map<string, number>
  private readonly spokenRows: number

  /** `speech` are rows that follow a name, and `others` the pieces with no name, each with how far it sounds told. */
  constructor(speech: Row[], others: [Piece, told: number][]) {
    this.spoken = tally(speech.map(placingOf))
    this.spokenRows = speech.length
    for (const [piece, told] of others) {
      if (Math.abs(told) < 2) continue
      const votes = this.votes.get(this.keyOf(piece)) ?? [0, 0]
      votes[told > 0 ? 0 : 1]++
      this.votes.set(this.keyOf(piece), votes)
    }
  }

  /** The log of the odds that a piece which looks so is a direction. */
  told(piece: Piece): number {
    const [told, said] = this.votes.get(this.keyOf(piece)) ?? [0, 0]
    const asSpeech = (this.spoken.get(placingOf(piece.rows[0]!)) ?? 0) / (this.spokenRows || 1)
    const apart = this.spokenRows > 0 && asSpeech < 0.02 && !isVerse(piece) ? 1.2 : 0
    // Speech gives itself away more often than a direction does.
    return Math.max(-2.5, Math.min(2.5, Math.log((1.5 * told + 1) / (said + 1)) + apart))
  }

  private keyOf(piece: Piece): string {
    return `${lookOf(piece)}|${piece.rows[0]!.opens}`
  }
}
