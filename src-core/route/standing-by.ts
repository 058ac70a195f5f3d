// Where to stand so as to do something to a person or a thing.
import type { Action } from '../actions/action'
import { actionOf } from '../actions/catalogue'
import { apart, degrees, FULL_FRONT, TAU } from '../geometry/angle'
import { least } from '../geometry/least'
import { ahead, bearing, between, distance, type Point, roundedPoint } from '../geometry/point'
import { clearance, edgesOf, middleOf, nearestOnOutline, signedArea } from '../geometry/polygon'
import { gapToSegment } from '../geometry/segment'
import type { Character } from '../show/character'
import type { Move } from '../show/move'
import type { Piece, StageSet } from '../show/set'
import { surfaceAt } from '../show/surfaces'
import { openFacing } from '../stagecraft/house'
import { isInWall } from '../stagecraft/walls'
import { inwardAt } from './doorways'
import type { Ground } from './ground'
import type { SeatPlace } from './seating'
import { leafOf } from './wall-plan'

type Size = Pick<Character, 'radius' | 'height'>

export interface Person extends Size {
  at: Point
  seat?: SeatPlace
  /** The way that their feet point, if they are lying down. */
  lies?: number
}

/** Whoever is to stand there. */
export interface Comer extends Size {
  from: Point
  ground: Ground
  others: { at: Point; radius: number }[]
}

const USUAL_HEIGHT = 1.7
/** Metres: from a sitter's centre to clear of their knees, and how far a mark may be from the best distance. */
const KNEES = 0.62
const LEEWAY = 0.15
/** Metres of walking that it is worth to be side on to the house, or at the front of a piece. */
const WORTH = { sideOn: 1.5, front: 4 }
const HANDLE = 1
/** Metres from a body's edge to a thing that it can still do something to. */
const ARMS_LENGTH = 0.55

export const scaledFor = (metres: number, a: Size, b: Size) =>
  (metres * (a.height + b.height)) / 2 / USUAL_HEIGHT

const gapFor = ({ placement }: Action, self: Size, other: Person) =>
  Math.max(
    self.radius + other.radius + 0.01,
    scaledFor(placement?.apart ?? 0, self, other),
    other.seat ? KNEES : 0,
  )

/** Whether the other is going to get up, or the doer to be unable to make way for that. */
const needsTheirWay = ({ effects }: Action) =>
  !!(effects?.join ?? effects?.response ?? effects?.posture)

const chestOf = ({ at, lies = 0, height }: Person) => ahead(at, lies, -height / 4)

/** Whether it can be done from a seat, to someone who is near enough. */
export const canSitFor = ({ effects, needs }: Action) =>
  !effects?.posture && !effects?.response && !effects?.join?.toSeat && needs?.other !== 'up'
export const SEATED_REACH = 0.8

/** Whether someone who is given no mark does it as they are, without getting up. */
export const staysPut = (action: Action, seat: SeatPlace | undefined) =>
  !!(action.isOnTheSpot || (action.keepsSeat && seat) || (action.seconds && canSitFor(action)))

export function isByPerson(action: Action, self: Size, at: Point, other: Person): boolean {
  const isInTheirWay =
    other.seat &&
    needsTheirWay(action) &&
    distance(at, other.seat.approach) < self.radius + other.radius
  const farthest = action.placement?.within ?? gapFor(action, self, other) + LEEWAY
  const isAtChest = other.lies === undefined || distance(at, chestOf(other)) <= farthest
  return !isInTheirWay && isAtChest && distance(at, other.at) <= farthest
}

const isOpenTo =
  ({ ground, radius, others }: Comer) =>
  (at: Point) =>
    ground.isFree(at, radius + 0.005) &&
    others.every((other) => distance(other.at, at) >= other.radius + radius)

function nearest(places: Point[], { ground, radius, from }: Comer, costOf: (at: Point) => number) {
  const cost = (at: Point) => distance(from, at) + costOf(at)
  const inOrder = places.toSorted((a, b) => cost(a) - cost(b))
  const best = inOrder.slice(0, 12).find((at) => ground.finder(radius).find(from, at)) ?? inOrder[0]
  return best && roundedPoint(best)
}

/** As near as the action wants, and side on to the house. */
export function markByPerson(action: Action, comer: Comer, other: Person): Point | undefined {
  const { seat, lies } = other
  const open = openFacing(comer.ground.set, other.at)
  const [head, feet] = [-0.5, 0.45].map((share) =>
    ahead(other.at, lies ?? 0, share * other.height),
  ) as [Point, Point]
  const suits = (at: Point) =>
    (lies === undefined || gapToSegment(at, head, feet) > comer.radius + 0.15) &&
    (!seat || lies !== undefined || apart(bearing(other.at, at), seat.facing) < degrees(100)) &&
    (!seat ||
      !needsTheirWay(action) ||
      distance(at, seat.approach) >= comer.radius + other.radius + 0.01)
  const costOf = (at: Point) =>
    lies !== undefined
      ? WORTH.front * distance(at, chestOf(other))
      : WORTH.sideOn * Math.abs(open === undefined ? 0 : Math.cos(bearing(other.at, at) - open))
  for (const more of [0, 0.07, 0.15, 0.25, 0.4]) {
    const gap = gapFor(action, comer, other) + more
    const ring = Array.from({ length: 24 }, (_, step) =>
      ahead(other.at, (open ?? 0) + (step * TAU) / 24, gap),
    )
    const mark = nearest(ring.filter(suits).filter(isOpenTo(comer)), comer, costOf)
    if (mark) return mark
  }
  return undefined
}

/** Points round a piece's edge, each with the way out from it. */
export function sidesOf({ outline }: Piece): { at: Point; outward: number }[] {
  const turn = (-Math.sign(signedArea(outline)) * Math.PI) / 2
  return edgesOf(outline).flatMap(([a, b]) => {
    const count = 2 * Math.floor(distance(a, b) / 0.8) + 1
    return Array.from({ length: count }, (_, step) => ({
      at: between(a, b, (step + 0.5) / count),
      outward: bearing(a, b) + turn,
    }))
  })
}

type Named = Pick<Move, 'kind' | 'piece' | 'door'>

const thingsIn = (move: Named, { pieces, doors }: StageSet) => ({
  piece: pieces.find(({ name }) => name === move.piece),
  door: actionOf(move).roles?.door && doors.find(({ name }) => name === move.door),
})

export function isByThing(move: Named, { radius }: Size, at: Point, set: StageSet): boolean {
  const { piece, door } = thingsIn(move, set)
  const gap = piece ? clearance(at, piece.outline) : door ? distance(at, door.at) - 0.15 : 0
  return gap <= radius + ARMS_LENGTH
}

export function markByThing(move: Named, comer: Comer): Point | undefined {
  const { set } = comer.ground
  const { piece, door } = thingsIn(move, set)
  if (door) {
    const sill = isInWall(door, set) ? nearestOnOutline(door.at, set.floor) : door.at
    const before = ahead(sill, inwardAt(door.at, set), comer.radius + 0.15)
    const mark = comer.ground.freeAround(before, comer.radius, 0.6).find(isOpenTo(comer))
    return mark && roundedPoint(mark)
  }
  if (!piece) return undefined
  const [{ stands } = {}, middle] = [actionOf(move).placement, middleOf(piece.outline)]
  const open = openFacing(set, middle) ?? FULL_FRONT
  const costOf = (at: Point, outward: number) =>
    stands === 'facing'
      ? apart(bearing(middle, at), piece.facing ?? FULL_FRONT)
      : stands === 'sideways'
        ? Math.abs(Math.cos(outward - open))
        : 0
  const costs = new Map(
    sidesOf(piece).map(({ at, outward }) => [
      ahead(at, outward, comer.radius + 0.06),
      WORTH.front * costOf(at, outward),
    ]),
  )
  return nearest([...costs.keys()].filter(isOpenTo(comer)), comer, (at) => costs.get(at)!)
}

/** Where on the thing that a move names a hand goes, for someone who stands somewhere. */
export function gripOf(move: Move, { height: own }: Size, at: Point, ground: Ground) {
  const { set } = ground
  const [{ piece, door }, share] = [thingsIn(move, set), actionOf(move).placement?.height]
  const floor = ground.levelAt(at)
  const heightOr = (usual: number) =>
    share ? floor + share * own : Math.min(usual, floor + 0.8 * own)
  if (piece) {
    const edge = nearestOnOutline(at, piece.outline)
    const towards = ahead(edge, bearing(at, edge), share ? 0 : 0.06)
    return { towards, height: heightOr(piece.height + 0.02) }
  }
  if (door) {
    const leaf = leafOf(door, set, 0)
    const onLeaf = leaf ? between(...leaf, share ? 0.5 : 0.88) : door.at
    const towards = ahead(
      onLeaf,
      inwardAt(door.at, set),
      share && door.kind === 'window' ? 0.14 : 0.04,
    )
    return { towards, height: heightOr(floor + HANDLE), faces: leaf && between(...leaf, 0.5) }
  }
  const place = move.place ?? move.aim?.point
  if (place) return { towards: place, height: surfaceAt(set, place) + 0.04 }
  const named =
    move.aim?.piece &&
    least(
      set.pieces.filter(({ name }) => name.includes(move.aim!.piece!)),
      ({ outline }) => clearance(at, outline),
    )
  const towards = named
    ? middleOf(named.outline)
    : set.doors.find(({ name }) => move.aim?.door && name.includes(move.aim.door))?.at
  return towards && { towards, height: floor + 0.8 * own }
}
