import { vec3 } from 'gl-matrix'
import { distance, type Point } from '../geometry/point'
import {
  clearance,
  contains,
  edgesOf,
  gapToOutline,
  middleOf,
  type Polygon,
  reachOf,
} from '../geometry/polygon'
import { gapBetweenSegments, gapToSegment, type Segment } from '../geometry/segment'
import { Walls } from '../geometry/walls'
import type { Piece, StageSet } from '../show/set'
import { pieceMasks } from '../stagecraft/sight-lines'

export type Spot = [x: number, y: number, z: number]

/** What flies or swims is an upright cylinder. */
interface Bulk {
  radius: number
  tall: number
}

interface Solid {
  piece: Piece
  base: number
  top: number
  edges: Segment[]
  middle: Point
  reach: number
}

/** Metres kept from a piece's side and from its underside. */
const MARGIN = 0.01
/** A long way is tested in so many parts, so that a climb is not taken to be low all along. */
const PARTS = 4

const flat = ([x, y]: Spot): Point => [x, y]

/** A set as something to fly or swim through: each piece is in the way only from its base to its top. */
export class Air {
  private readonly solids: Solid[]
  private readonly edge: Walls
  private readonly floor: Polygon

  constructor({ floor, pieces }: StageSet) {
    this.floor = floor
    this.edge = new Walls(edgesOf(floor))
    this.solids = pieces
      .filter(({ height }) => height > 0)
      .map((piece) => {
        const { outline, base = -Infinity, height: top } = piece
        const middle = middleOf(outline)
        return {
          piece,
          base,
          top,
          middle,
          edges: edgesOf(outline),
          reach: reachOf(outline, middle),
        }
      })
  }

  pieceMet(from: Spot, to: Spot, { radius, tall }: Bulk): Piece | undefined {
    const [a, b] = [flat(from), flat(to)]
    const [low, high] = [Math.min(from[2], to[2]), Math.max(from[2], to[2]) + tall + MARGIN]
    const isMet = ({ piece, base, top, edges, middle, reach }: Solid) =>
      low < top &&
      high > base &&
      gapToSegment(middle, a, b) < reach + radius + MARGIN &&
      (contains(piece.outline, b) ||
        edges.some((edge) => gapBetweenSegments(a, b, ...edge) < radius + MARGIN / 2))
    return this.solids.find(isMet)?.piece
  }

  isClear(from: Spot, to: Spot, bulk: Bulk): boolean {
    return (
      from[2] >= 0 &&
      to[2] >= 0 &&
      this.edge.isClear(flat(from), flat(to), bulk.radius + MARGIN / 2) &&
      !this.pieceMet(from, to, bulk)
    )
  }

  isWayClear(from: Spot, to: Spot, bulk: Bulk): boolean {
    if (this.isClear(from, to, bulk)) return true
    if (from[2] === to[2]) return false
    const spotAt = (part: number) => vec3.lerp([], from, to, part / PARTS) as Spot
    for (let part = 0; part < PARTS; part++)
      if (!this.isClear(spotAt(part), spotAt(part + 1), bulk)) return false
    return true
  }

  /** The height of what it would come down on. */
  surfaceUnder(spot: Spot, radius: number): number {
    let surface = 0
    for (const { piece, top } of this.solids)
      if (top > surface && top <= spot[2] && clearance(flat(spot), piece.outline) < radius + MARGIN)
        surface = top
    return surface
  }

  isInView(eyes: Spot, spot: Spot): boolean {
    const [from, to] = [eyes, spot].map((each) => ({ at: flat(each), eye: each[2], radius: 0 }))
    return !this.solids.some(
      ({ piece, middle, reach }) =>
        gapToSegment(middle, from!.at, to!.at) < reach && pieceMasks(piece, from!, to!),
    )
  }

  /** Metres to the nearest piece at any height, or to the edge of the floor. */
  roomAround(at: Point): number {
    return this.solids.reduce(
      (least, { middle, reach }) => Math.min(least, distance(at, middle) - reach),
      gapToOutline(at, this.floor),
    )
  }

  /** Metres to the side of the nearest piece that stands at that height. */
  roomAt(spot: Spot): number {
    const beside = this.solids.filter(({ base, top }) => base < spot[2] && spot[2] < top)
    return Math.min(...beside.map(({ piece }) => clearance(flat(spot), piece.outline)))
  }
}
