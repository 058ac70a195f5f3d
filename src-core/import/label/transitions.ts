import { TRANSITION_STYLE } from '../text/manuscript'
import type { Piece } from './pieces'

/** These say only where a page or a scene was. */
const BOOKKEEPING = /MORE|CONTINUED|OMITTED/

const isTransition = ({ role, sign, text, rows, isCorrected }: Piece) =>
  role === 'matter' &&
  !isCorrected &&
  (rows[0]!.paragraph.styles?.includes(TRANSITION_STYLE) ||
    (!rows[0]!.paragraph.role && sign === 'transition' && !BOOKKEEPING.test(text)))

/** Takes into the play the transitions that stand in it or next to it, which the labeller has passed over. */
export function keepTransitions(pieces: Piece[]) {
  const [first, last] = [
    pieces.findIndex(({ role }) => role !== 'matter'),
    pieces.findLastIndex(({ role }) => role !== 'matter'),
  ]
  pieces.forEach((piece, at) => {
    const isBeside = [pieces[at - 1], pieces[at + 1]].some((each) => each && each.role !== 'matter')
    const isStated = !!piece.rows[0]!.paragraph.role
    if (isTransition(piece) && (isBeside || isStated || (at > first && at < last)))
      Object.assign(piece, { role: 'direction', sign: 'transition' })
  })
}
