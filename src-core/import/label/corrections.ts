import { labelKey } from '../../show/labels'
import type { Anchor, Correction } from '../../show/review'
import type { Role } from '../text/manuscript'
import { keysIn } from '../text/words'
import { Letters } from './anchors'
import type { Round } from './brackets'
import { lookOf } from './looks'
import type { Piece } from './pieces'
import type { Row } from './rows'
import { type Evidence, likeliestLabels, NEVER } from './search'
import { certainly } from './evidence'

/** What a piece shares with those that a director would correct in the same way. */
function likenessOf(piece: Piece): string {
  const look = lookOf(piece)
  const [word = ''] = keysIn(piece.text)
  const opening = /^\d+$/.test(word) ? '#' : word
  if (piece.role === 'name') return `name|${labelOf(piece)}`
  // Most of a file looks plain, so there it takes the same first word to be alike.
  const isMarked = !look.endsWith('|||') && !/\|[[(]\|/.test(look)
  return `${piece.role}|${look}|${isMarked && piece.role !== 'matter' ? '' : opening}`
}

const labelOf = ({ named, text, speaker, rows }: Piece) =>
  labelKey(
    speaker ?? (rows[0]!.paragraph.role ? text.replace(/\(.*/, '') : (named?.opening.name ?? '')),
  )

/** Holds the labeller to what the director has said of the file. Nothing that they did not correct changes sides between play and matter. */
export class Corrector {
  readonly cuts = new Map<Row, number[]>()
  readonly unplaced: Correction[] = []
  readonly round: Round | undefined
  private readonly places = new Map<Anchor, number>()

  constructor(
    rows: Row[],
    private readonly corrections: Correction[],
  ) {
    const brackets = corrections.findLast((each) => each.kind === 'brackets')
    this.round = brackets && (brackets.areDirections ? 'all' : 'few')
    const letters = new Letters(corrections.length > 0 ? rows : [])
    for (const correction of corrections) {
      const anchors = [
        'at' in correction && correction.at,
        'until' in correction && correction.until,
      ].filter((each) => !!each)
      const found = anchors.map((anchor) => letters.find(anchor))
      if (found.includes(undefined)) {
        if (!('like' in correction && correction.like)) this.unplaced.push(correction)
        continue
      }
      anchors.forEach((anchor, at) => this.places.set(anchor, found[at]!))
      if (found.length === 0) continue
      const [index, column] = letters.placeOf(found[0]!)
      this.cuts.set(rows[index]!, [...(this.cuts.get(rows[index]!) ?? []), column])
    }
  }

  /** Gives what each piece was like before it was corrected. */
  apply(pieces: Piece[], evidence: Map<Piece, Evidence>, breaks: Map<Piece, string>) {
    if (this.corrections.length === 0) return likenessOf
    const likenesses = new Map(pieces.map((piece) => [piece, likenessOf(piece)]))
    const letters = new Letters(pieces)
    const indexOf = (anchor?: Anchor) =>
      anchor && this.places.has(anchor) ? letters.placeOf(this.places.get(anchor)!)[0] : undefined
    const given = new Map<Piece, Role | 'play'>()
    const set = (piece: Piece, role: Role | 'play') => {
      given.set(piece, role)
      piece.isCorrected = true
      if (role !== 'play') piece.role = role
      if (role !== 'name') piece.speaker = undefined
    }
    for (const correction of this.corrections) {
      const at = 'at' in correction ? indexOf(correction.at) : undefined
      if (correction.kind === 'label') {
        const { as, like, speaker, until } = correction
        const own = at === undefined ? [] : pieces.slice(at, (indexOf(until) ?? at) + 1)
        const alike = like ? pieces.filter((piece) => likenesses.get(piece) === like) : []
        for (const piece of new Set([...own, ...alike])) {
          set(piece, as)
          if (as === 'name') piece.speaker = speaker
        }
      } else if (correction.kind === 'break' && at !== undefined) {
        if (correction.title !== null) breaks.set(pieces[at]!, correction.title)
        else if (!breaks.delete(pieces[at]!) && pieces[at]!.role === 'heading')
          set(pieces[at]!, 'matter')
      } else if (correction.kind === 'strike' || correction.kind === 'recast') {
        const keys = new Set(correction.labels.map(labelKey))
        if (correction.kind === 'recast' && correction.at && at === undefined) continue
        const last = correction.kind === 'recast' ? indexOf(correction.until) : undefined
        let isTheirs = false
        for (const piece of pieces.slice(at, last === undefined ? last : last + 1)) {
          const { role } = piece
          if (role === 'name' || piece.speaker) isTheirs = keys.has(labelOf(piece))
          else if (role === 'heading' || role === 'direction') isTheirs = false
          if (!isTheirs || role === 'matter') continue
          if (correction.kind === 'strike') set(piece, correction.as)
          else if (role === 'name' || piece.speaker) piece.speaker = correction.name
        }
      }
    }
    relabel(pieces, given, evidence)
    return (piece: Piece) => likenesses.get(piece)!
  }
}

/** Labels what has been taken into the play, and the words under a piece that has been made a name. */
function relabel(
  pieces: Piece[],
  given: Map<Piece, Role | 'play'>,
  evidence: Map<Piece, Evidence>,
) {
  const played = pieces.filter((piece) => piece.role !== 'matter' || given.get(piece) === 'play')
  const isAlone = (piece: Piece) =>
    !!piece.named?.opening.isAlone &&
    (!piece.speaker || labelKey(piece.speaker) === piece.named.opening.key)
  const isOpen = (piece: Piece, at: number) =>
    (given.get(piece) === 'play' && piece.role === 'matter') ||
    (!given.has(piece) &&
      at > 0 &&
      given.get(played[at - 1]!) === 'name' &&
      isAlone(played[at - 1]!))
  const labels = likeliestLabels(
    played.map((piece, at) => {
      const own = evidence.get(piece)!
      if (!isOpen(piece, at)) return certainly(piece.role, isAlone(piece))
      if (own.isPassedOver) return certainly('direction', false)
      return {
        ...own,
        matter: NEVER,
        listed: NEVER,
        start: 0,
        direction: Math.max(own.direction, -20),
        setting: Math.max(own.setting, -20),
      }
    }),
  )
  played.forEach((piece, at) => {
    const found = labels[at]!
    if (isOpen(piece, at) && found !== 'listed') piece.role = found
  })
}
