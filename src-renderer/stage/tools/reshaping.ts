import { FULL_FRONT, turn } from '#core/geometry/angle'
import {
  add,
  ahead,
  bearing,
  distance,
  type Point,
  rounded,
  roundedPoint,
  subtract,
} from '#core/geometry/point'
import { frameOf } from '#core/geometry/polygon'
import type { Piece } from '#core/show/set'

export const facingOf = (piece: Piece) => piece.facing ?? FULL_FRONT

export const frameOfPiece = (piece: Piece) => frameOf(piece.outline, facingOf(piece))

/** A point as metres across a piece and towards its front, from its centre. */
export function inFrame(piece: Piece, point: Point): Point {
  const { centre } = frameOfPiece(piece)
  const [angle, reach] = [bearing(centre, point) - facingOf(piece), distance(centre, point)]
  return [reach * Math.sin(angle), reach * Math.cos(angle)]
}

export const fromFrame = (centre: Point, facing: number, [across, forward]: Point) =>
  ahead(ahead(centre, facing, forward), facing + Math.PI / 2, across)

/** The same shape with a new centre, size or facing. */
export function reshaped(
  piece: Piece,
  changes: { centre?: Point; width?: number; depth?: number; facing?: number },
): Piece {
  const before = frameOfPiece(piece)
  const { centre, width, depth, facing } = { ...before, facing: facingOf(piece), ...changes }
  if (Object.keys(changes).join() === 'centre') {
    const by = roundedPoint(subtract(centre, before.centre))
    return { ...piece, outline: piece.outline.map((point) => roundedPoint(add(point, by))) }
  }
  const outline = piece.outline.map((point) => {
    const [across, forward] = inFrame(piece, point)
    return roundedPoint(
      fromFrame(centre, facing, [
        (across * width) / before.width,
        (forward * depth) / before.depth,
      ]),
    )
  })
  return { ...piece, outline, facing: rounded(turn(0, facing)) }
}
