import type { Piece } from './pieces'

export const isNamed = ({ named }: Piece) => (named?.odds ?? 0) > 0

/** Speeches either side among which a name must come again, and pieces with no name that end an exchange. */
const [NEAR, LONGEST_GAP] = [5, 12]

/** The runs of speeches that have no heading or long gap within them. */
function exchangesIn(pieces: Piece[]): Piece[][] {
  const runs: Piece[][] = [[]]
  let gap = 0
  for (const piece of pieces) {
    const isDivided = piece.heading || /setting|cast list|matter heading/.test(piece.sign ?? '')
    if (isDivided || ++gap > LONGEST_GAP) runs.push([])
    else if (isNamed(piece)) runs.at(-1)!.push(piece)
    else continue
    gap = 0
  }
  return runs
}

/** The pieces that are part of an exchange: near them, someone speaks twice. */
export function takingTurns(pieces: Piece[]): Set<Piece> {
  const turns = exchangesIn(pieces).flatMap((run) => {
    const keys = run.map(({ named }) => named!.opening.key)
    return run.filter((_, at) => {
      const near = keys.slice(Math.max(0, at - NEAR), at + NEAR + 1)
      const comesAgain = near.indexOf(keys[at]!) !== near.lastIndexOf(keys[at]!)
      const voices = new Set(near).size
      return voices > 1 ? comesAgain || voices <= near.length - 2 : near.length > 3
    })
  })
  return new Set(turns)
}
