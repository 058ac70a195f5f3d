import { apart, degrees } from '../../geometry/angle'
import { least } from '../../geometry/least'
import { ahead, bearing, distance, type Point, roundedPoint } from '../../geometry/point'
import { boundsOf, clearance, middleOf } from '../../geometry/polygon'
import { type Ground, RISER } from '../../route/ground'
import type { SeatPlace } from '../../route/seating'
import { isInArea, middleOfArea, sharesOf } from '../../show/areas'
import { furnitureCalled } from '../../show/furniture'
import { type Aim, isRelative } from '../../show/move'
import type { Door, Piece, StageSet } from '../../show/set'
import { gridIn, ringAround, STANDING_AIR, standingMarks } from './spots'
import type { View } from './view'
import { atTheEndOf, LOOSELY, offSide, SQUARELY } from './sides'
import { relativeMarks } from './relative-marks'
import { isFlight } from '../../show/stairs'
import type { Stance } from './picture'
import { inwardAt } from '../../route/doorways'

/** Whoever is to carry out an aim. */
export interface Seeker {
  ground: Ground
  radius: number
  from?: Point
  /** The person whom the aim names. */
  person?: { at: Point; radius: number }
  others?: Stance[]
  /** Whom they are attending to. */
  partner?: Point
  /** Whether it is the director who asks, and means the very place. */
  isExact?: boolean
}

export function seekerOf(
  view: View,
  { aim, isDirected }: { aim: Aim; isDirected?: boolean },
): Seeker {
  const { ground, character, self, from, others, speaker, partners } = view
  const at = self?.at ?? from
  const partner =
    speaker ??
    least(
      others,
      (other) => distance(other.at, at ?? other.at) - 10 * (partners.get(other.who) ?? 0),
    )
  return {
    ...{
      ground,
      others,
      radius: character.radius,
      from: at,
      partner: partner?.at,
      isExact: isDirected,
    },
    person: others.find(({ who }) => who === aim.person),
  }
}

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

function beside(piece: Piece, { side, how }: Aim, { ground, radius }: Seeker): Point[] {
  const { outline, use } = piece
  if (isFlight(piece)) return atTheEndOf(piece, side, ground, radius, how === 'floor')
  const { minX, maxX, minY, maxY } = boundsOf(outline)
  const reach = radius + 0.42
  const around = { minX: minX - reach, maxX: maxX + reach, minY: minY - reach, maxY: maxY + reach }
  const spacing = Math.max(0.22, Math.sqrt((maxX - minX) * (maxY - minY)) / 20)
  const marks = gridIn(around, spacing).filter(
    (at) =>
      clearance(at, outline) <= (use === 'floor' && !side ? 0 : reach) &&
      ground.isFree(at, radius + STANDING_AIR / 2),
  )
  const level = ground.levelAt(middleOf(outline))
  const isLevel = (at: Point) => use === 'floor' || Math.abs(ground.levelAt(at) - level) < RISER
  return onSide(narrowed(marks, isLevel), side, piece)
}

/** Squarely on that side, if any are, and else as nearly as can be. */
const onSide = (marks: Point[], side: Aim['side'], thing: Pick<Piece, 'outline' | 'facing'>) =>
  [LOOSELY, SQUARELY].reduce(
    (some, within) => narrowed(some, (at) => offSide(at, side, thing) < within),
    marks,
  )

function awayFrom(thing: Point, { ground, radius, from = thing }: Seeker): Point[] {
  const farther = narrowed(
    standingMarks(ground, radius),
    (at) => distance(at, thing) >= distance(from, thing) + 0.7,
  )
  const near = narrowed(farther, (at) => distance(at, from) < 2.4)
  return narrowed(near, (at) => apart(bearing(thing, from), bearing(from, at)) < degrees(65))
}

/** Where the thing that is named is, or the nearest of several. */
export function placeOf(
  { piece, person, door, mark }: Aim,
  { ground: { set }, others = [], from }: Seeker,
) {
  const outlines = [
    ...(piece ? piecesFor({ piece }, set).map(({ outline }) => outline) : []),
    ...[
      ...others.filter(({ who }) => who === person),
      ...(door ? doorsFor({ door }, set) : []),
      ...set.marks.filter(({ name }) => name === mark),
    ].map(({ at }) => [at]),
  ]
  return least(outlines, (outline) => distance(middleOf(outline), from ?? outline[0]!))
}

function aimedMarks(aim: Aim, seeker: Seeker): Point[] {
  const { ground, radius, from, person } = seeker
  const fit = (marks: Point[]) => marks.filter((at) => ground.isFree(at, radius + STANDING_AIR / 2))
  const pieces = aim.piece ? piecesFor(aim, ground.set) : []
  const thing = pieces[0] ? middleOf(pieces[0].outline) : person?.at
  if (isRelative(aim)) return relativeMarks(aim, seeker, (each) => placeOf(each, seeker))
  if (aim.away) return thing || from ? awayFrom((thing ?? from)!, seeker) : []
  if (pieces.length > 0) return pieces.flatMap((piece) => beside(piece, aim, seeker))
  if (person) {
    const gap = radius + person.radius
    const marks = fit([0.35, 0.6].flatMap((air) => ringAround(person.at, gap + air)))
    const farther = marks.length > 0 ? marks : fit(ringAround(person.at, gap + 1.1))
    const sided = onSide(farther, aim.side, { outline: [person.at] })
    return narrowed(sided, (at) => !aim.area || isInArea(at, aim.area, ground.bounds))
  }
  if (aim.point) {
    const rings = [0.45, 0.55, 0.65, 0.8, 1].map((reach) => fit(ringAround(aim.point!, reach)))
    return rings.find((ring) => ring.length > 0) ?? []
  }
  if (aim.door) {
    const doors = doorsFor(aim, ground.set)
    const meant = seeker.isExact && from ? nearest(doors, ({ at }) => distance(at, from), 0) : doors
    return meant.flatMap(({ at }) => {
      const facing = inwardAt(at, ground.set)
      const level = ground.levelAt(ahead(at, facing, 0.2))
      const marks = narrowed(
        fit(ringAround(at, radius + 0.75)),
        (each) => Math.abs(ground.levelAt(each) - level) < RISER,
      )
      return onSide(marks, aim.side, { outline: [at], facing })
    })
  }
  return aim.area ? marksIn(aim.area, seeker) : []
}

function marksIn(area: string, { ground, radius, from, others = [], isExact }: Seeker): Point[] {
  const [x, y] = middleOfArea(area, ground.bounds)
  // "Upstage" alone is straight up.
  const middle: Point = [/[RLC]/.test(area) ? x : (from?.[0] ?? x), y]
  const marks = standingMarks(ground, radius)
  if (isExact) {
    const close = [middle, ...[0.35, 0.8].flatMap((metres) => ringAround(middle, metres, 12))]
    const isOpen = (at: Point) =>
      ground.isFree(at, radius + STANDING_AIR) &&
      others.every((other) => distance(other.at, at) > other.radius + radius + 0.25)
    return nearest(
      [...close.map(roundedPoint), ...marks].filter(isOpen),
      (at) => distance(at, middle),
      0.36,
    )
  }
  const inArea = narrowed(
    marks.filter((at) => isInArea(at, area, ground.bounds)),
    (at) => /[RLC]/.test(area) || Math.abs(at[0] - middle[0]) < 1,
  )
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
  if (aim.side && pieces.length > 0)
    seats = nearest(
      seats,
      ({ at }) =>
        Math.min(
          ...pieces.map(
            (piece) => offSide(at, aim.side, piece) - 0.01 * distance(at, middleOf(piece.outline)),
          ),
        ),
      named.length > 0 ? 0.001 : 0.3,
    )
  if (person) seats = nearest(seats, ({ at }) => distance(at, person.at), 0.25)
  if (aim.area && pieces.length === 0) {
    const place = middleOfArea(aim.area, ground.bounds)
    const piece = least(seats, ({ at }) => distance(at, place))?.piece
    seats = seats.filter((seat) => seat.piece === piece)
  }
  return seats
}
