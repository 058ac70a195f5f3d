// A flight of stairs is one piece. Its treads are worked out from the levels at its two ends, so it goes on joining them.
import { FULL_FRONT, turn } from '../geometry/angle'
import { ahead, type Point, rounded, roundedPoint } from '../geometry/point'
import { contains, frameOf, rectangle } from '../geometry/polygon'
import type { Piece, StageSet } from './set'

/** Metres: an easy step, and the shallowest tread that a foot can use. */
export const STEP = { going: 0.28, riser: 0.19 }
const LEAST_GOING = 0.14
/** Metres by which a flight reaches out to a platform that it stops short of, and between the places where levels are felt for. */
const [REACH, PROBE] = [0.5, 0.02]
/** A tread runs on under the next, so that no crack opens between them. */
const LAP = 0.02

export const isFlight = ({ kind, use }: Piece) => kind === 'stairs' && use === 'floor'

/** One end of a flight: what it meets, and how far from the middle. */
interface End {
  level: number
  reach: number
  platform?: Piece
}

/** The highest thing between the middle of a flight and a little way past one end. */
function endOf(flight: Piece, way: number, platforms: Piece[]): End {
  const { centre, depth } = frameOf(flight.outline, way)
  let end: End = { level: 0, reach: depth / 2 }
  for (let reach = 0; reach <= depth / 2 + REACH; reach += PROBE)
    for (const platform of platforms)
      if (platform.height > end.level && contains(platform.outline, ahead(centre, way, reach)))
        end = { level: platform.height, reach, platform }
  return end
}

/** How a flight lies: `up` is the way that it climbs, and `from` and `to` are metres along that from its middle. */
export function courseOf(flight: Piece, { pieces }: Pick<StageSet, 'pieces'>) {
  const platforms = pieces.filter((piece) => piece.use === 'floor' && !isFlight(piece))
  const down = flight.facing ?? FULL_FRONT
  const { centre, width, depth } = frameOf(flight.outline, down)
  const isUnderAll = ({ outline }: Piece) =>
    [-1, 0, 1].every((side) => contains(outline, ahead(centre, down, side * (depth / 2 - PROBE))))
  const base = Math.max(0, ...platforms.filter(isUnderAll).map(({ height }) => height))
  const above = platforms.filter(({ height }) => height > base)
  const met = (way: number): End => {
    const end = endOf(flight, way, above)
    // What lies under the middle belongs to the end that it goes on to.
    const goesOn = end.reach > 0 || contains(end.platform!.outline, ahead(centre, way, depth / 2))
    return end.platform && goesOn ? end : { level: base, reach: depth / 2 }
  }
  const [front, back] = [met(down), met(down + Math.PI)]
  const [foot, head, up] =
    front.level > back.level ? [back, front, down] : [front, back, down + Math.PI]
  let to = head.reach
  while (
    head.platform &&
    to > -foot.reach &&
    contains(head.platform.outline, ahead(centre, up, to - PROBE))
  )
    to -= PROBE
  // With nothing at its head, its top tread is at its own height.
  const top = head.platform ? head.level : Math.max(base, flight.height)
  return {
    centre,
    width,
    up,
    from: -foot.reach,
    to,
    bottom: foot.level,
    top,
    platform: head.platform,
  }
}

/** The flight as it lies on the floor, facing downhill, and then its treads from the bottom. */
function built(flight: Piece, set: StageSet): Piece[] {
  const { centre, width, up, from, to, bottom, top, platform } = courseOf(flight, set)
  const [run, landings] = [Math.max(LEAST_GOING, to - from), platform ? 1 : 0]
  const wanted = Math.ceil((top - bottom) / STEP.riser - 1e-6) - landings
  const count = Math.max(1, Math.min(wanted, Math.floor(run / LEAST_GOING)))
  const facing = rounded(turn(0, up + Math.PI))
  const between = (near: number, far: number): Point[] =>
    rectangle(ahead(centre, up, (near + far) / 2), width, far - near, facing).map(roundedPoint)
  const treads = Array.from({ length: count }, (_, step): Piece => ({
    ...{ name: `${flight.name} step ${step + 1}`, kind: 'tread', use: 'floor', facing },
    outline: between(
      to - run + (run * step) / count - (step === 0 && bottom > 0 ? LAP : 0),
      to - run + (run * (step + 1)) / count + (step + 1 < count || platform ? LAP : 0),
    ),
    height: rounded(bottom + ((top - bottom) * (step + 1)) / (count + landings)),
  }))
  return [{ ...flight, outline: between(to - run, to), height: 0, facing }, ...treads]
}

/** A set's pieces as they are walked on and drawn. */
export const builtPieces = (set: StageSet): Piece[] =>
  set.pieces.some(isFlight)
    ? set.pieces.flatMap((piece) => (isFlight(piece) ? built(piece, set) : piece))
    : set.pieces
