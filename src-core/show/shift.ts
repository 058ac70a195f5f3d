// Pieces that are not where they are drawn.
import { FULL_FRONT, turn } from '../geometry/angle'
import { add, centreOf, type Point, subtract } from '../geometry/point'
import { contains, signedArea } from '../geometry/polygon'
import type { Move } from './move'
import type { SceneryMove } from './remark'
import type { Piece, Shift, StageSet } from './set'

export const UNSHIFTED: Shift = [0, 0, 0, 0]

/** Where a point that rides on a piece goes, as the piece goes from one shift to another. */
export function carriedBy({ outline }: Piece, from: Shift, to: Shift): (at: Point) => Point {
  const [cx, cy] = centreOf(outline)
  const [cos, sin] = [Math.cos(to[3] - from[3]), Math.sin(to[3] - from[3])]
  return (at) => {
    const [x, y] = [at[0] - cx - from[0], at[1] - cy - from[1]]
    return [cx + to[0] + x * cos - y * sin, cy + to[1] + x * sin + y * cos]
  }
}

/** The piece where a shift puts it. Flown out it has an underside, and a trap that is down has a height below 0. */
export function shifted(drawn: Piece, shift: Shift): Piece {
  const { keys, lift, ...piece } = drawn
  const [dx, dy, dz, angle] = shift
  if (!keys && !lift && !dx && !dy && !dz && !angle) return drawn
  return {
    ...piece,
    outline: piece.outline.map(carriedBy(piece, UNSHIFTED, shift)),
    facing: turn(0, (piece.facing ?? FULL_FRONT) + angle),
    height: piece.height + dz,
    base: dz === 0 ? piece.base : (piece.base ?? 0) + dz,
  }
}

/** Whether one piece goes wherever another does. */
function ridesOn(rider: Piece, piece: Piece): boolean {
  const isBorne =
    piece.use === 'floor'
      ? Math.abs(signedArea(rider.outline)) < Math.abs(signedArea(piece.outline)) &&
        (rider.base ?? 0) <= Math.max(0, piece.height) + 0.05 &&
        rider.rigged !== 'flown' &&
        rider.rigged !== 'curtain'
      : Math.abs((rider.base ?? 0) - piece.height) < 0.05 && piece.height > 0
  return rider !== piece && isBorne && contains(piece.outline, centreOf(rider.outline))
}

/** A set with each piece's shift. It never changes: to move a piece gives another. */
export class Arrangement {
  readonly set: StageSet

  constructor(
    readonly drawn: StageSet,
    readonly shifts = drawn.pieces.map(({ lift = 0 }): Shift => [0, 0, lift, 0]),
    before?: Arrangement,
  ) {
    const pieces = drawn.pieces.map((piece, index) =>
      before?.shifts[index] === shifts[index]
        ? before!.set.pieces[index]!
        : shifted(piece, shifts[index]!),
    )
    this.set = pieces.every((piece, index) => piece === drawn.pieces[index])
      ? drawn
      : { ...drawn, pieces }
  }

  /** Below 0 if the set has no such piece. */
  indexOf(name: string | undefined): number {
    return this.drawn.pieces.findIndex((piece) => piece.name === name)
  }

  /** The shift that a cue or a move asks of a piece. */
  goalFor(index: number, { to, turn, lift }: Pick<SceneryMove, 'to' | 'turn' | 'lift'>): Shift {
    const now = this.shifts[index]!
    const [dx, dy] = to ? subtract(to, centreOf(this.drawn.pieces[index]!.outline)) : now
    return [dx, dy, lift ?? now[2], turn ?? now[3]]
  }

  /** The piece, and then all that ride on it. */
  loadOf(index: number): number[] {
    const { pieces } = this.set
    return [index, ...[...pieces.keys()].filter((other) => ridesOn(pieces[other]!, pieces[index]!))]
  }

  /** Where a point on the piece would go. */
  carrying(index: number, to: Shift) {
    return carriedBy(this.drawn.pieces[index]!, this.shifts[index]!, to)
  }

  /** The shift of one of a piece's load, when the piece has its own. */
  following(rider: number, index: number, to: Shift): Shift {
    const [own, from] = [this.shifts[rider]!, this.shifts[index]!]
    const drawnAt = centreOf(this.drawn.pieces[rider]!.outline)
    const [dx, dy] = subtract(this.carrying(index, to)(add(drawnAt, [own[0], own[1]])), drawnAt)
    return [dx, dy, own[2] + to[2] - from[2], own[3] + to[3] - from[3]]
  }

  after(index: number, to: Shift): Arrangement {
    const shifts = [...this.shifts]
    for (const each of this.loadOf(index)) shifts[each] = this.following(each, index, to)
    return new Arrangement(this.drawn, shifts, this)
  }
}

/** The shift in which a move leaves its piece. */
export function goalOfMove(
  arrangement: Arrangement,
  index: number,
  { place, pieceFacing }: Pick<Move, 'place' | 'pieceFacing'>,
): Shift {
  const { facing = FULL_FRONT } = arrangement.set.pieces[index]!
  const angle = arrangement.shifts[index]![3] + turn(facing, pieceFacing ?? facing)
  return arrangement.goalFor(index, { to: place, turn: angle })
}
