import type { Point } from '../geometry/point'
import { contains } from '../geometry/polygon'
import type { Piece, StageSet } from './set'

/** Metres. A taller seat has a back, and is sat on at the usual height. */
const BACKLESS = 0.68
const USUAL_SEAT = 0.45
/** Metres: a seat that is wider and deeper than this has arms, which are so high and so thick. */
const UPHOLSTERED = 0.65
export const ARM = { rise: 0.17, width: 0.1 }

export const isUpholstered = (width: number, depth: number) => Math.min(width, depth) > UPHOLSTERED

/** The height that a thing or a person rests at on a piece. */
export const surfaceOf = ({ height, use }: Piece) =>
  use === 'seat' && height > BACKLESS ? USUAL_SEAT : height

export const surfaceAt = ({ pieces }: StageSet, at: Point) =>
  Math.max(
    0,
    ...pieces.filter(({ outline, base = 0 }) => base < 2 && contains(outline, at)).map(surfaceOf),
  )
