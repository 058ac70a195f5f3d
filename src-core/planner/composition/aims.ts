import { apart, degrees } from '../../geometry/angle'
import { least } from '../../geometry/least'
import { bearing, distance, type Point } from '../../geometry/point'
import { boundsOf, clearance, middleOf, type Polygon } from '../../geometry/polygon'
import type { Ground } from '../../route/ground'
import type { SeatPlace } from '../../route/seating'
import { isInArea, middleOfArea, sharesOf } from '../../show/areas'
import { furnitureCalled } from '../../show/furniture'
import type { Aim } from '../../show/move'
import type { Door, Piece, StageSet } from '../../show/set'
import { gridIn, ringAround, STANDING_AIR, standingMarks } from './spots'
import type { View } from './view'

/** Whoever is to carry out an aim. */
export interface Seeker {
  ground: Ground
  radius: number
  from?: Point
  /** The person whom the aim names. */
  person?: { at: Point; radius: number }
}

export const seekerOf = (
  { ground, character, self, from, others }: View,
  { aim }: { aim: Aim },
): Seeker => ({
  ground,
  radius: character.radius,
  from: self?.at ?? from,
  person: others.find(({ who }) => who === aim.person),
})

/** Keeps those that pass, unless none does: a vague direction is carried out as nearly as can be. */
export function narrowed<T>(items: T[], test: (item: T) => boolean): T[] {
  const passed = items.filter(test)
  return passed.length > 0 ? passed : items
}

function nearest<T>(items: T[], gapOf: (item: T) => number, slack: number): T[] {
  const best = Math.min(...items.map(gapOf))
  return items.filter((item) => gapOf(item) <= best + slack)
}

export function doorsFor({ door: noun, area }: Aim, set: StageSet): Door[] {
  const bounds = boundsOf(set.floor)
  let doors = set.doors
  if (noun) {
    doors = narrowed(doors, ({ name }) => name.toLowerCase().includes(noun.toLowerCase()))
    doors = narrowed(doors, ({ name }) => name === noun && noun !== 'door')
  }
  if (noun !== 'window' && doors.length > 1)
    doors = narrowed(doors, ({ kind }) => kind !== 'window')
  if (!area) return doors
  const across = ({ at }: Door) => sharesOf(at, bounds)[0]
  if (area === 'R' || area === 'L')
    return narrowed(
      narrowed(doors, (door) => (area === 'R' ? across(door) < 0.4 : across(door) > 0.6)),
      ({ name }) => name.endsWith(` ${area}`),
    )
  const place = middleOfArea(/^[UD]/.test(area) ? area : `U${area}`, bounds)
  return nearest(doors, ({ at }) => distance(at, place), 0.5)
}

export function piecesFor({ piece: noun, area }: Aim, set: StageSet): Piece[] {
  const kind = noun && furnitureCalled(noun)?.kind
  const isAlike = ({ name }: Piece) => kind !== undefined && furnitureCalled(name)?.kind === kind
  const isCalled = ({ name }: Piece) => name === noun || name.replace(/ \d+$/, '') === noun
  const pieces = narrowed(
    set.pieces.filter((piece) => isCalled(piece) || isAlike(piece)),
    isCalled,
  )
  if (!area) return pieces
  const place = middleOfArea(area, boundsOf(set.floor))
  return nearest(pieces, ({ outline }) => distance(middleOf(outline), place), 0.8)
}

function isOnSide([x, y]: Point, side: Aim['side'], outline: Polygon): boolean {
  const { minX, maxX, minY, maxY } = boundsOf(outline)
  const [isBeside, isBehind] = [y > minY - 0.3 && y < maxY + 0.3, x > minX - 0.3 && x < maxX + 0.3]
  if (side === 'below' || side === 'above')
    return isBehind && (side === 'below' ? y < minY : y > maxY)
  return !side || (isBeside && (side === 'right' ? x < minX : x > maxX))
}

function beside({ outline, use }: Piece, side: Aim['side'], { ground, radius }: Seeker): Point[] {
  const { minX, maxX, minY, maxY } = boundsOf(outline)
  const reach = radius + 0.42
  const around = { minX: minX - reach, maxX: maxX + reach, minY: minY - reach, maxY: maxY + reach }
  const spacing = Math.max(0.22, Math.sqrt((maxX - minX) * (maxY - minY)) / 20)
  const marks = gridIn(around, spacing).filter(
    (at) =>
      clearance(at, outline) <= (use === 'floor' && !side ? 0 : reach) &&
      ground.isFree(at, radius + STANDING_AIR / 2),
  )
  return narrowed(marks, (at) => isOnSide(at, side, outline))
}

function awayFrom(thing: Point, { ground, radius, from = thing }: Seeker): Point[] {
  const farther = narrowed(
    standingMarks(ground, radius),
    (at) => distance(at, thing) >= distance(from, thing) + 0.7,
  )
  const near = narrowed(farther, (at) => distance(at, from) < 2.4)
  return narrowed(near, (at) => apart(bearing(thing, from), bearing(from, at)) < degrees(65))
}

function aimedMarks(aim: Aim, seeker: Seeker): Point[] {
  const { ground, radius, from, person } = seeker
  const fit = (marks: Point[]) => marks.filter((at) => ground.isFree(at, radius + STANDING_AIR / 2))
  const pieces = aim.piece ? piecesFor(aim, ground.set) : []
  const thing = pieces[0] ? middleOf(pieces[0].outline) : person?.at
  if (aim.away) return thing || from ? awayFrom((thing ?? from)!, seeker) : []
  if (pieces.length > 0) return pieces.flatMap((piece) => beside(piece, aim.side, seeker))
  if (person) {
    const gap = radius + person.radius
    const marks = fit([0.35, 0.6].flatMap((air) => ringAround(person.at, gap + air)))
    const farther = marks.length > 0 ? marks : fit(ringAround(person.at, gap + 1.1))
    const sided = narrowed(farther, (at) => isOnSide(at, aim.side, [person.at]))
    return narrowed(sided, (at) => !aim.area || isInArea(at, aim.area, ground.bounds))
  }
  if (aim.point) {
    const rings = [0.45, 0.55, 0.65, 0.8, 1].map((reach) => fit(ringAround(aim.point!, reach)))
    return rings.find((ring) => ring.length > 0) ?? []
  }
  if (aim.door)
    return fit(doorsFor(aim, ground.set).flatMap(({ at }) => ringAround(at, radius + 0.75)))
  if (!aim.area) return []
  const marks = standingMarks(ground, radius)
  const inArea = marks.filter((at) => isInArea(at, aim.area!, ground.bounds))
  const middle = middleOfArea(aim.area, ground.bounds)
  return inArea.length > 0 ? inArea : nearest(marks, (at) => distance(at, middle), 0.6)
}

/** The marks that answer to an aim. Nothing where it names nothing that is on this stage. */
export function marksFor(aim: Aim, seeker: Seeker): Point[] | undefined {
  const marks = aimedMarks(aim, seeker)
  return marks.length > 0 ? marks : undefined
}

/** Those of the vacant seats that answer to an aim. To sit at a table is to sit on a chair beside it. */
export function seatsFor(aim: Aim, vacant: SeatPlace[], { ground, person }: Seeker): SeatPlace[] {
  const pieces = aim.piece ? piecesFor(aim, ground.set) : []
  const named = vacant.filter(({ piece }) => pieces.includes(piece))
  const gapToPieces = ({ at }: SeatPlace) =>
    Math.min(...pieces.map(({ outline }) => clearance(at, outline)))
  let seats = named.length > 0 ? named : vacant
  if (named.length === 0 && pieces.length > 0) seats = nearest(seats, gapToPieces, 0.4)
  if (person) seats = nearest(seats, ({ at }) => distance(at, person.at), 0.25)
  if (aim.area && pieces.length === 0) {
    const place = middleOfArea(aim.area, ground.bounds)
    const piece = least(seats, ({ at }) => distance(at, place))?.piece
    seats = seats.filter((seat) => seat.piece === piece)
  }
  return seats
}
